#include "pipeline/playtest/solve/controller.h"
#include "runtime/sim/ground.h"

#include <numbers>

namespace orrery::solve {
namespace {

constexpr double turning_m_s2 = 21; ///< What a full bank gives, less the time that it takes to roll.
constexpr double clearance_m = 70;
constexpr double steepest_climb_deg = 32;
constexpr double wide_turn_deg = 60;
constexpr double attack_run_turns = 1.2; ///< The room needed to line up on an enemy, in widths of a turn.

double turn_radius_m(double speed_m_s) {
    return speed_m_s * speed_m_s / turning_m_s2;
}

class AircraftController final : public Controller {
public:
    explicit AircraftController(double pace) : pace_(pace) {}

    void plan(const sim::World& world, const Aim& aim, const PathFinder& /*paths*/) override {
        constexpr double way_per_rise = 1.5;
        constexpr double straight_ahead_deg = 15;
        const sim::Craft& craft = world.craft();
        const glm::dvec3 offset = aim.at - to_dvec3(craft.at);
        const double distance_m = glm::length(glm::dvec2(offset));
        const double rise_m = std::abs(offset.z);
        const double turn_deg = std::abs(degrees_to_turn(craft, offset));
        const double turn_sine = sine_of_degrees(turn_deg);
        aim_ = aim;

        // An aim inside the turning circle, or steeply above or below, is reached by flying on and coming back.
        const bool is_wide_turn = turn_deg > wide_turn_deg;
        const double room_m = 2 * turn_radius_m(to_double(craft.flight.airspeed)) *
                              (aim.kind == Aim::Kind::Enemy && is_wide_turn ? attack_run_turns : turn_sine);
        must_fly_on_ = distance_m < room_m - aim.radius || (is_wide_turn && distance_m < 2 * (rise_m - aim.radius));

        const double usual_radius_m = turn_radius_m(to_double(world.rules().aircraft.cruise_speed));
        const double turning_m = must_fly_on_ ? usual_radius_m * (2 * std::numbers::pi + 1) - distance_m
                                              : usual_radius_m * (glm::radians(turn_deg) - turn_sine);
        way_m_ = distance_m + std::max(0.0, turning_m) + way_per_rise * rise_m;
        least_climb_deg_ = climb_to_clear_ground(
            world, turn_deg < straight_ahead_deg ? distance_m : std::numeric_limits<double>::max());
    }

    pack::Input steer(const sim::World& world, const Manoeuvre& manoeuvre) override {
        constexpr double full_turn_deg = 8; // The stick is hard over for a heading that is this far off.
        constexpr double full_pitch_deg = 10;
        constexpr double firing_cone_deg = 10;
        constexpr double firing_range_share = 1.5;
        const sim::Craft& craft = world.craft();
        aim_.follow(world);
        const double speed = to_double(craft.flight.airspeed);
        const glm::dvec3 wind =
            to_dvec3(craft.velocity) - to_dvec3(direction_of(craft.heading, craft.flight.climb)) * speed;
        const bool is_attacking = aim_.kind == Aim::Kind::Enemy;
        const pack::Weapon& gun = world.rules().ship.weapon;
        const glm::dvec3 lead = lead_for(world, aim_, wind, speed + (is_attacking ? to_double(gun.speed) : 0));
        const double off_deg = degrees_to_turn(craft, lead);

        const bool flies_on = manoeuvre.stance == Manoeuvre::Stance::Coast ||
                              (must_fly_on_ && manoeuvre.stance == Manoeuvre::Stance::Usual);
        const double turn_deg = flies_on ? 0 : std::remainder(off_deg + manoeuvre.detour_deg, 360);
        const double pitch_deg =
            wanted_climb_deg(world, manoeuvre, lead, off_deg) - to_double(craft.flight.climb.in_degrees());
        const bool fires = is_attacking && std::abs(off_deg) < firing_cone_deg &&
                           glm::length(lead) < firing_range_share * to_double(gun.range);
        return {.turn = stick(turn_deg / full_turn_deg),
                .pitch = stick(pitch_deg / full_pitch_deg),
                .thrust = throttle_stick(world, manoeuvre),
                .buttons = fires ? pack::Input::fire_button : std::uint8_t{0}};
    }

