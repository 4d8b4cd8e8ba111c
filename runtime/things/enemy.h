#pragma once

#include "runtime/things/thing.h"

/// Enemies, their guns and the power-ups that they leave. This kind is large, so each of its jobs has a file.
namespace orrery::things::enemy {

using sim::EnemyState;

inline constexpr std::array sections{
    pack::hashed<&LevelView::enemy_kinds>(pack::level_section::enemy_kinds),
    pack::hashed<&LevelView::enemies>(pack::level_section::enemies),
    pack::hashed<&LevelView::waypoints>(pack::level_section::waypoints),
    pack::hashed<&LevelView::stages>(pack::level_section::stages),
    pack::hashed<&LevelView::gun_kinds>(pack::level_section::gun_kinds),
    pack::hashed<&LevelView::guns>(pack::level_section::guns),
    pack::unhashed<&LevelView::enemy_looks>(pack::level_section::enemy_looks),
};

inline constexpr std::array effects{
    Effect{.event = Event::Kind::EnemyFired, .sound = name_hash("builtin/enemy_shot"), .is_placed = true},
    Effect{.event = Event::Kind::EnemyDestroyed, .sound = name_hash("builtin/explosion"), .is_placed = true},
    Effect{.event = Event::Kind::EnemyReleased,
           .sound = name_hash("builtin/enemy_released"),
           .is_placed = true,
           .colour = colours::danger,
           .ripple_px = 120},
    Effect{.event = Event::Kind::Deflected,
           .sound = name_hash("builtin/deflect"),
           .is_placed = true,
           .colour = colours::label,
           .sparks = 5},
    Effect{.event = Event::Kind::StageBegun,
           .sound = name_hash("builtin/alarm"),
           .colour = colours::danger,
           .ripple_px = 600,
           .shake_px = 12},
    Effect{.event = Event::Kind::CreditsPickedUp,
           .sound = name_hash("builtin/credits"),
           .colour = colours::beacon,
           .sparks = 10},
    Effect{.event = Event::Kind::SystemPickedUp,
           .sound = name_hash("builtin/upgrade"),
           .colour = colours::shields,
           .ripple_px = 140},
};

// enemy.cpp
bool is_valid(const LevelView& level);
void collide(const World& world, Probe& probe);
Cost cost(const LevelView& level);

// enemy_motion.cpp
void start(World& world);

/// Moves each living enemy, and sets off any that explode, such as mines.
void move(World& world);

/// Brings a held enemy, with any parts, into play.
void release(World& world, std::size_t index);

/// Takes a living enemy, with any parts, out of play until it is released again.
void withdraw(World& world, std::size_t index);

/// Brings a spawner's enemy into play afresh. A chaser comes out awake.
void spawn(World& world, std::size_t index, Point at);

// enemy_damage.cpp
void take_shot(World& world, const Contact& contact, Scalar damage);

// enemy_guns.cpp
void update_guns(World& world);

// enemy_power_ups.cpp
/// Moves each power-up by one tick, and picks up those that the craft has passed.
void move_power_ups(World& world, const Sweep& craft_move);

// enemy_look.cpp
void draw(const World& world, const SceneCanvas& canvas);

/// Calls `visit(at, colour)` for each enemy and power-up that the scanner finds.
template <typename Visit>
void for_each_scanned(const World& world, const game::Scan& scan, Visit visit) {
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const EnemyState& enemy = world.enemies[index];
        const bool is_shown = enemy.is_alive() ? world.level.enemies[index].motion != pack::Motion::Part
                                               : enemy.status == EnemyState::Status::PowerUp;
        if (is_shown && scan.finds(enemy.at)) {
            visit(enemy.at, enemy.is_alive() ? colours::danger : colours::shields);
        }
    }
}

inline void act(World& world, const Sweep& craft_move) {
    update_guns(world);
    move_power_ups(world, craft_move);
}

inline void mark(const World& world, const MapCanvas& map) {
    for_each_scanned(world, map.scan, [&map](Point at, Rgba colour) { map.mark(at, colour); });
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .start = start,
    .move = move,
    .act = act,
    .collide = collide,
    .take_shot = take_shot,
    .draw_in_front = draw,
    .mark = mark,
    .effects = effects,
    .cost = cost,
};

} // namespace orrery::things::enemy
