#include "pipeline/playtest/solve/soaring.h"

#include "pipeline/playtest/solve/airmanship.h"
#include "runtime/sim/currents.h"
#include "runtime/sim/wind.h"
#include "runtime/things/things.h"

namespace orrery::solve {
namespace {

constexpr double glide_clearance_m = 50;
constexpr double circling_sink_factor = 1.5;

double rise_m_s(const sim::World& world, glm::dvec3 place) {
    sim::Forces zones;
    things::add_forces(world, to_point(place), zones);
    return to_double(sim::current_at(world.level, world.weather.air, world.currents, to_point(place)).rise +
                     zones.updraught);
}

/// The climb over one place, from the first height at which it has one. It is 0 if there is none.
Lift lift_over(const sim::World& world, glm::dvec3 place, double sink_m_s) {
    constexpr double step_m = 60;
    constexpr double least_climb_m_s = 0.4;
    constexpr int most_steps_to_foot = 12;
    constexpr int most_steps = 60;
    place.z = obstacle_top_m(world.level, place) + glide_clearance_m;
    Lift lift;
    int steps_in_lift = 0;
    for (int step = 0; step < (steps_in_lift > 0 ? most_steps : most_steps_to_foot); ++step) {
        place.z += step_m;
        if (const double climb_m_s = rise_m_s(world, place) - sink_m_s; climb_m_s >= least_climb_m_s) {
            lift.foot = steps_in_lift++ == 0 ? place - glm::dvec3(0, 0, step_m) : lift.foot;
            lift.top_m = place.z;
            lift.climb_m_s += (climb_m_s - lift.climb_m_s) / steps_in_lift;
        } else if (steps_in_lift > 0) {
            break;
        }
    }
    return lift;
}

/// Height lost on the way between places, in the steady wind and with a margin.
class Glide {
public:
    explicit Glide(const sim::World& world)
        : level_(world.level),
          wind_(to_dvec3(sim::steady_wind(world.weather.air))),
          speed_m_s_(to_double(world.rules().aircraft.cruise_speed)),
          sink_m_s_(1.25 * speed_m_s_ / glide_ratio_of(world)) {}

    double seconds(glm::dvec3 from, glm::dvec3 to) const {
        const double distance_m = std::max(glm::length(flat(to - from)), 1.0);
        const glm::dvec3 way = flat(to - from) / distance_m;
        const double across = glm::dot(wind_, right_of(way));
        const double ahead = std::sqrt(std::max(speed_m_s_ * speed_m_s_ - across * across, 0.0));
        return distance_m / std::max(ahead + glm::dot(wind_, way), speed_m_s_ / 10);
    }

    double loss_m(glm::dvec3 from, glm::dvec3 to) const { return seconds(from, to) * sink_m_s_; }

