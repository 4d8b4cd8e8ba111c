#include "pipeline/playtest/solve/airmanship.h"
#include "pipeline/playtest/solve/approach.h"
#include "pipeline/playtest/solve/controller.h"

#include <numbers>

namespace orrery::solve {
namespace {

constexpr double clearance_m = 45;
constexpr double steepest_climb_deg = 32;
constexpr double wide_turn_deg = 60;
constexpr double attack_run_turns = 1.2; ///< The room needed to line up on an enemy, in widths of a turn.

/// The least climb that clears the ground for `reach_m` along a track. The room above the ground shrinks near the
/// aim, or nothing low could be reached.
double climb_to_clear_deg(const sim::World& world, glm::dvec3 track, double reach_m, double aim_distance_m) {
    constexpr double m_per_m_of_room = 24;
    const glm::dvec3 from = to_dvec3(world.craft().at);
    const glm::dvec3 way = glm::normalize(flat(track) + glm::dvec3(1e-6, 0, 0));
    double least_deg = -90;
    double ahead_m = std::max(0.9 * airspeed_of(world), 30.0);
    while (ahead_m < reach_m) {
        const double room_m = std::min({clearance_m, ahead_m / 5, (aim_distance_m - ahead_m) / m_per_m_of_room});
        least_deg = std::max(
            least_deg, elevation_deg(obstacle_top_m(world.level, from + way * ahead_m) + room_m - from.z, ahead_m));
        ahead_m *= 1.45;
    }
    return least_deg;
}

class AircraftController final : public Controller {
public:
    explicit AircraftController(double pace) : pace_(pace) {}

    void plan(const sim::World& world, const Aim& aim, const PathFinder& paths) override {
        aim_ = aim;
        stall_m_s_ = stall_speed_of(world);
        approach_ = approach_to(world, aim);
        approach_speed_m_s_ = approach_speed_m_s(world, aim, approach_);
        plan_leg(world);
        if (sim::is_glider(world)) {
            plan_soaring(world, paths);
        }
        plan_clearance(world);
        if (world.craft().landed_on != sim::in_flight) {
            count_ground_run(world);
        }
    }

    pack::Input steer(const sim::World& world, const Manoeuvre& manoeuvre) override {
        constexpr double firing_cone_deg = 10;
        constexpr double firing_range_share = 1.5;
        const sim::Craft& craft = world.craft();
        if (craft.landed_on != sim::in_flight) {
            return steer_on_runway(world, aim_);
        }
        aim_.follow(world);
        const double speed = airspeed_of(world);
        const glm::dvec3 wind =
            to_dvec3(craft.velocity) - to_dvec3(direction_of(craft.heading, craft.flight.climb)) * speed;
        const bool is_attacking = aim_.kind == Aim::Kind::Enemy && lift_ == nullptr;
        const pack::Weapon& gun = world.rules().ship.weapon;
        const FinalGuidance final = is_on_final() ? guide_down(world, aim_) : FinalGuidance{};
        const Aim next = is_on_final() ? Aim{.at = to_dvec3(craft.at) + final.track} : next_aim();
        const glm::dvec3 lead = lead_for(world, next, wind, speed + (is_attacking ? to_double(gun.speed) : 0));
        const double off_deg = degrees_to_turn(craft, lead);

        const bool flies_on = manoeuvre.stance == Manoeuvre::Stance::Coast ||
                              (must_fly_on_ && manoeuvre.stance == Manoeuvre::Stance::Usual);
        const double turn_deg = flies_on ? 0 : std::remainder(off_deg + manoeuvre.detour_deg, 360);
        const double climb_deg = is_on_final() ? final.climb_deg : climb_to_aim_deg(lead, off_deg);
        const bool fires = is_attacking && std::abs(off_deg) < firing_cone_deg &&
                           glm::length(lead) < firing_range_share * to_double(gun.range);
        return {.turn = turn_stick(world, turn_deg, final.most_bank_deg),
                .pitch = pitch_stick(world, manoeuvre, climb_deg, glm::length(lead)),
                .thrust = throttle_stick(world, manoeuvre),
                .buttons = fires ? pack::Input::fire_button : std::uint8_t{0}};
    }

    double distance_left() const override { return way_m_; }

private:
    bool is_on_final() const { return aim_.is_to_land() && approach_.is_lined_up && lift_ == nullptr; }

