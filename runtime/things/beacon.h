#pragma once

#include "runtime/things/body.h"

/// A beacon lights as the craft passes.
namespace orrery::things::beacon {

/// A beacon's flag is set once it is lit.
inline constexpr pack::LevelSection<pack::Sphere, pack::Flag> beacons{pack::tag("BEAC")};
inline constexpr pack::LevelSection<pack::BoxNode> tree{pack::tag("BEBX")};
inline constexpr pack::LevelSection<pack::Look> looks{pack::tag("BELK")};

/// Each beacon's body, or `pack::none`. The section is empty if no beacon has one.
inline constexpr pack::LevelSection<std::uint32_t> bodies{pack::tag("BEBO")};

inline constexpr std::array sections{pack::hashed<&LevelView::beacons>(beacons), pack::hashed(tree),
                                     pack::hashed<&LevelView::beacon_bodies>(bodies), pack::unhashed(looks)};

inline constexpr std::array effects{
    Effect{.event = Event::Kind::BeaconLit,
           .sound = name_hash("builtin/beacon"),
           .colour = colours::beacon,
           .sparks = 20,
           .ripple_px = 200},
};

inline bool is_valid(const LevelView& level) {
    return pack::is_valid_tree(level[tree], level.beacons.size()) && level[looks].size() == level.beacons.size() &&
           body::are_bodies_of(level, level.beacon_bodies, level.beacons.size());
}

/// Null for a beacon that never changes.
inline const pack::Body* body_of(const LevelView& level, std::size_t index) {
    return level.beacon_bodies.empty() || level.beacon_bodies[index] == pack::none
               ? nullptr
               : &level.bodies[level.beacon_bodies[index]];
}

inline bool is_there(const World& world, std::size_t index) {
    return body_of(world.level, index) == nullptr || world.is_active(world.level.beacon_bodies[index]);
}

inline Point centre_of(const World& world, std::size_t index) {
    const pack::Body* const body = body_of(world.level, index);
    return body != nullptr ? sim::centre_of(world, *body) : world.level.beacons[index].centre;
}

inline void meet_craft(World& world, const Sweep& craft_move) {
    craft_move.for_each_near(world.level[tree], {}, [&](std::size_t index) {
        if (!world.is_lit(index) && is_there(world, index) &&
            craft_move.passes_within(centre_of(world, index), world.level.beacons[index].radius)) {
            world.lit_beacons.set(index);
            ++world.state->beacons_lit;
            world.announce(Event::Kind::BeaconLit, centre_of(world, index), static_cast<std::uint32_t>(index));
        }
    });
}

inline void draw(const World& world, const SceneCanvas& canvas) {
    const std::span<const pack::Look> shown = world.level[looks];
    for (std::size_t index = 0; index < world.level.beacons.size(); ++index) {
        const pack::Sphere beacon{centre_of(world, index), world.level.beacons[index].radius};
        if (!canvas.is_near_screen(beacon.centre, beacon.radius * 4) || !is_there(world, index)) {
            continue;
        }
        const bool is_lit = world.is_lit(index);
        if (is_lit) {
            canvas.add_glow(beacon.centre, beacon.radius * 3 + beacon.radius / 4 * canvas.pulse(), colours::beacon);
        } else {
            canvas.add_ring(beacon.centre, beacon.radius * 2,
                            colours::beacon.with_alpha(canvas.is_flat() ? 110 : 255));
        }
        const pack::Body* const body = body_of(world.level, index);
        canvas.add_object(shown[index],
                          {.centre = beacon.centre,
                           .size = beacon.radius * pack::beacon_size_per_reach,
                           .angle = body != nullptr ? sim::travel_of(world, *body).now.turn : Angle{},
                           .colour = Rgba::hex(is_lit ? 0xFFFFFF : 0xB8BCCC)},
                          index);
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (std::size_t index = 0; index < world.level.beacons.size(); ++index) {
        if (is_there(world, index)) {
            map.mark(centre_of(world, index), colours::beacon.with_alpha(world.is_lit(index) ? 60 : 255));
        }
    }
}

inline Cost cost(const LevelView& level) {
    const std::size_t count = level.beacons.size();
    return {.shapes = 2 * count,
            .map_marks = count,
            .events = count,
            .makes_sparks = count > 0,
            .cycles = {Cycles{still_objects, count * still_object_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .start = [](World& world) { world.lit_beacons = world.flags_of(beacons); },
    .meet_craft = meet_craft,
    .draw = draw,
    .mark = mark,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::beacon
