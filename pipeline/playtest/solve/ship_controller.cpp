#include "pipeline/playtest/solve/controller.h"
#include "runtime/sim/forces.h"
#include "runtime/sim/obstacles.h"
#include "runtime/things/cargo.h"

namespace orrery::solve {
namespace {

constexpr double response_per_s = 1.6; ///< How fast a wrong velocity is put right.
constexpr double least_burn_px_s2 = 8; ///< Less is not worth the turn.
constexpr double shortcut_share = 0.7; ///< A passage is used only if it cuts the way to this share.
constexpr double straight_approach_px = 140;
constexpr double stand_off_share = 0.6; ///< A share of the gun's range.

// The ship holds its aim on an enemy within the first share of the gun's range, and fires within the second.
constexpr double aiming_range_share = 0.9;
constexpr double shooting_range_share = 1.1;
constexpr double shooting_cone_deg = 12;
constexpr double burning_cone_deg = 25;

constexpr double braking_share = 0.7; ///< A share of the thrust left over after gravity.
constexpr double least_braking_px_s2 = 15;

/// With any load in tow.
double engine_px_s2(const sim::World& world) {
    const std::uint32_t towed = sim::towed_cargo(world);
    const double mass =
        1 + (towed != pack::none ? to_double(world.level[pack::level_section::cargoes][towed].mass) : 0);
    return to_double(world.rules().ship.thrust) * to_double(world.value_of(pack::System::Engine)) / mass;
}

double usual_ship_speed(const sim::World& world) {
    constexpr double braking_distance_px = 100;
    return std::sqrt(2 * braking_distance_px * std::max(1.0, engine_px_s2(world)));
}

glm::dvec3 pull_at(const sim::World& world, Point at) {
    return to_dvec3(sim::forces_at(world, at).pull);
}

class ShipController final : public Controller {
public:
    explicit ShipController(double pace) : pace_(pace) {}

    void plan(const sim::World& world, const Aim& aim, const PathFinder& paths) override {
        is_in_maze_ = paths.is_maze();
        const glm::dvec3 at = to_dvec3(world.craft().at);
        const double distance = glm::distance(aim.at, at) + 1e-6;
        const double short_by =
            aim.kind == Aim::Kind::Place || aim.kind == Aim::Kind::Hover ? aim.radius / 2 : aim.radius;
        const Point way = to_point((aim.at - at) * std::max(0.0, 1 - short_by / distance));
        aim_ = aim;
        range_px_ = to_double(world.rules().ship.weapon.range);
        // In a maze, the straight line is only trusted near the aim. Further off, it may scrape a wall or cross a
        // zone.
        const double trusted_px = aim.is_to_shoot() ? range_px_ : aim.radius + straight_approach_px;
        const bool is_clear = (!is_in_maze_ || distance < trusted_px) && is_way_clear(world, way);
        detour_ = is_clear && !paths.has_passages() ? std::nullopt : std::optional(paths.path_to(aim, at));
        const bool has_passage = detour_ && detour_->has_passage;
        const bool is_shortcut = has_passage && detour_->length < shortcut_share * distance;
        if (is_clear && !is_shortcut) {
            detour_.reset();
        }
        way_px_ = detour_ ? std::max(has_passage ? 0 : distance, detour_->length) : distance;
        if (aim.is_to_land() || is_to_stop() || is_in_maze_) {
            const Point where = detour_ && is_in_maze_ ? world.craft().at : world.craft().at + way;
            braking_px_s2_ = std::max(least_braking_px_s2,
                                      braking_share * (engine_px_s2(world) - glm::length(pull_at(world, where))));
        }
        left_px_ = aim.is_to_shoot() && !detour_ ? std::max(way_px_, stand_off_share * range_px_) : way_px_;
        if (is_in_maze_) {
            turn_on_breakable_wall(world);
        }
        can_shoot_ = aim_.is_to_shoot() && !detour_ &&
                     glm::distance(aim_.at, at) < aiming_range_share * range_px_ + aim_.radius && can_drift(world);
    }

