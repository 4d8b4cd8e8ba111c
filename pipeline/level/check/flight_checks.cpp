#include "pipeline/level/check/flight_checks.h"

#include "formats/io/real.h"
#include "formats/source/object_checker.h"
#include "formats/source/project_keys.h"
#include "formats/source/types/pickup.h"
#include "runtime/sim/aerodynamics.h"
#include "runtime/sim/ground.h"
#include "runtime/things/runway.h"

namespace orrery {
namespace {

void check_parked_start(const Record& start, const pack::LevelView& baked, const Reporter& report) {
    const Point at = baked.rules->start.at;
    const Reporter at_parked = about_field(report, start, key::parked);
    if (std::ranges::none_of(baked.runways, [at](const pack::Runway& runway) { return runway.lies_under(at); })) {
        at_parked.error("the start is parked, and no runway lies under it; move it onto one, or remove 'parked'");
    } else if (baked.rules->aircraft.thrust_m_s2.raw == 0) {
        at_parked.error("an aircraft with no 'thrust' cannot take off; remove 'parked', and give an 'altitude'");
    }
}

/// Whether an aircraft can come down to one end over the ground, at twice the usual slope.
bool has_approach(const pack::Runway& runway, Direction out, const pack::LevelView& baked) {
    for (std::int32_t distance_m = 50; distance_m <= 1'500; distance_m += 50) {
        const Length distance = Length::whole(distance_m);
        const Point at = runway.at + scaled(out, things::runway::touchdown_offset(runway) + distance);
        if (sim::surface_altitude(baked, at.x, at.y) > at.z + distance * 2 / things::runway::approach_m_per_m) {
            return false;
        }
    }
    return true;
}

void check_runway(const Record& object, const pack::Runway& runway, const pack::LevelView& baked,
                  const Reporter& report) {
    constexpr std::int32_t steps_each_way = 32;
    const std::string& id = object.text(key::id);
    if (runway.at.z < baked.rules->sea_level) {
        about_field(report, object, key::altitude)
            .warning("the runway '{}' is under the sea; raise its 'altitude'", id);
        return;
    }
    for (std::int32_t step = -steps_each_way; step <= steps_each_way; ++step) {
        const Point at = runway.at + scaled(runway.ahead, runway.half_length * step / steps_each_way);
        if (sim::surface_altitude(baked, at.x, at.y) > runway.at.z + Length::whole(1)) {
            about_field(report, object, key::at)
                .warning("the ground of a higher runway rises through '{}'; part them, or give them one 'altitude'",
                         id);
            return;
        }
    }
    if (runway.half_width > runway.half_length) {
        about_field(report, object, key::size)
            .warning("the runway '{}' is wider than it is long; 'size' is [width, length], and 'heading' turns it",
                     id);
    } else if (is_goal(object) && !has_approach(runway, runway.ahead, baked) &&
               !has_approach(runway, -runway.ahead, baked)) {
        about_field(report, object, key::at)
            .warning("high ground shuts off both approaches to the runway '{}'; move it, turn it or raise it", id);
    }
}

void check_wing(const Level& level, const pack::LevelView& baked, const Reporter& report) {
    const pack::Aircraft& aircraft = baked.rules->aircraft;
    const Speed stall = sim::stall_speed(aircraft, {}, {});
    if (level.settings.is_set(key::aircraft) && aircraft.cruise_speed <= stall) {
        report.at(level.settings.position_of(key::aircraft))
            .warning("the aircraft stalls at {} m/s, which is above its 'cruise_speed'; raise that, or 'wing_area'",
                     stall.rounded());
    }
}

} // namespace

void check_flight(const Level& level, const pack::LevelView& baked, const Reporter& report) {
    if (!level.info().has_ground) {
        return;
    }
    check_wing(level, baked, report);
    for (const Record* start : level.all(Trait::Craft)) {
        if (start->flag(key::parked)) {
            check_parked_start(*start, baked, report);
        }
    }
    for (std::size_t index = 0; const Record* runway : level.all(Trait::Runway)) {
        check_runway(*runway, baked.runways[index++], baked, report);
    }
    for (const Record* pickup : level.all(Trait::Prize)) {
        if (pickup->is_set(key::gives) && types::pickup::gift_of(*pickup) == types::pickup::Gift::Fuel) {
            about_field(report, *pickup, key::gives)
                .warning("an aircraft needs no fuel; have it give something else");
        }
    }
}

} // namespace orrery
