#pragma once

#include "runtime/things/thing.h"

/// The rest of the game reaches all the kinds of object through these functions.
namespace orrery::things {

std::span<const Thing* const> all();
std::span<const pack::SectionRow> all_sections();

/// The value for `LevelView::kinds`.
std::uint32_t kinds_in(const LevelView& level);

bool are_valid(const LevelView& level);

/// The sum of every kind's cost, except for `cycles`.
Cost total_cost(const LevelView& level);

/// An event that no kind of object lists gets an effect with no sound and no sparks.
const Effect& effect_of(Event::Kind event);

// Each of these calls the `Thing`'s function of that name, for every kind that the level has.
void start(World& world);
void move(World& world);
void pull_craft(World& world, pack::Input input);
void meet_craft(World& world, const Sweep& craft_move);
void act(World& world, const Sweep& craft_move);
void add_forces(const World& world, Point at, sim::Forces& forces);
void collide(const World& world, Probe& probe);
void push_out(const World& world, Overlap& overlap);
void take_shot(World& world, const Contact& contact, Scalar damage);
void draw_behind(const World& world, const SceneCanvas& canvas);
void draw(const World& world, const SceneCanvas& canvas);
void draw_in_front(const World& world, const SceneCanvas& canvas);
void mark(const World& world, const MapCanvas& map);

} // namespace orrery::things
