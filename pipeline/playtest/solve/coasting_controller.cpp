#include "pipeline/playtest/solve/coasting_controller.h"

#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/solve/fights.h"
#include "pipeline/playtest/solve/transfer.h"
#include "runtime/sim/forces.h"
#include "runtime/sim/prediction.h"

namespace orrery::solve {
namespace {

double full_thrust_px_s2(const sim::World& world) {
    return std::max(1.0, to_double(world.rules().ship.thrust) * to_double(world.value_of(pack::System::Engine)));
}

/// No burn if the ship can coast for a while. Otherwise one that widens a fall into an orbit, or stops a climb.
Transfer staying_aloft(const sim::World& world) {
    constexpr int strides = 35;
    constexpr double burn_px_s = 45;
    sim::Prediction prediction(world);
    Point last = world.craft().at;
    for (int stride = 0; stride < strides; ++stride) {
        const std::optional<Point> next = prediction.next();
        if (next) {
            last = *next;
            continue;
        }
        const auto unit = [](glm::dvec3 way) { return way / (glm::length(way) + 1e-9); };
        const glm::dvec3 velocity = to_dvec3(world.craft().velocity);
        const glm::dvec3 pull = to_dvec3(sim::forces_at(world, world.craft().at).pull);
        const bool falls = glm::length(to_dvec3(sim::forces_at(world, last).pull)) > glm::length(pull);
        const glm::dvec3 sideways = velocity - unit(pull) * glm::dot(velocity, unit(pull));
        return {burn_px_s * unit(falls ? unit(sideways) - 0.6 * unit(pull) : -velocity)};
    }
    return {};
}

/// Where no transfer will do, as on a pad or with a load in tow, it flies under power, slowly.
class CoastingController final : public Controller {
public:
    explicit CoastingController(double pace) : pace_(pace), powered_(ship_tactics.make_controller(0.6 * pace)) {}

    void plan(const sim::World& world, const Aim& aim, const PathFinder& paths) override {
        powered_->plan(world, aim, paths);
        aim_ = aim;
        is_planned_ = false;
    }

    pack::Input steer(const sim::World& world, const Manoeuvre& manoeuvre) override {
        using enum Manoeuvre::Stance;
        aim_.follow(world);
        if (manoeuvre.detour_deg != 0 || manoeuvre.stance != Usual || !can_coast(world)) {
            is_planned_ = false;
            return powered_->steer(world, manoeuvre);
        }
        const double range_px = to_double(world.rules().ship.weapon.range);
        if (!std::exchange(is_planned_, true)) {
            Aim target = aim_;
            target.radius += aim_.is_to_shoot() ? range_px : 0;
            transfer_ = aim_.is_to_shoot() && distance_to(world, aim_) < range_px
                            ? staying_aloft(world)
                            : find_transfer(world, target, haste_px_s2(world, pace_ * manoeuvre.pace));
        }
        if (const std::optional<pack::Input> braking = brake_to_land(world)) {
            return *braking;
        }
        return transfer_ ? make_burn(world) : powered_->steer(world, manoeuvre);
    }

    double distance_left() const override { return powered_->distance_left(); }

private:
    bool can_coast(const sim::World& world) const {
        return (aim_.kind == Aim::Kind::Place || aim_.kind == Aim::Kind::Landing || aim_.is_to_shoot()) &&
               world.craft().landed_on == sim::in_flight && sim::towed_cargo(world) == pack::none;
    }

    /// The speed that is worth burning to save a second. It falls with the fuel.
    static double haste_px_s2(const sim::World& world, double pace) {
        constexpr double plenty_s = 40;
        constexpr double most_share = 0.5; // Of the thrust.
        return full_thrust_px_s2(world) * pace * pace * most_share *
               std::min(1.0, (fuel_s_of(world) + 1) / plenty_s);
    }

    static pack::Input burn_towards(const sim::World& world, glm::dvec3 way, double throttle) {
        constexpr double cone_deg = 12;
        const double off_deg = degrees_to_turn(world.craft(), way);
        const double turn_deg = std::max(0.01, to_double(world.rules().ship.turn_per_tick.in_degrees()));
        return {.turn = stick(off_deg / turn_deg), .thrust = stick(std::abs(off_deg) < cone_deg ? throttle : 0)};
    }

