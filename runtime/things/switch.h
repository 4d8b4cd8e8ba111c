#pragma once

#include "runtime/things/body.h"
#include "runtime/things/switch_data.h"

/// A switch is thrown on and off by the player's shots and by the ship's touch.
namespace orrery::things::switches {

inline constexpr pack::LevelSection<pack::BoxNode> tree{pack::tag("SWBX")};

inline constexpr std::array sections{pack::hashed(switches), pack::hashed(tree)};

inline constexpr std::array effects{
    Effect{.event = Event::Kind{switches.tag},
           .sound = name_hash("builtin/menu_choose"),
           .colour = colours::goal,
           .ripple_px = 120},
};

inline bool is_valid(const LevelView& level) {
    return body::have_bodies(level, level[switches]) && pack::is_valid_tree(level[tree], level[switches].size());
}

/// A long touch, or a burst of shots, throws the switch once.
inline void press(World& world, std::size_t index) {
    constexpr std::uint32_t pause_ticks = sim::ticks_per_second / 2;
    SwitchState& state = world.state_of(switches)[index];
    if (world.state->tick >= state.ready_tick) {
        ++state.throws;
        const std::uint32_t body = world.level[switches][index].body;
        const Point at = sim::centre_of(world, world.level.bodies[body]);
        world.announce(Event::Kind{switches.tag}, at);
        world.announce(Event::Kind::BodyUsed, at, body);
    }
    state.ready_tick = world.state->tick + pause_ticks;
}

inline void meet_craft(World& world, const Sweep& craft_move) {
    const Length radius = world.rules().ship.radius;
    craft_move.for_each_near(world.level[tree], radius, [&](std::size_t index) {
        const std::uint32_t body = world.level[switches][index].body;
        if (world.is_active(body) && sim::passes_through(world, world.level.bodies[body], craft_move, radius)) {
            press(world, index);
        }
    });
}

inline void take_shot(World& world, const Contact& contact, Scalar /*damage*/) {
    if (contact.with != pack::level_section::bodies.tag) {
        return;
    }
    if (const std::size_t index = body::find_by_body(world.level[switches], contact.index); index != pack::none) {
        press(world, index);
    }
}

inline Rgba colour_of(const World& world, std::size_t index) {
    return world.state_of(switches)[index].is_on() ? colours::goal : colours::danger;
}

inline void draw(const World& world, const SceneCanvas& canvas) {
    const std::span<const Switch> all = world.level[switches];
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (const std::uint32_t body = all[index].body; body::draw_sprite(world, canvas, body)) {
            const Point centre = sim::centre_of(world, world.level.bodies[body]);
            const Length size = world.level.body_looks[body].size;
            canvas.add({.sprite = builtin::disc.key,
                        .centre = centre,
                        .size = size / 3,
                        .colour = colour_of(world, index)});
            canvas.add_glow(centre, size * 2, colour_of(world, index).with_alpha(170));
        }
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    const std::span<const Switch> all = world.level[switches];
    for (std::size_t index = 0; index < all.size(); ++index) {
        body::mark_body(world, map, all[index].body, colour_of(world, index));
    }
}

inline Cost cost(const LevelView& level) {
    const std::size_t count = level[switches].size();
    return {.shapes = 3 * count,
            .map_marks = count,
            .events = 2 * count,
            .cycles = {Cycles{body::small_bodies, 2 * count * body::drawing_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .meet_craft = meet_craft,
    .take_shot = take_shot,
    .draw = draw,
    .mark = mark,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::switches
