#pragma once

#include "runtime/things/body.h"
#include "runtime/things/power_up.h"

/// A pickup is taken by a touch of the ship.
namespace orrery::things::pickup {

struct Pickup {
    std::uint32_t body = 0;
    pack::Drop drop;
    std::uint16_t fills_tank = 0;
    std::uint16_t repairs = 0;
};

/// A pickup's flag is set once it has been taken.
inline constexpr pack::LevelSection<Pickup, pack::Flag> pickups{pack::tag("PICK")};
inline constexpr pack::LevelSection<pack::BoxNode> tree{pack::tag("PIBX")};

inline constexpr std::array sections{pack::hashed(pickups), pack::hashed(tree)};

inline bool is_valid(const LevelView& level) {
    return body::have_bodies(level, level[pickups]) && pack::is_valid_tree(level[tree], level[pickups].size()) &&
           std::ranges::all_of(level[pickups], is_valid_drop, &Pickup::drop);
}

inline void meet_craft(World& world, const Sweep& craft_move) {
    const Length radius = world.rules().ship.radius;
    craft_move.for_each_near(world.level[tree], radius, [&](std::size_t index) {
        const Pickup& pickup = world.level[pickups][index];
        const pack::Body& body = world.level.bodies[pickup.body];
        if (!world.is_active(pickup.body) || sim::is_wreck(world.state->outcome) ||
            !sim::passes_through(world, body, craft_move, radius)) {
            return;
        }
        world.inactive_bodies.set(pickup.body);
        world.flags_of(pickups).set(index);
        world.announce(Event::Kind::BodyUsed, sim::centre_of(world, body), pickup.body);
        give(world, pickup.drop, sim::centre_of(world, body));
        sim::Craft& ship = world.state->craft;
        ship.fuel_s = pickup.fills_tank != 0 ? world.full_tank_s() : ship.fuel_s;
        ship.shields = pickup.repairs != 0 ? world.full_shields() : ship.shields;
    });
}

inline void draw(const World& world, const SceneCanvas& canvas) {
    for (const Pickup& pickup : world.level[pickups]) {
        if (body::draw_sprite(world, canvas, pickup.body)) {
            const Length size = world.level.body_looks[pickup.body].size;
            canvas.add_glow(sim::centre_of(world, world.level.bodies[pickup.body]),
                            size * 2 + size / 2 * canvas.pulse(7), colours::beacon.with_alpha(80));
        }
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (const Pickup& pickup : world.level[pickups]) {
        body::mark_body(world, map, pickup.body, colours::beacon);
    }
}

inline Cost cost(const LevelView& level) {
    const std::size_t count = level[pickups].size();
    return {.shapes = 2 * count,
            .map_marks = count,
            .events = 2 * count,
            .makes_sparks = count > 0,
            .cycles = {Cycles{body::small_bodies, count * body::drawing_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .meet_craft = meet_craft,
    .draw = draw,
    .mark = mark,
    .cost = cost,
};

} // namespace orrery::things::pickup