    Aim next_aim() const {
        if (lift_ != nullptr) {
            return {.at = way_round_lift_};
        }
        return aim_.way == glm::dvec3(0) ? aim_ : Aim{.at = approach_.next};
    }

    /// An aim inside the turning circle, or steeply above or below, is reached by flying on and coming back.
    void plan_leg(const sim::World& world) {
        constexpr double way_per_rise = 1.5;
        const glm::dvec3 offset = approach_.next - to_dvec3(world.craft().at);
        const double distance_m = glm::length(flat(offset));
        const double rise_m = std::abs(offset.z);
        if (is_on_final()) {
            must_fly_on_ = false;
            way_m_ = std::max(glm::dot(offset, aim_.way), 0.0) + std::abs(glm::dot(offset, right_of(aim_.way))) +
                     way_per_rise * rise_m;
            return;
        }
        const double turn_deg = std::abs(degrees_to_turn(world.craft(), offset));
        const double turn_sine = sine_of_degrees(turn_deg);
        const bool is_wide_turn = turn_deg > wide_turn_deg;
        const double room_m = 2 * turn_radius_m(world, airspeed_of(world)) *
                              (aim_.kind == Aim::Kind::Enemy && is_wide_turn ? attack_run_turns : turn_sine);
        must_fly_on_ =
            distance_m < room_m - aim_.radius || (is_wide_turn && distance_m < 2 * (rise_m - aim_.radius));

        const double usual_radius_m = turn_radius_m(world, to_double(world.rules().aircraft.cruise_speed));
        const double turning_m = must_fly_on_ ? usual_radius_m * (2 * std::numbers::pi + 1) - distance_m
                                              : usual_radius_m * (glm::radians(turn_deg) - turn_sine);
        way_m_ = distance_m + std::max(0.0, turning_m) + approach_.further_m + way_per_rise * rise_m;
    }

    /// A glider that lacks height goes to climb, and each metre that it lacks counts as a long way.
    void plan_soaring(const sim::World& world, const PathFinder& paths) {
        constexpr double way_per_shortfall = 40;
        const GlidePlan glide =
            plan_glide(world, approach_.next - glm::dvec3(0, 0, aim_.radius / 3), paths.lifts());
        lift_ = glide.lift;
        way_round_lift_ = lift_ != nullptr ? place_to_circle(world, *lift_) : glm::dvec3(0);
        spare_height_m_ = -glide.shortfall_m;
        must_fly_on_ = must_fly_on_ && lift_ == nullptr;
        way_m_ += way_per_shortfall * std::max(glide.shortfall_m, 0.0);
    }

    /// In a turn, the ground that matters is that just ahead, and that on the way to the aim.
    void plan_clearance(const sim::World& world) {
        constexpr double straight_ahead_deg = 12;
        constexpr double furthest_s = 28;
        constexpr double turning_s = 7;
        const sim::Craft& craft = world.craft();
        const double speed = airspeed_of(world);
        const glm::dvec3 offset = flat(next_aim().at - to_dvec3(craft.at));
        const double distance_m = glm::length(offset);
        const bool is_past_threshold = is_on_final() && glm::dot(offset, aim_.way) < 0;
        least_climb_deg_ =
            is_past_threshold
                ? -90
                : climb_to_clear_deg(world, offset, std::min(distance_m, furthest_s * speed), distance_m);
        const double off_track_deg =
            to_double((bearing_of(offset.x, -offset.y) - heading_of(craft.velocity)).in_degrees());
        if ((must_fly_on_ || std::abs(off_track_deg) > straight_ahead_deg) &&
            (!is_on_final() || distance_m >= turning_s * speed * 2)) {
            least_climb_deg_ =
                std::max(least_climb_deg_, climb_to_clear_deg(world, to_dvec3(craft.velocity), turning_s * speed,
                                                              std::numeric_limits<double>::max()));
        }
    }

    /// Slowing down on the runway that is the aim is progress, and so is gathering speed on any other.
    void count_ground_run(const sim::World& world) {
        constexpr double way_per_m_s = 10;
        const double speed = to_double(length(world.craft().velocity));
        const bool is_stopping = steer_on_runway(world, aim_).thrust < 0 && aim_.is_to_land() &&
                                 world.state_of(pack::level_section::touchdown).tick != 0;
        way_m_ = is_stopping ? speed : way_m_ + way_per_m_s * std::max(2 * stall_m_s_ - speed, 0.0);
    }

