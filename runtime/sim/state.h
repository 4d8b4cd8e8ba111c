#pragma once

#include "formats/base/random.h"
#include "runtime/sim/level_view.h"

namespace orrery::sim {

inline constexpr std::int32_t ticks_per_second = 60;

/// Raise this whenever the same level and inputs could give a different state. A replay from another version is
/// stale only if its run now plays differently.
inline constexpr std::uint32_t rules_version = 3;

enum class Outcome : std::uint32_t {
    Playing,
    Won,
    Destroyed, ///< The shields ran out.
    Stranded,  ///< At rest on a planet or a wall with no fuel, or on a runway with no engine.
    Crashed,   ///< Into the ground or an enemy, or crushed between two bodies.
    Ditched,   ///< Into the sea.
    Strayed,   ///< Far outside a surface level.
    Lost,      ///< By a rule.
};

/// The name that scripts know it by.
constexpr std::string_view outcome_name(Outcome outcome) {
    constexpr std::array names{"unfinished", "won",     "destroyed", "stranded",
                               "crashed",    "ditched", "strayed",   "lost"};
    return names[static_cast<std::size_t>(outcome)];
}

constexpr bool is_wreck(Outcome outcome) {
    return outcome == Outcome::Destroyed || outcome == Outcome::Crashed || outcome == Outcome::Ditched;
}

// `Craft::landed_on` holds a planet's index, a body's index plus `on_first_body`, or `in_flight`.
inline constexpr std::uint32_t in_flight = UINT32_MAX;
inline constexpr std::uint32_t on_first_body = 1U << 30;

/// The state that only the aircraft has. `Craft::heading` and `climb` give its direction through the air.
struct Flight {
    Speed airspeed;
    Angle climb;
    Angle bank;
    Scalar attack_deg;
    Velocity gust;        ///< On top of the steady wind.
    Velocity coming_gust; ///< What `gust` is moving towards.
    std::int32_t gust_ticks_left = 0;
};

/// The ship or the aircraft.
struct Craft {
    Point at;
    Velocity velocity;
    Angle heading;
    Scalar throttle; ///< 0 to 1.
    Scalar fuel_s;   ///< In units of `World::fuel_unit_s`, which is 1 unless the tank is huge.
    Scalar shields;  ///< In units of `World::shield_unit`.
    std::int32_t reload_ticks = 0;
    std::uint32_t landed_on = in_flight;
    Flight flight;

    bool is_on_planet() const { return landed_on < on_first_body; }

    /// `pack::none` unless the craft rests on a body.
    std::uint32_t body_under() const {
        return is_on_planet() || landed_on == in_flight ? pack::none : landed_on - on_first_body;
    }
};

struct Shot {
    Point at;
    Point step;
    Scalar damage;
    std::int32_t ticks_left = 0;
    std::uint32_t is_hostile = 0;
};

/// The head of the state block. Each kind of object's state follows, and then the shots.
struct State {
    std::uint32_t tick = 0;
    Outcome outcome = Outcome::Playing;
    Random random;
    Craft craft;
    std::uint32_t beacons_lit = 0;
    std::uint32_t enemies_destroyed = 0;
    std::uint32_t enemies_in_play = 0; ///< Living enemies, not counting bosses' parts.
    std::uint32_t shot_count = 0;
    std::uint32_t planet_hits = 0;
    std::uint32_t goal_locks = 0; ///< The triggers that have yet to open the goal.
    std::int32_t credits = 0;     ///< Picked up in this run.
    pack::Loadout loadout;
    pack::Loadout grades_picked_up;
};

static_assert(pack::Plain<State> && pack::Plain<Shot>, "the state is hashed as bytes");

constexpr Point step_of(Velocity velocity) {
    return Point::from(velocity / ticks_per_second);
}

constexpr Velocity velocity_of(Point step) {
    return Velocity::from(step) * ticks_per_second;
}

/// Turns a vector clockwise about z.
template <typename T>
Vec<T> turned(Vec<T> vector, Angle angle) {
    const Unit across = sine(angle);
    const Unit ahead = cosine(angle);
    return {vector.x * ahead - vector.y * across, vector.x * across + vector.y * ahead, vector.z};
}

} // namespace orrery::sim