    /// The altitude over `from` that clears the ground all the way to `to`.
    double altitude_needed_m(glm::dvec3 from, glm::dvec3 to) const {
        const int steps = std::min(static_cast<int>(glm::length(flat(to - from)) / 250), 24);
        const double whole_loss_m = loss_m(from, to);
        double needed_m = to.z + whole_loss_m;
        for (int step = 1; step < steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            needed_m = std::max(needed_m, obstacle_top_m(level_, glm::mix(from, to, share)) + glide_clearance_m +
                                              share * whole_loss_m);
        }
        return needed_m;
    }

private:
    const pack::LevelView& level_;
    glm::dvec3 wind_;
    double speed_m_s_;
    double sink_m_s_;
};

} // namespace

std::vector<Lift> find_lifts(const sim::World& world) {
    constexpr int most_blocks_a_side = 48;
    constexpr int tries_a_side = 5;
    if (!sim::is_glider(world)) {
        return {};
    }
    const glm::dvec2 size_m(to_double(world.rules().width), to_double(world.rules().height));
    const double block_m = std::max(600.0, std::max(size_m.x, size_m.y) / most_blocks_a_side);
    const double sink_m_s =
        circling_sink_factor * to_double(world.rules().aircraft.cruise_speed) / glide_ratio_of(world);
    const glm::ivec2 blocks(glm::ceil(size_m / block_m));
    std::vector<Lift> lifts;
    for (int block = 0; block < blocks.x * blocks.y; ++block) {
        Lift best;
        for (int each = 0; each < tries_a_side * tries_a_side; ++each) {
            const glm::ivec2 corner(block % blocks.x, block / blocks.x);
            const glm::ivec2 inside(each % tries_a_side, each / tries_a_side);
            const glm::dvec2 place =
                (glm::dvec2(corner) + (glm::dvec2(inside) + 0.5) / double{tries_a_side}) * block_m;
            const Lift lift = lift_over(world, {place, 0}, sink_m_s);
            best = lift.climb_m_s * (lift.top_m - lift.foot.z) > best.climb_m_s * (best.top_m - best.foot.z) ? lift
                                                                                                             : best;
        }
        if (best.climb_m_s > 0) {
            lifts.push_back(best);
        }
    }
    return lifts;
}

/// From afar the glider flies at the core. The nearer it is, the more it keeps the core to one side.
glm::dvec3 place_to_circle(const sim::World& world, const Lift& lift) {
    constexpr double turning_in_radii = 1.5;
    const glm::dvec3 from = to_dvec3(world.craft().at);
    const glm::dvec3 to_core = flat(lift.foot - from) + glm::dvec3(1e-6, 0, 0);
    const double radius_m = turn_radius_m(world, airspeed_of(world));
    const double aside_deg = 90 * std::max(turning_in_radii - glm::length(to_core) / radius_m, 0.0);
    const glm::dvec3 way =
        rotated(glm::normalize(to_core), degrees_to_turn(world.craft(), to_core) > 0 ? -aside_deg : aside_deg);
    return from + way * std::max(glm::length(to_core), 2 * radius_m);
}

/// Of the lifts within reach that would leave the glider better off, it takes the one that gets it to its aim
/// soonest.
GlidePlan plan_glide(const sim::World& world, glm::dvec3 to, std::span<const Lift> lifts) {
    constexpr double least_gain_m = 30;
    constexpr double later_climb_m_s = 0.8; // What is hoped for from lift that is still to be found.
    constexpr double circling_m = 300;
    constexpr double reserve_m = 40; // A glider that is in lift takes this much more than it needs.
    const Glide glide(world);
    const glm::dvec3 from = to_dvec3(world.craft().at);
    GlidePlan plan{glide.altitude_needed_m(from, to) - from.z};
    if (plan.shortfall_m < -reserve_m) {
        return plan;
    }
    double least_s = std::numeric_limits<double>::max();
    for (const Lift& lift : lifts) {
        const bool is_here = glm::length(flat(lift.foot - from)) < circling_m;
        const double arrival_m = from.z - (is_here ? 0 : glide.loss_m(from, lift.foot));
        const double flying_s = (is_here ? 0 : glide.seconds(from, lift.foot)) + glide.seconds(lift.foot, to);
        const bool is_of_use =
            is_here ? arrival_m < lift.top_m
                    : plan.shortfall_m > 0 && arrival_m >= lift.foot.z && arrival_m < lift.top_m - least_gain_m;
        if (!is_of_use || flying_s >= least_s) {
            continue;
        }
        const double needed_m = glide.altitude_needed_m(lift.foot, to);
        const double lack_m = std::max(needed_m - lift.top_m, 0.0);
        const double seconds =
            flying_s + std::max(needed_m - lack_m - arrival_m, 0.0) / lift.climb_m_s + lack_m / later_climb_m_s;
        if (seconds < least_s &&
            (is_here || (lack_m < plan.shortfall_m && glide.altitude_needed_m(from, lift.foot) <= from.z))) {
            least_s = seconds;
            plan.lift = &lift;
        }
    }
    return plan;
}

} // namespace orrery::solve