    pack::Input steer(const sim::World& world, const Manoeuvre& manoeuvre) override {
        using enum Manoeuvre::Stance;
        const sim::Craft& ship = world.craft();
        aim_.follow(world);
        pack::Input input{.buttons = wants_tow_button(world) ? pack::Input::tow_button : std::uint8_t{0}};
        if (aim_.kind == Aim::Kind::Pad && ship.body_under() == aim_.body) {
            return input;
        }
        if (aim_.is_to_shoot()) {
            const glm::dvec3 lead =
                lead_for(world, aim_, to_dvec3(ship.velocity), to_double(world.rules().ship.weapon.speed));
            const double off_deg = degrees_to_turn(ship, lead);
            const bool fires = std::abs(off_deg) < shooting_cone_deg &&
                               glm::length(lead) < shooting_range_share * range_px_ + aim_.radius;
            input.buttons = fires ? pack::Input::fire_button : 0;
            if (manoeuvre.stance == Shoot || (manoeuvre.stance == Usual && can_shoot_)) {
                input.turn = turn_by(world, off_deg);
                return input;
            }
        }
        const glm::dvec3 burn = (wanted_velocity(world, manoeuvre) - to_dvec3(ship.velocity)) * response_per_s -
                                pull_at(world, ship.at);
        if (glm::length(burn) > least_burn_px_s2) {
            const double off_deg = degrees_to_turn(ship, burn);
            input.turn = turn_by(world, off_deg);
            const bool burns = std::abs(off_deg) < burning_cone_deg && manoeuvre.stance != Coast;
            input.thrust = stick(burns ? glm::length(burn) / engine_px_s2(world) : 0);
        }
        return input;
    }

    double distance_left() const override { return left_px_; }

private:
    static std::int8_t turn_by(const sim::World& world, double degrees) {
        return stick(degrees / std::max(0.01, to_double(world.rules().ship.turn_per_tick.in_degrees())));
    }

    bool is_to_stop() const { return aim_.kind == Aim::Kind::Hover || aim_.kind == Aim::Kind::Load; }

    bool wants_tow_button(const sim::World& world) const {
        if (aim_.kind != Aim::Kind::Load && !aim_.lets_go) {
            return false;
        }
        const sim::Towing& towing = world.state_of(pack::level_section::towing);
        return towing.button == sim::Towing::Button::Up &&
               (aim_.lets_go ? towing.cargo != pack::none
                             : towing.cargo == pack::none && things::cargo::nearest_in_reach(world) == aim_.index);
    }

    bool is_way_clear(const sim::World& world, Point way) const {
        constexpr double steepest_approach = 0.6; // The least cosine between the way in and a pad's up.
        const Length radius = world.rules().ship.radius;
        const Length width = aim_.is_to_shoot() ? Length{} : radius * Scalar::ratio(3, 2);
        const std::optional<sim::Contact> block =
            sim::first_scenery(world, sim::Sweep(world.craft().at, way), width);
        if (aim_.kind == Aim::Kind::Pad) {
            const glm::dvec3 out = to_dvec3(world.craft().at) - aim_.at;
            return glm::dot(out, aim_.up) > steepest_approach * glm::length(out) &&
                   (!block || glm::distance(to_dvec3(block->point), aim_.at) < 3 * to_double(radius));
        }
        return !block || (aim_.kind == Aim::Kind::Landing && block->with == pack::level_section::planets.tag &&
                          block->index == aim_.index);
    }

    /// The path leads through walls that can be shot to pieces. One that is in the way becomes the aim.
    void turn_on_breakable_wall(const sim::World& world) {
        const sim::Craft& ship = world.craft();
        const std::optional<sim::Contact> block =
            detour_ ? sim::first_scenery(world, sim::Sweep(ship.at, to_point(detour_->via) - ship.at),
                                         world.rules().ship.radius)
                    : std::nullopt;
        if (block && block->response == sim::Contact::Response::Slide &&
            world.level.bodies[block->index].hull != pack::none && range_px_ > 0) {
            aim_ = {.kind = Aim::Kind::Target,
                    .at = to_dvec3(block->point - scaled(block->normal, world.rules().ship.radius * 2))};
            detour_.reset();
        }
    }

