#include "pipeline/playtest/solve/transfer.h"

#include "runtime/sim/forces.h"
#include "runtime/sim/obstacles.h"
#include "runtime/sim/orbits.h"

namespace orrery::solve {
namespace {

constexpr double nudge_px_s = 2; ///< Between the path and each of its two neighbours.

/// Follows a coasting ship, and two that set off a little faster along x and along y.
class CoastingPaths {
public:
    CoastingPaths(const sim::World& world, glm::dvec2 burn) : world_(world), first_tick_(world.state->tick) {
        std::ranges::copy(world.moving_planets, planets_.begin());
        world_.moving_planets = std::span(planets_).first(world.moving_planets.size());
        Mote ship{to_dvec3(world.craft().at), glm::dvec2(to_dvec3(world.craft().velocity)) + burn};
        feel(ship);
        ship.velocity += ship.pull * seconds_of(0.5); // The simulation adds a tick's pull before it moves.
        motes_.fill(ship);
        motes_[1].velocity.x += nudge_px_s;
        motes_[2].velocity.y += nudge_px_s;
    }
    CoastingPaths(const CoastingPaths&) = delete;

    /// Takes a leapfrog step, which is longer where the pull is weak. Returns what the ship meets in it.
    std::optional<sim::Contact> advance() {
        constexpr double margin = 2.2; // Of the ship's radius.
        const double pull = glm::length(motes_[0].pull);
        const std::uint32_t ticks = pull < 10 ? 24 : pull < 40 ? 12 : 6;
        const Point from = to_point(glm::dvec3(at(), 0));
        stride_s_ = seconds_of(ticks);
        world_.ticks_ahead += ticks;
        sim::place_planets(world_.level, first_tick_ + world_.ticks_ahead, world_.moving_planets);
        for (Mote& mote : motes_) {
            mote.velocity += mote.pull * (stride_s_ / 2);
            mote.at += mote.velocity * stride_s_;
            feel(mote);
            mote.velocity += mote.pull * (stride_s_ / 2);
        }
        return sim::first_scenery(world_, sim::Sweep(from, to_point(glm::dvec3(at(), 0)) - from),
                                  world_.rules().ship.radius * to_fixed<Scalar>(margin));
    }

    glm::dvec2 at() const { return motes_[0].at; }
    glm::dvec2 velocity() const { return motes_[0].velocity; }
    double seconds() const { return seconds_of(world_.ticks_ahead); }
    double stride_s() const { return stride_s_; }

    bool is_inside() const {
        Point place = to_point(glm::dvec3(at(), 0));
        const Point before = place;
        Velocity unused;
        sim::keep_inside(world_.rules(), place, unused);
        return place == before;
    }

    /// Only a planet's motion is foreseen.
    std::pair<glm::dvec2, glm::dvec2> place_and_velocity_of(const Aim& aim) const {
        const sim::MovingPlanet* const moving =
            aim.kind == Aim::Kind::Landing ? world_.motion_of(aim.index) : nullptr;
        if (moving == nullptr) {
            return {aim.at, glm::dvec2(0)};
        }
        return {to_dvec3(moving->at), to_dvec3(moving->step) / stride_s_};
    }

    /// The change to the burn that would move the ship by `shift` now. Nothing where the paths have crossed.
    std::optional<glm::dvec2> burn_for(glm::dvec2 shift) const {
        const glm::dmat2 spread((motes_[1].at - at()) / nudge_px_s, (motes_[2].at - at()) / nudge_px_s);
        return std::abs(glm::determinant(spread)) > 1e-4 ? std::optional(glm::inverse(spread) * shift)
                                                         : std::nullopt;
    }

private:
    struct Mote {
        glm::dvec2 at{};
        glm::dvec2 velocity{};
        glm::dvec2 pull{};
    };

    void feel(Mote& mote) const {
        const sim::Forces forces = sim::forces_at(world_, to_point(glm::dvec3(mote.at, 0)));
        mote.pull = glm::dvec2(to_dvec3(forces.pull)) -
                    mote.velocity * (to_double(forces.drag_per_tick) * sim::ticks_per_second);
    }

    sim::World world_; ///< A copy, whose moving planets are `planets_`.
    std::array<sim::MovingPlanet, pack::most_orbits> planets_{};
    std::uint32_t first_tick_;
    std::array<Mote, 3> motes_;
    double stride_s_ = 0;
};

struct Correction {
    glm::dvec2 change{};
    double seconds = 0;
    double cost_px_s = std::numeric_limits<double>::max();
};

/// Looks along the path that follows `burn` for the moment at which the aim is cheapest to meet.
Correction best_correction(const sim::World& world, const Aim& aim, glm::dvec2 burn, double haste_px_s2) {
    constexpr double longest_coast_s = 30;
    constexpr double aimed_share = 0.5; // Of the aim's radius.
    constexpr double doubt = 0.15;      // A change is only an estimate, so it counts for more than its size.
    const bool lands = aim.kind == Aim::Kind::Landing;
    Correction best;
    for (CoastingPaths paths(world, burn); paths.seconds() < longest_coast_s &&
                                           haste_px_s2 * paths.seconds() < best.cost_px_s && paths.is_inside();) {
        const std::optional<sim::Contact> block = paths.advance();
        const bool has_arrived =
            lands && block && block->with == pack::level_section::planets.tag && block->index == aim.index;
        if (block && !has_arrived) {
            break;
        }
        const auto [place, velocity] = paths.place_and_velocity_of(aim);
        const glm::dvec2 closing = paths.velocity() - velocity;
        glm::dvec2 miss = place - paths.at();
        const double early_s = glm::dot(miss, closing) / (glm::dot(closing, closing) + 1e-9);
        const double reach_s = has_arrived ? longest_coast_s : paths.stride_s() / 2;
        miss -= closing * std::clamp(early_s, -reach_s, reach_s);
        miss *= std::max(0.0, 1 - (has_arrived ? 0.8 : aimed_share) * aim.radius / (glm::length(miss) + 1e-9));
        if (const std::optional<glm::dvec2> change = paths.burn_for(miss)) {
            const double cost_px_s = glm::length(burn + *change) + doubt * glm::length(*change) +
                                     (lands ? glm::length(closing + *change) : 0) + haste_px_s2 * paths.seconds();
            best = cost_px_s < best.cost_px_s ? Correction{*change, paths.seconds(), cost_px_s} : best;
        }
        if (has_arrived) {
            break;
        }
    }
    return best;
}

} // namespace

std::optional<Transfer> find_transfer(const sim::World& world, const Aim& aim, double haste_px_s2) {
    constexpr int most_rounds = 6;
    constexpr double settled_px_s = 10;
    constexpr double most_change_px_s = 120;
    glm::dvec2 burn{};
    for (int round = 0; round < most_rounds; ++round) {
        const Correction correction = best_correction(world, aim, burn, haste_px_s2);
        const double size = glm::length(correction.change);
        if (correction.seconds == 0) {
            break;
        }
        if (size < settled_px_s) {
            return Transfer{glm::dvec3(burn + correction.change, 0), correction.seconds};
        }
        burn += correction.change * std::min(1.0, most_change_px_s / size);
    }
    return std::nullopt;
}

} // namespace orrery::solve
