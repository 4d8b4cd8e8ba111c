#pragma once

#include "runtime/things/thing.h"

/// A wormhole moves the ship, a shot, a power-up or a chaser to another wormhole, when its centre crosses the rim.
namespace orrery::things::wormhole {

/// Wormholes that lead somewhere come first in the section.
struct Wormhole {
    pack::Sphere mouth;
    Angle heading;
    std::uint32_t to = pack::none;
};

inline constexpr pack::LevelSection<Wormhole> wormholes{pack::tag("WORM")};
inline constexpr pack::LevelSection<pack::BoxNode> tree{pack::tag("WOBX")};
inline constexpr pack::LevelSection<pack::Look> looks{pack::tag("WOLK")};

inline constexpr std::array sections{pack::hashed(wormholes), pack::hashed(tree), pack::unhashed(looks)};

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
           level[looks].size() == count;
}

/// A body that starts inside does not enter. Otherwise two wormholes that lead to each other would trap it.
inline std::optional<Length> distance_to_enter(const Sweep& sweep, const pack::Sphere& mouth) {
    if (within(sweep.from() - mouth.centre, mouth.radius)) {
        return std::nullopt;
    }
    const std::optional<Length> distance = sweep.distance_to(mouth.centre, mouth.radius);
    const bool ends_inside = within(sweep.from() + sweep.step() - mouth.centre, mouth.radius);
    return !distance && ends_inside ? length(sweep.step()) : distance; // Rounding may hide the crossing.
}

inline void collide(const World& world, Probe& probe) {
    probe.sweep.for_each_near(world.level[tree], {}, [&](std::size_t index) {
        const std::span<const Wormhole> holes = world.level[wormholes];
        const Wormhole& hole = holes[index];
        const std::optional<Length> distance =
            hole.to != pack::none ? distance_to_enter(probe.sweep, hole.mouth) : std::nullopt;
        if (distance && probe.is_nearest(*distance)) {
            const Point point = probe.sweep.after(*distance);
            probe.nearest = {.with = wormholes.tag,
                             .index = index,
                             .distance = *distance,
                             .point = point,
                             .normal = direction_of(point - hole.mouth.centre),
                             .rest = holes[hole.to].mouth.centre,
                             .response = Contact::Response::Pass,
                             .turn = holes[hole.to].heading - hole.heading};
        }
    });
}

inline std::optional<Passage> passage(const LevelView& level, std::size_t index) {
    const std::span<const Wormhole> holes = level[wormholes];
    if (index >= holes.size() || holes[index].to == pack::none) {
        return std::nullopt;
    }
    return Passage{holes[index].mouth, holes[holes[index].to].mouth.centre};
}

/// A wormhole that is only an exit is drawn dim.
inline void draw(const World& world, const SceneCanvas& canvas) {
    const std::span<const Wormhole> holes = world.level[wormholes];
    const std::span<const pack::Look> shown = world.level[looks];
    for (std::size_t index = 0; index < holes.size(); ++index) {
        const auto& [mouth, heading, to] = holes[index];
        const bool is_entrance = to != pack::none;
        if (is_entrance) {
            canvas.add_glow(mouth.centre, mouth.radius * 5 + mouth.radius / 2 * canvas.pulse(),
                            violet.with_alpha(130));
        }
        canvas.add_object(shown[index],
                          {.centre = mouth.centre,
                           .size = mouth.radius * 2,
                           .angle = heading,
                           .colour = Rgba::hex(is_entrance ? 0xFFFFFF : 0x9098B0)},
                          index);
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (const Wormhole& hole : world.level[wormholes]) {
        map.mark(hole.mouth.centre, violet.with_alpha(hole.to != pack::none ? 255 : 130), Length::whole(7));
    }
}

inline Cost cost(const LevelView& level) {
    constexpr std::size_t drawing_cycles = 2'000;
    constexpr std::size_t search_cycles = 400; // For each thing that moves freely.
    const std::size_t count = level[wormholes].size();
    if (count == 0) {
        return {};
    }
    const std::size_t movers = 1 + level.enemies.size() + level.rules->shot_capacity;
    return {.shapes = 2 * count,
            .map_marks = count,
            .events = 2,
            .makes_sparks = true,
            .cycles = {Cycles{{"wormholes", "use fewer of them"}, count * drawing_cycles, movers * search_cycles}}};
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
