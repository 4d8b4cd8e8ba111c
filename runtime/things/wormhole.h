#pragma once

#include "runtime/things/body.h"

/// A wormhole moves the ship, a shot, cargo, a power-up or a chaser to another wormhole, when its centre crosses
/// the rim.
namespace orrery::things::wormhole {

struct Wormhole {
    std::uint32_t body = 0;
    std::uint32_t to = pack::none;
};

inline constexpr pack::LevelSection<Wormhole> wormholes{pack::tag("WORM")};
inline constexpr pack::LevelSection<pack::BoxNode> tree{pack::tag("WOBX")};

inline constexpr std::array sections{pack::hashed(wormholes), pack::hashed(tree)};

inline constexpr Rgba violet = Rgba::hex(0xB48CFF);

inline constexpr std::array effects{
    Effect{.event = Event::Kind{wormholes.tag},
           .sound = name_hash("builtin/gust"),
           .colour = violet,
           .sparks = 12,
           .ripple_px = 180},
};

inline bool is_valid(const LevelView& level) {
    const std::size_t count = level[wormholes].size();
    const auto has_exit = [count](const Wormhole& hole) { return hole.to == pack::none || hole.to < count; };
    return std::ranges::all_of(level[wormholes], has_exit) && pack::is_valid_tree(level[tree], count) &&
           body::have_bodies(level, level[wormholes]);
}

inline Angle heading_now(const World& world, const pack::Body& body) {
    return body.heading + sim::travel_of(world, body).now.turn;
}

/// What starts inside does not enter. Otherwise two wormholes that lead to each other would trap it.
inline void collide(const World& world, Probe& probe) {
    probe.sweep.for_each_near(world.level[tree], {}, [&](std::size_t index) {
        const std::span<const Wormhole> holes = world.level[wormholes];
        const Wormhole& hole = holes[index];
        if (hole.to == pack::none || !world.is_active(hole.body) || !world.is_active(holes[hole.to].body)) {
            return;
        }
        const pack::Body& entrance = world.level.bodies[hole.body];
        const pack::Body& exit = world.level.bodies[holes[hole.to].body];
        const std::optional<sim::Touch> touch = sim::first_touch(world, entrance, probe.sweep, {}, probe.time_left);
        if (touch && probe.is_soonest(touch->share) &&
            !sim::began_inside(world, entrance, probe.sweep.from(), probe.time_left)) {
            probe.nearest = {.with = wormholes.tag,
                             .index = index,
                             .point = probe.sweep.from() + probe.sweep.step() * touch->share,
                             .normal = touch->normal,
                             .rest = sim::centre_of(world, exit),
                             .response = Contact::Response::Pass,
                             .turn = heading_now(world, exit) - heading_now(world, entrance),
                             .share = touch->share};
        }
    });
}

inline std::optional<Passage> passage(const LevelView& level, std::size_t index) {
    const std::span<const Wormhole> holes = level[wormholes];
    for (const Wormhole& hole : holes) {
        if (hole.to != pack::none && index-- == 0) {
            return Passage{hole.body, holes[hole.to].body};
        }
    }
    return std::nullopt;
}

/// A wormhole that is only an exit is drawn dim.
inline void draw(const World& world, const SceneCanvas& canvas) {
    for (const Wormhole& hole : world.level[wormholes]) {
        const bool is_entrance = hole.to != pack::none;
        if (const Length size = world.level.body_looks[hole.body].size; is_entrance && world.is_active(hole.body)) {
            canvas.add_glow(sim::centre_of(world, world.level.bodies[hole.body]),
                            size * Scalar::ratio(5, 2) + size / 4 * canvas.pulse(), violet.with_alpha(130));
        }
        body::draw_sprite(world, canvas, hole.body, Rgba::hex(is_entrance ? 0xFFFFFF : 0x9098B0));
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (const Wormhole& hole : world.level[wormholes]) {
        if (world.is_active(hole.body)) {
            map.mark(sim::centre_of(world, world.level.bodies[hole.body]),
                     violet.with_alpha(hole.to != pack::none ? 255 : 130), Length::whole(7));
        }
    }
}

inline Cost cost(const LevelView& level) {
    const std::size_t count = level[wormholes].size();
    if (count == 0) {
        return {};
    }
    return {.shapes = 2 * count,
            .map_marks = count,
            .events = 2,
            .makes_sparks = true,
            .cycles = {Cycles{{"wormholes", "use fewer of them"},
                              2 * count * body::drawing_cycles,
                              body::mover_count(level) * body::search_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .collide = collide,
    .passage = passage,
    .draw = draw,
    .mark = mark,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::wormhole