    double distance_left() const override { return way_m_; }

private:
    double wanted_climb_deg(const sim::World& world, const Manoeuvre& manoeuvre, glm::dvec3 lead,
                            double off_deg) const {
        // While the aircraft has far to turn, the climb is spread over the way round.
        constexpr double far_to_turn_deg = 45;
        constexpr double way_round_m = 2'000;
        const double run_m =
            std::max(glm::length(glm::dvec2(lead)), std::abs(off_deg) > far_to_turn_deg ? way_round_m : 0.0);
        const double least_deg = manoeuvre.stance == Manoeuvre::Stance::Shoot ? -90 : least_climb_deg_;
        const double climb_deg = std::max(elevation_deg(lead.z, run_m), least_deg) + manoeuvre.climb_deg;

        // The slower the aircraft is, the less steeply it may climb.
        const double spare_speed =
            to_double(world.craft().flight.airspeed) / to_double(world.rules().aircraft.cruise_speed) - 0.5;
        return std::clamp(climb_deg, -steepest_climb_deg,
                          steepest_climb_deg * std::clamp(4 * spare_speed, 0.1, 1.3));
    }

    /// The stick moves the throttle, which is wanted half open at the right speed.
    std::int8_t throttle_stick(const sim::World& world, const Manoeuvre& manoeuvre) const {
        constexpr double whole_throttle_m_s = 10;
        constexpr double stick_per_throttle = 4;
        const sim::Craft& craft = world.craft();
        const double wanted_speed =
            to_double(world.rules().aircraft.cruise_speed) * std::sqrt(pace_ * manoeuvre.pace) * 1.1;
        const double wanted_throttle = (wanted_speed - to_double(craft.flight.airspeed)) / whole_throttle_m_s + 0.5;
        return stick(stick_per_throttle * (wanted_throttle - to_double(craft.throttle)));
    }

    /// The ground next to the aim is left out, or nothing low could be reached.
    static double climb_to_clear_ground(const sim::World& world, double aim_distance_m) {
        const sim::Craft& craft = world.craft();
        const glm::dvec3 track =
            glm::normalize(to_dvec3(craft.velocity) * glm::dvec3(1, 1, 0) + glm::dvec3(1e-6, 0, 0));
        double least_deg = -90;
        for (const double ahead_m : {150.0, 350.0, 600.0, 900.0, 1'300.0, 1'900.0, 2'700.0, 3'800.0}) {
            const Point at = to_point(to_dvec3(craft.at) + track * ahead_m);
            const double room_m =
                ahead_m < 200 ? clearance_m / 2 : std::min(clearance_m, (aim_distance_m - ahead_m) / 12);
            if (room_m > 0) {
                const double rise_m =
                    to_double(sim::surface_altitude(world.level, at.x, at.y) - craft.at.z) + room_m;
                least_deg = std::max(least_deg, elevation_deg(rise_m, ahead_m));
            }
        }
        return least_deg;
    }

    double pace_;
    Aim aim_;
    double way_m_ = 0;
    double least_climb_deg_ = 0;
    bool must_fly_on_ = false;
};

constexpr std::int32_t aircraft_move_ticks = 60;
constexpr std::int32_t aircraft_horizon_ticks = 540;

double usual_aircraft_speed(const sim::World& world) {
    return to_double(world.rules().aircraft.cruise_speed);
}

std::unique_ptr<Controller> make_aircraft_controller(double pace) {
    return std::make_unique<AircraftController>(pace);
}

std::vector<Manoeuvre> aircraft_swerves(double side) {
    return {{.climb_deg = 4 * side, .ticks = aircraft_move_ticks},
            {.detour_deg = 70 * side,
             .climb_deg = 25,
             .stance = Manoeuvre::Stance::Fly,
             .ticks = aircraft_horizon_ticks}};
}

} // namespace

constexpr Tactics aircraft_tactics{
    .move_ticks = aircraft_move_ticks,
    .replan_ticks = 15,
    .horizon_ticks = aircraft_horizon_ticks,
    .patience_ticks = 10'800,
    .least_back_ticks = 480,
    .objective_s = 60,
    .shields_weight = 4,
    .burns_fuel = false,
    .shoots_blind = true,
    .usual_speed = usual_aircraft_speed,
    .make_controller = make_aircraft_controller,
    .swerves = aircraft_swerves,
    .last_resort = {.climb_deg = 25, .stance = Manoeuvre::Stance::Coast, .ticks = 3 * aircraft_move_ticks},
};

} // namespace orrery::solve
