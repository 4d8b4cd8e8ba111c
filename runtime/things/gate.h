#pragma once

#include "runtime/things/body.h"

/// A gate is the goal of a surface level, or one of a course of gates that are flown in order.
namespace orrery::things::gate {

struct Rule {
    Direction facing;        ///< The way to fly through it, or zero for any way.
    std::uint32_t order = 0; ///< 0 for a gate that is no part of the course.
    std::uint32_t wins = 1;
};

inline constexpr pack::LevelSection<pack::Sphere> gates{pack::tag("GATE")};
inline constexpr pack::LevelSection<pack::Look> looks{pack::tag("GALK")};

/// Each gate's body, or `pack::none`. The section is empty if no gate has one. A gate of the course has a body,
/// which is inactive once it has been flown.
inline constexpr pack::LevelSection<std::uint32_t> bodies{pack::tag("GABO")};

/// One for each gate, or none if no gate has a facing or an order.
inline constexpr pack::LevelSection<Rule> rules{pack::tag("GARU")};
inline constexpr pack::LevelSection<std::uint32_t> course{pack::tag("GACO")};

inline constexpr std::array sections{pack::hashed<&LevelView::gates>(gates),
                                     pack::hashed<&LevelView::gate_bodies>(bodies), pack::unhashed(looks),
                                     pack::hashed(rules), pack::hashed<&LevelView::course>(course)};

inline constexpr Event::Kind gate_flown{course.tag};

inline constexpr std::array effects{
    Effect{.event = gate_flown, .sound = name_hash("builtin/beacon")},
};

inline Rule rule_of(const LevelView& level, std::size_t index) {
    const std::span<const Rule> all = level[rules];
    return all.empty() ? Rule{} : all[index];
}

inline bool is_there(const World& world, std::size_t index) {
    const std::span<const std::uint32_t> all = world.level.gate_bodies;
    return all.empty() || all[index] == pack::none || world.is_active(all[index]);
}

// gate.cpp
bool is_valid(const LevelView& level);

/// Whether flying through the gate now would count.
bool is_open(const World& world, std::size_t index);

/// Does what flying through an open gate does.
void fly_through(World& world, std::size_t index);

void meet_craft(World& world, const Sweep& craft_move);
void draw(const World& world, const SceneCanvas& canvas);
void mark(const World& world, const MapCanvas& map);
Cost cost(const LevelView& level);

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .meet_craft = meet_craft,
    .draw = draw,
    .mark = mark,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::gate
