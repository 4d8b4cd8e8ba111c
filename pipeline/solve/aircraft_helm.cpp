#include "pipeline/solve/helm.h"
#include "runtime/sim/ground.h"

#include <numbers>

namespace orrery::solve {
namespace {

constexpr double turning_m_s2 = 21; ///< What a full bank gives, less the time that it takes to roll.
constexpr double clearance_m = 70;
constexpr double steepest_climb_deg = 32;

class AircraftHelm final : public Helm {
public:
    explicit AircraftHelm(double pace) : pace_(pace) {}

    void take_bearings(const sim::World& world, const Aim& aim) override {
        const sim::Craft& craft = world.craft();
        const glm::dvec3 offset = aim.at - to_dvec3(craft.at);
        const double distance = glm::length(glm::dvec2(offset));
        const double speed = to_double(craft.flight.airspeed);
        const double turn_radius = speed * speed / turning_m_s2;
        const double turn_deg = std::abs(degrees_to_turn(craft, offset));
        const double turn_sine = sine_of_degrees(turn_deg);
        aim_ = aim;

        // What is inside its turn, or steeply above or below, can only be reached by flying on and coming back.
        const double room = 2 * turn_radius * (aim.kind == Aim::Kind::Enemy && turn_deg > 60 ? 1.2 : turn_sine);
        must_fly_on_ =
            distance < room - aim.radius || (turn_deg > 60 && distance < 2 * (std::abs(offset.z) - aim.radius));
        const double usual_radius = usual_speed(world) * usual_speed(world) / turning_m_s2;
        const double turning_m = must_fly_on_ ? usual_radius * (2 * std::numbers::pi + 1) - distance
                                              : usual_radius * (glm::radians(turn_deg) - turn_sine);
        way_m_ = distance + std::max(0.0, turning_m) + 1.5 * std::abs(offset.z);
        least_climb_deg_ =
            climb_to_clear_ground(world, turn_deg < 15 ? distance : std::numeric_limits<double>::max());
    }

    pack::Input steer(const sim::World& world, const Manoeuvre& manoeuvre) override {
        const sim::Craft& craft = world.craft();
        aim_.follow(world);
        const double speed = to_double(craft.flight.airspeed);
        const glm::dvec3 wind =
            to_dvec3(craft.velocity) - to_dvec3(direction_of(craft.heading, craft.flight.climb)) * speed;
        const bool is_attacking = aim_.kind == Aim::Kind::Enemy;
        const pack::Weapon& gun = world.rules().ship.weapon;
        const glm::dvec3 lead = lead_for(world, aim_, wind, speed + (is_attacking ? to_double(gun.speed) : 0));
        const double off_deg = degrees_to_turn(craft, lead);

        double climb_deg =
            elevation_deg(lead.z, std::max(glm::length(glm::dvec2(lead)), std::abs(off_deg) > 45 ? 2'000.0 : 0.0));
        climb_deg = std::max(climb_deg, manoeuvre.stance == Manoeuvre::Stance::Shoot ? -90 : least_climb_deg_) +
                    manoeuvre.climb_deg;
        const double spare_speed = speed / usual_speed(world) - 0.5;
        climb_deg =
            std::clamp(climb_deg, -steepest_climb_deg, steepest_climb_deg * std::clamp(4 * spare_speed, 0.1, 1.3));

        const bool flies_on = manoeuvre.stance == Manoeuvre::Stance::Coast ||
                              (must_fly_on_ && manoeuvre.stance == Manoeuvre::Stance::Usual);
        const double wanted_speed = usual_speed(world) * std::sqrt(pace_ * manoeuvre.pace) * 1.1;
        return {.turn = stick(flies_on ? 0 : std::remainder(off_deg + manoeuvre.detour_deg, 360) / 8),
                .pitch = stick((climb_deg - to_double(craft.flight.climb.in_degrees())) / 10),
                .thrust = stick(4 * ((wanted_speed - speed) / 10 + 0.5 - to_double(craft.throttle))),
                .buttons = is_attacking && std::abs(off_deg) < 10 && glm::length(lead) < 1.5 * to_double(gun.range)
                               ? pack::Input::fire_button
                               : std::uint8_t{0}};
    }

    double way_left() const override { return way_m_; }

private:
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

} // namespace

std::unique_ptr<Helm> make_aircraft_helm(double pace) {
    return std::make_unique<AircraftHelm>(pace);
}

} // namespace orrery::solve
