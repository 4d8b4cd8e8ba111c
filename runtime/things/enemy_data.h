#pragma once

#include "runtime/sim/sections.h"

namespace orrery::sim {

/// An enemy, and then the power-up that it leaves.
struct EnemyState {
    enum class Status : std::uint32_t { Held, Alive, PowerUp, Gone };

    Status status = Status::Alive;
    Point at;
    Velocity velocity;
    Angle heading;
    Scalar hull;
    /// Depends on the motion: a patrol's next waypoint, an orbiter's phase, the ticks since a mine armed, or for a
    /// chaser 0 while it sleeps, 1 while it heads for the craft, and 2 plus the room that it heads for.
    std::uint32_t progress = 0;
    std::uint32_t stage = 0;

    bool is_alive() const { return status == Status::Alive; }
    bool is_destroyed() const { return status == Status::PowerUp || status == Status::Gone; }
};

struct GunState {
    Angle heading;
    std::int32_t reload_ticks = 0;
};

} // namespace orrery::sim

namespace orrery::pack {

enum class Motion : std::uint32_t {
    Still,
    Seated, ///< At `offset` from the planet `anchor`.
    Patrol, ///< Follows its waypoints in a loop.
    Chase,
    Orbit, ///< Round the planet `anchor`, or else the point `offset`.
    Mine,
    Part, ///< At `offset` from the boss `anchor`, turning with the boss. A boss comes before its parts.
};

struct EnemyKind {
    Length radius;
    Scalar hull;
    Speed speed;
    Length sight; ///< The range at which a chaser wakes, and a mine arms and does damage.
    Scalar blast; ///< If not 0, the enemy blows up on touching the craft, and does this damage.
};

/// What a destroyed enemy leaves.
struct Drop {
    std::uint32_t system = none;
    std::int32_t credits = 0; ///< Paid if there is no system, or the system is at its top grade.
};

struct Enemy {
    /// How it comes into play: at once, when a trigger releases it, or whenever its spawner makes it.
    enum class Entry : std::uint16_t { AtStart, Released, Spawned };

    Place place;
    std::uint32_t kind = 0;
    Motion motion = Motion::Still;
    std::uint32_t anchor = none;
    Point offset;
    Length orbit_radius;
    Angle orbit_phase;
    Angle orbit_turn; ///< In each tick, for each unit of speed.
    std::uint32_t first_waypoint = 0;
    std::uint32_t waypoint_count = 0;
    std::uint32_t first_stage = 0; ///< Only a boss has stages.
    std::uint32_t stage_count = 0;
    std::uint32_t weak_in_stage = none; ///< The one stage in which this part can be hurt.
    Entry entry = Entry::AtStart;
    std::uint16_t hugs_ground = 0;
    Drop drop;

    /// Whether it counts towards the level's enemies, for the bonus and for triggers.
    constexpr bool is_counted() const { return motion != Motion::Part && entry != Entry::Spawned; }
};

struct Stage {
    Speed speed;
    Angle spin_per_tick;
    Scalar core_hull; ///< 0 if the core is armoured, and the stage ends with its weak points.
};

struct GunKind {
    Weapon weapon;
    Angle turn_per_tick;
    std::uint32_t sweeps = 0; ///< 1 to turn all the time and fire blind.
};

struct Gun {
    std::uint32_t enemy = 0;
    std::uint16_t kind = 0;
    std::uint16_t stage = 0; ///< The gun fires only in this stage of its enemy, or of that enemy's boss.
};

namespace level_section {
inline constexpr LevelSection<EnemyKind> enemy_kinds{tag("KIND")};
inline constexpr LevelSection<Enemy, sim::EnemyState> enemies{tag("ENEM")};
inline constexpr LevelSection<Look> enemy_looks{tag("ENLK")};
inline constexpr LevelSection<Point> waypoints{tag("WAYP")};
inline constexpr LevelSection<Stage> stages{tag("STAG")};
inline constexpr LevelSection<GunKind> gun_kinds{tag("GUNK")};
inline constexpr LevelSection<Gun, sim::GunState> guns{tag("GUNS")};
} // namespace level_section

} // namespace orrery::pack