    /// Whether the engine can stay off for long enough to shoot.
    static bool can_drift(const sim::World& world) {
        constexpr double seconds = 1.6;
        const sim::Craft& ship = world.craft();
        const glm::dvec3 fall =
            to_dvec3(ship.velocity) * seconds + pull_at(world, ship.at) * (seconds * seconds / 2);
        return ship.landed_on != sim::in_flight ||
               !sim::first_obstacle(world, sim::Sweep(ship.at, to_point(fall)), world.rules().ship.radius * 2);
    }

    /// The highest speed from which the ship can turn round, and slow to `last_speed` within `gap_px`.
    double stopping_speed(double gap_px, double last_speed) const {
        constexpr double turning_s = 0.9;
        const double turning = turning_s * braking_px_s2_;
        return last_speed + std::sqrt(turning * turning + 2 * braking_px_s2_ * std::max(0.0, gap_px)) - turning;
    }

    glm::dvec3 wanted_velocity(const sim::World& world, const Manoeuvre& manoeuvre) const {
        constexpr double detour_pace = 0.8;
        constexpr double backing_pace = 0.3;
        constexpr double touchdown_share = 0.55; // A share of the fastest safe landing speed.
        const pack::Ship& ship = world.rules().ship;
        const glm::dvec3 offset = (detour_ ? detour_->via : aim_.at) - to_dvec3(world.craft().at);
        const double distance = glm::length(offset) + 1e-6;
        const double gap_px = (detour_ ? way_px_ : distance) - aim_.radius - to_double(ship.radius);
        double speed = usual_ship_speed(world) * pace_ * aim_.pace * (detour_ ? detour_pace : 1);
        if (detour_ && is_in_maze_) {
            constexpr double cornering_share = 0.5; // Of the fastest harmless hit.
            speed = std::min(
                speed, pace_ * stopping_speed(detour_->free_px, cornering_share * to_double(ship.landing_speed)));
        }
        if (aim_.is_to_land()) {
            speed = std::min(speed, stopping_speed(gap_px, touchdown_share * to_double(ship.landing_speed)));
        } else if (is_to_stop()) {
            const double left_px = detour_ ? way_px_ : distance;
            speed = std::min({speed, stopping_speed(left_px, 0), left_px});
        } else if (aim_.kind != Aim::Kind::Place && !detour_ && manoeuvre.stance != Manoeuvre::Stance::Fly) {
            speed = std::clamp(gap_px - stand_off_share * range_px_, -backing_pace * speed, speed);
        }
        return rotated(offset / distance, manoeuvre.detour_deg) * speed * manoeuvre.pace +
               (detour_ ? glm::dvec3(0) : aim_.velocity);
    }

    double pace_;
    Aim aim_;
    std::optional<PathFinder::Path> detour_; ///< Nothing if the straight way is clear.
    double way_px_ = 0;
    double left_px_ = 0;
    double range_px_ = 0;
    double braking_px_s2_ = 0;
    bool is_in_maze_ = false;
    bool can_shoot_ = false;
};

constexpr std::int32_t ship_horizon_ticks = 180;

std::unique_ptr<Controller> make_ship_controller(double pace) {
    return std::make_unique<ShipController>(pace);
}

std::vector<Manoeuvre> ship_swerves(double side) {
    return {{.detour_deg = 60 * side, .pace = 0.5, .stance = Manoeuvre::Stance::Fly, .ticks = ship_horizon_ticks}};
}

} // namespace

constexpr Tactics ship_tactics{
    .move_ticks = 20,
    .replan_ticks = 10,
    .horizon_ticks = ship_horizon_ticks,
    .patience_ticks = 1'800,
    .least_back_ticks = 120,
    .objective_s = 5,
    .shields_weight = 1,
    .burns_fuel = true,
    .shoots_blind = false,
    .usual_speed = usual_ship_speed,
    .make_controller = make_ship_controller,
    .swerves = ship_swerves,
    .last_resort = {.pace = 0.5, .stance = Manoeuvre::Stance::Fly, .ticks = ship_horizon_ticks},
};

} // namespace orrery::solve
