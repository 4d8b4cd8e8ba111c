#pragma once

#include "runtime/things/body.h"

/// A gate is the goal of a surface level.
namespace orrery::things::gate {

inline constexpr pack::LevelSection<pack::Sphere> gates{pack::tag("GATE")};
inline constexpr pack::LevelSection<pack::Look> looks{pack::tag("GALK")};

/// Each gate's body, or `pack::none`. The section is empty if no gate has one.
inline constexpr pack::LevelSection<std::uint32_t> bodies{pack::tag("GABO")};

inline constexpr std::array sections{pack::hashed<&LevelView::gates>(gates),
                                     pack::hashed<&LevelView::gate_bodies>(bodies), pack::unhashed(looks)};

inline bool is_valid(const LevelView& level) {
    return level[looks].size() == level.gates.size() &&
           body::are_bodies_of(level, level.gate_bodies, level.gates.size());
}

inline bool is_there(const World& world, std::size_t index) {
    const std::span<const std::uint32_t> all = world.level.gate_bodies;
    return all.empty() || all[index] == pack::none || world.is_active(all[index]);
}

inline void meet_craft(World& world, const Sweep& craft_move) {
    for (std::size_t index = 0; index < world.level.gates.size(); ++index) {
        const pack::Sphere& gate = world.level.gates[index];
        if (world.is_goal_open() && is_there(world, index) && craft_move.passes_within(gate.centre, gate.radius)) {
            world.finish(sim::Outcome::Won);
        }
    }
}

inline void draw(const World& world, const SceneCanvas& canvas) {
    const std::span<const pack::Look> shown = world.level[looks];
    for (std::size_t index = 0; index < world.level.gates.size(); ++index) {
        const pack::Sphere& gate = world.level.gates[index];
        if (!is_there(world, index)) {
            continue;
        }
        if (world.is_goal_open()) {
            canvas.add_glow(gate.centre, gate.radius * 6, colours::goal.with_alpha(110));
        }
        canvas.add_object(shown[index],
                          {.centre = gate.centre,
                           .size = gate.radius * 2,
                           .colour = Rgba::hex(world.is_goal_open() ? 0xFFFFFF : 0x686070)},
                          index);
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (std::size_t index = 0; index < world.level.gates.size(); ++index) {
        if (is_there(world, index)) {
            map.mark(world.level.gates[index].centre, game::goal_mark_colour(world.is_goal_open()),
                     Length::whole(8));
        }
    }
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .meet_craft = meet_craft,
    .draw = draw,
    .mark = mark,
    .cost =
        [](const LevelView& level) {
            return Cost{.shapes = 2 * level.gates.size(), .map_marks = level.gates.size()};
        },
};

} // namespace orrery::things::gate