    /// A ship that coasts is free to turn on whatever is near.
    pack::Input shoot(const sim::World& world) const {
        constexpr double cone_deg = 12;
        const std::optional<Aim> target = aim_.is_to_shoot() ? aim_ : nearest_target(world);
        if (!target) {
            return {};
        }
        const glm::dvec3 lead =
            lead_for(world, *target, to_dvec3(world.craft().velocity), to_double(world.rules().ship.weapon.speed));
        pack::Input input = burn_towards(world, lead, 0);
        input.buttons = std::abs(degrees_to_turn(world.craft(), lead)) < cone_deg ? pack::Input::fire_button : 0;
        return input;
    }

    /// A small burn waits while the aim is far off, as the path may yet come right.
    pack::Input make_burn(const sim::World& world) {
        constexpr double closing_per_s = 10;
        const double least_px_s = std::min(2 + transfer_->seconds, 6.0);
        const double size_px_s = glm::length(transfer_->burn);
        if (size_px_s < least_px_s) {
            return shoot(world);
        }
        const double thrust = full_thrust_px_s2(world);
        const pack::Input input = burn_towards(world, transfer_->burn, size_px_s * closing_per_s / thrust);
        transfer_->burn -= to_dvec3(direction_of(world.craft().heading)) *
                           (thrust * seconds_of(1) * to_double(sim::axis(input.thrust)));
        return input;
    }

    /// The ship turns its back on the planet, and brakes as late as is safe. Nothing until it is time to turn.
    std::optional<pack::Input> brake_to_land(const sim::World& world) const {
        constexpr double spare_share = 0.6; // Of the thrust that gravity leaves.
        constexpr double turning_s = 1;
        if (aim_.kind != Aim::Kind::Landing) {
            return std::nullopt;
        }
        const pack::Ship& ship = world.rules().ship;
        const glm::dvec3 down = aim_.at - to_dvec3(world.craft().at);
        const glm::dvec3 closing = to_dvec3(world.craft().velocity) - aim_.velocity;
        const double speed = glm::length(closing) + 1e-6;
        const double gap_px = std::max(0.0, glm::length(down) - aim_.radius - to_double(ship.radius));
        const Point ground = to_point(aim_.at - down * (aim_.radius / (glm::length(down) + 1e-6)));
        const double braking =
            spare_share *
            std::max(15.0, full_thrust_px_s2(world) - glm::length(to_dvec3(sim::forces_at(world, ground).pull)));
        const double touchdown = 0.55 * to_double(ship.landing_speed);
        const double miss_px = glm::length(glm::cross(down, closing)) / speed;
        if (gap_px > speed * speed / (2 * braking) + turning_s * speed || glm::dot(down, closing) < 0 ||
            miss_px > aim_.radius + gap_px / 4) {
            return std::nullopt;
        }
        const double safe_speed = std::sqrt(touchdown * touchdown + 2 * braking * gap_px);
        const glm::dvec3 wanted = glm::normalize(down) * std::min(speed, safe_speed) / 2.0;
        return burn_towards(world, wanted - closing, std::max(0.0, 0.6 + (speed - safe_speed) / 15));
    }

    double pace_;
    std::unique_ptr<Controller> powered_;
    Aim aim_;
    bool is_planned_ = false;
    std::optional<Transfer> transfer_; ///< Its burn is what is still to be made.
};

} // namespace

const Tactics& coasting_tactics() {
    static const Tactics tactics = [] {
        Tactics coasting = ship_tactics;
        coasting.replan_ticks = coasting.move_ticks;
        coasting.patience_ticks *= 2; // An orbit may lead away from the aim for a long time.
        coasting.make_controller = [](double pace) -> std::unique_ptr<Controller> {
            return std::make_unique<CoastingController>(pace);
        };
        return coasting;
    }();
    return tactics;
}

bool starts_short_of_fuel(const sim::World& start) {
    constexpr double short_s = 15;
    return start.level.is_orbit() && start.level.endless_fuel.empty() && fuel_s_of(start) < short_s;
}

} // namespace orrery::solve