    /// While the aircraft has far to turn, the climb is spread over the way round.
    static double climb_to_aim_deg(glm::dvec3 lead, double off_deg) {
        constexpr double far_to_turn_deg = 45;
        constexpr double way_round_m = 2'000;
        return elevation_deg(
            lead.z, std::max(glm::length(flat(lead)), std::abs(off_deg) > far_to_turn_deg ? way_round_m : 0.0));
    }

    /// A slow aircraft answers the stick more quickly, so it is given less of it.
    std::int8_t turn_stick(const sim::World& world, double turn_deg, double most_bank_deg) const {
        constexpr double full_turn_deg_m_s = 1'040;
        const double speed = airspeed_of(world);
        const double most = std::min(usable_bank_deg(world, speed, stall_m_s_), most_bank_deg) /
                            to_double(sim::steepest_bank(world).in_degrees());
        return stick(std::clamp(turn_deg * speed / full_turn_deg_m_s, -most, most));
    }

    /// A glider leaves its speed to the trim, unless it must dive, pull up over the ground, or meet its aim.
    bool glides(const sim::World& world, const Manoeuvre& manoeuvre, double climb_deg, double distance_m) const {
        constexpr double must_dive_deg = -9;
        constexpr double homing_s = 8;
        const bool homes = lift_ == nullptr && (climb_deg < must_dive_deg || is_on_final() ||
                                                distance_m < homing_s * airspeed_of(world));
        return sim::is_glider(world) && !homes && least_climb_deg_ < -1 && manoeuvre.climb_deg == 0;
    }

    std::int8_t pitch_stick(const sim::World& world, const Manoeuvre& manoeuvre, double climb_deg,
                            double distance_m) const {
        constexpr double full_pitch_deg_m_s = 1'300;
        if (glides(world, manoeuvre, climb_deg, distance_m)) {
            return 0;
        }
        const double speed = airspeed_of(world);
        const double least_deg = manoeuvre.stance == Manoeuvre::Stance::Shoot ? -90 : least_climb_deg_;
        const double wanted_deg = std::max(lift_ != nullptr ? 0 : climb_deg, least_deg) + manoeuvre.climb_deg;

        // The slower the aircraft is, the less steeply it may climb. Near the stall it must lower its nose.
        const double most_deg =
            std::min(60 * (speed / stall_m_s_ - (sim::is_glider(world) ? 1.25 : 1.15)), 1.3 * steepest_climb_deg);
        const double off_deg = std::max(std::min(wanted_deg, most_deg), -steepest_climb_deg) -
                               to_double(world.craft().flight.climb.in_degrees());
        const std::int8_t pitch = stick(off_deg * speed / full_pitch_deg_m_s);
        return pitch == 0 && sim::is_glider(world) ? std::int8_t{1} : pitch; // At rest, the trim would take over.
    }

    /// The stick moves the throttle, which is wanted half open at the right speed. Past shut, it brakes.
    std::int8_t throttle_stick(const sim::World& world, const Manoeuvre& manoeuvre) const {
        constexpr double whole_throttle_m_s = 10;
        constexpr double stick_per_throttle = 4;
        const double cruise = to_double(world.rules().aircraft.cruise_speed);
        if (sim::is_glider(world)) {
            const double most_m_s = is_on_final() ? approach_speed_m_s_.value_or(1.3 * cruise) : 2 * cruise;
            return stick(spare_height_m_ > -10 ? std::min((most_m_s - airspeed_of(world)) / 2, 0.0) : 0);
        }
        const double usual_m_s = std::max(cruise * std::sqrt(pace_ * manoeuvre.pace) * 1.1, 1.5 * stall_m_s_);
        const double wanted_speed = std::min(usual_m_s, approach_speed_m_s_.value_or(usual_m_s));
        const double wanted_throttle =
            (wanted_speed - airspeed_of(world)) / whole_throttle_m_s + (is_on_final() ? 0.1 : 0.5);
        return stick(stick_per_throttle * (wanted_throttle - to_double(world.craft().throttle)));
    }

    double pace_;
    Aim aim_;
    Approach approach_;
    std::optional<double> approach_speed_m_s_;
    const Lift* lift_ = nullptr;
    glm::dvec3 way_round_lift_{};
    double spare_height_m_ = 0;
    double stall_m_s_ = 1;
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
