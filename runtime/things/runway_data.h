#pragma once

#include "runtime/sim/sections.h"

namespace orrery::sim {

/// How an aircraft meets a runway.
struct Landing {
    /// What is furthest past its limit.
    enum class Fault : std::uint32_t { None, Sink, Speed, Alignment, RanOff };

    Speed sink;
    Speed airspeed;
    Angle off_line; ///< Between the track over the ground and the runway.
    Angle bank;
    Fault fault = Fault::None;
    Scalar excess; ///< 0 within the limits, and 1 or more for a crash.
};

/// The aircraft's last landing.
struct Touchdown {
    std::uint32_t tick = 0; ///< 0 until it has landed.
    Landing landing;
    std::uint32_t ticks_parked = 0; ///< Since it first came to rest after that, for as long as it stays down.
};

} // namespace orrery::sim

namespace orrery::pack {

/// A level rectangle that an aircraft can roll on.
struct Runway {
    std::uint32_t body = 0;
    Point at; ///< The middle of its surface.
    Angle heading;
    Direction ahead; ///< Along `heading`.
    Length half_width;
    Length half_length;
    std::uint32_t is_goal = 0;

    bool operator==(const Runway&) const = default;

    constexpr Direction right() const { return {-ahead.y, ahead.x, {}}; }

    constexpr bool lies_under(Point place) const {
        return abs(along(place - at, ahead)) <= half_length && abs(along(place - at, right())) <= half_width;
    }
};

/// The most that a landing may have, and still do no harm.
struct LandingLimits {
    Speed sink;
    Speed airspeed;
    Angle off_line;
    Angle bank;
};

namespace level_section {
inline constexpr LevelSection<Runway> runways{tag("RWAY")};
inline constexpr LevelSection<LandingLimits> landing_limits{tag("RWLI")}; ///< One, if there are runways.
inline constexpr SharedState<sim::Touchdown> touchdown{tag("rway"), runways.tag};
} // namespace level_section

} // namespace orrery::pack
