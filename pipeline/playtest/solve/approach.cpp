#include "pipeline/playtest/solve/approach.h"

#include "pipeline/playtest/solve/airmanship.h"
#include "runtime/sim/landing.h"
#include "runtime/things/runway.h"

#include <numbers>

namespace orrery::solve {
namespace {

/// The aircraft in the frame of an aim that has a `way`.
struct Position {
    double before_m = 0; ///< How far it has yet to go along the way.
    double right_m = 0;
    double above_m = 0;
    double off_deg = 0; ///< Between its heading and the way.

    Position(const sim::World& world, const Aim& aim)
        : before_m(glm::dot(aim.at - to_dvec3(world.craft().at), aim.way)),
          right_m(glm::dot(to_dvec3(world.craft().at) - aim.at, right_of(aim.way))),
          above_m(to_double(world.craft().at.z) - aim.at.z),
          off_deg(std::abs(degrees_to_turn(world.craft(), aim.way))) {}
};

/// Flies to one side of the start of a straight run in, so that a half turn leaves the aircraft on that run.
Approach circuit_to(const Aim& aim, const Position& position, double run_in_m, double radius_m) {
    const double side = position.right_m < 0 ? -1 : 1;
    return {aim.at - aim.way * (run_in_m + radius_m) + right_of(aim.way) * (side * 1.5 * radius_m),
            run_in_m + (1 + std::numbers::pi) * radius_m};
}

Approach approach_to_gate(const sim::World& world, const Aim& gate) {
    constexpr double widest_slant = 1.4; // Metres aside for each one ahead.
    constexpr double turned_away_deg = 110;
    const Position position(world, gate);
    const double radius_m = turn_radius_m(world, airspeed_of(world));
    if (position.before_m > (position.off_deg > turned_away_deg ? radius_m : 0) &&
        std::abs(position.right_m) < gate.radius + widest_slant * position.before_m) {
        return {.next = gate.at, .is_lined_up = true};
    }
    return circuit_to(gate, position, radius_m, radius_m);
}

double landing_speed_m_s(const sim::World& world) {
    const double limit = to_double(world.level[pack::level_section::landing_limits].front().airspeed);
    const double stall = stall_speed_of(world);
    return std::min(1.45 * stall + to_double(world.weather.air.gust) / 2, (stall + 2 * limit) / 3);
}

/// The metres that an approach goes for each one that it falls. A glider keeps height in hand, and spills it.
double approach_ratio(const sim::World& world) {
    return sim::is_glider(world) ? std::min(0.4 * glide_ratio_of(world), 10.0) : things::runway::approach_m_per_m;
}

Approach approach_to_runway(const sim::World& world, const Aim& touchdown) {
    constexpr double run_in_s = 26;
    constexpr double funnel_slant = 0.6;
    constexpr double steepest_descent = 0.25;
    constexpr double turned_away_deg = 100;
    const pack::Runway& runway = world.level.runways[touchdown.index];
    const Position position(world, touchdown);
    const double run_in_m = run_in_s * landing_speed_m_s(world);
    const double left_m = position.before_m + to_double(runway.half_length) * 0.8; // Before it is too late to stop.
    const bool is_in_funnel = left_m > 0 &&
                              std::abs(position.right_m) <
                                  to_double(runway.half_width) + funnel_slant * std::max(position.before_m, 0.0) &&
                              position.above_m < 10 + steepest_descent * left_m;
    if (is_in_funnel && (position.off_deg < turned_away_deg || position.before_m > run_in_m)) {
        return {.next = touchdown.at, .is_lined_up = true};
    }
    Approach circuit =
        circuit_to(touchdown, position, run_in_m, turn_radius_m(world, 1.5 * landing_speed_m_s(world)));
    circuit.next.z += run_in_m / approach_ratio(world);
    return circuit;
}

/// The way along the runway in which to take off: onwards if there is room, and otherwise the longer way.
glm::dvec3 take_off_way(const sim::World& world, const pack::Runway& runway) {
    const sim::Craft& craft = world.craft();
    const glm::dvec3 onwards =
        to_dvec3(along(direction_of(craft.heading), runway.ahead).raw >= 0 ? runway.ahead : -runway.ahead);
    const double past_middle_m = glm::dot(to_dvec3(craft.at - runway.at), onwards);
    const double lift_off_m_s = 1.4 * stall_speed_of(world);
    const double gain_m_s2 =
        0.7 * to_double(world.rules().aircraft.thrust_m_s2 * world.value_of(pack::System::Engine));
    const double needed_m =
        (lift_off_m_s * lift_off_m_s - airspeed_of(world) * airspeed_of(world)) / (2 * std::max(gain_m_s2, 0.1));
    return past_middle_m <= 0 || needed_m < to_double(runway.half_length) - past_middle_m ? onwards : -onwards;
}

} // namespace

Approach approach_to(const sim::World& world, const Aim& aim) {
    if (aim.way == glm::dvec3(0)) {
        return {aim.at};
    }
    return aim.is_to_land() ? approach_to_runway(world, aim) : approach_to_gate(world, aim);
}

std::optional<double> approach_speed_m_s(const sim::World& world, const Aim& touchdown, const Approach& approach) {
    constexpr double settled_m = 350;
    constexpr double slowing_m_per_m_s = 28;
    if (!touchdown.is_to_land()) {
        return std::nullopt;
    }
    const double slowest = landing_speed_m_s(world) * (approach.is_lined_up ? 1 : 1.5);
    const double distance_m = approach.is_lined_up ? Position(world, touchdown).before_m
                                                   : glm::distance(approach.next, to_dvec3(world.craft().at));
    const double speed = slowest + std::max(distance_m - settled_m, 0.0) / slowing_m_per_m_s;
    return speed < 1.3 * to_double(world.rules().aircraft.cruise_speed) || distance_m < settled_m
               ? std::optional(speed)
               : std::nullopt;
}

FinalGuidance guide_down(const sim::World& world, const Aim& touchdown) {
    constexpr double look_ahead_s = 5;
    constexpr double closing_s = 3;
    constexpr double touch_sink_m_s = 0.9;
    constexpr double flare_s = 3.5;
    const sim::Craft& craft = world.craft();
    const Position position(world, touchdown);
    const double speed = airspeed_of(world);
    const double wheels_m =
        to_double(craft.at.z - sim::rolling_altitude(world, world.level.runways[touchdown.index]));
    const double ratio = approach_ratio(world);
    const double below_path_m = position.before_m / ratio - wheels_m;
    const double on_path_m_s = below_path_m / closing_s - glm::dot(to_dvec3(craft.velocity), touchdown.way) / ratio;
    const double rise_m_s = std::clamp(on_path_m_s, -touch_sink_m_s - std::max(wheels_m, 0.0) / flare_s, 2.0);
    const double air_rise_m_s = to_double(craft.velocity.z - craft.flight.airspeed * sine(craft.flight.climb));
    return {.track = touchdown.way * (look_ahead_s * speed) - right_of(touchdown.way) * position.right_m,
            .climb_deg = elevation_deg(rise_m_s - air_rise_m_s, speed),
            .most_bank_deg = 5 + 1.5 * wheels_m};
}

pack::Input steer_on_runway(const sim::World& world, const Aim& aim) {
    constexpr double look_ahead_m = 120;
    constexpr double full_turn_deg = 10;
    constexpr double lined_up_deg = 20;
    const sim::Craft& craft = world.craft();
    const pack::Runway& runway = *sim::runway_under_craft(world);
    const sim::Touchdown& last = world.state_of(pack::level_section::touchdown);
    const bool stops =
        aim.is_to_land() && &world.level.runways[aim.index] == &runway && last.tick != 0 && last.ticks_parked == 0;
    const glm::dvec3 onwards =
        to_dvec3(along(craft.velocity, runway.ahead).raw >= 0 ? runway.ahead : -runway.ahead);
    glm::dvec3 way = stops ? onwards : take_off_way(world, runway);
    const bool must_stop_to_turn = glm::dot(way, to_dvec3(craft.velocity)) < -1;
    way = must_stop_to_turn ? onwards : way;
    const glm::dvec3 right = right_of(way);
    const double turn_deg =
        degrees_to_turn(craft, way * look_ahead_m - right * glm::dot(to_dvec3(craft.at - runway.at), right));
    const bool brakes = stops || must_stop_to_turn || std::abs(turn_deg) > lined_up_deg;
    const bool rotates = !brakes && airspeed_of(world) > 1.3 * stall_speed_of(world);
    return {
        .turn = stick(turn_deg / full_turn_deg), .pitch = stick(rotates ? 1 : 0), .thrust = stick(brakes ? -1 : 1)};
}

} // namespace orrery::solve
