#pragma once

#include "pipeline/playtest/solve/path_finder.h"
#include "pipeline/playtest/solve/steering.h"

#include <memory>

namespace orrery::solve {

/// Steers a craft towards an aim. A controller sees only what is near, and the search makes up for that.
class Controller {
public:
    virtual ~Controller() = default;

    /// Sets the aim and works out the path to it, which is too slow to do on every tick.
    virtual void plan(const sim::World& world, const Aim& aim, const PathFinder& paths) = 0;

    virtual pack::Input steer(const sim::World& world, const Manoeuvre& manoeuvre) = 0;

    /// As of the last `plan`, in the level's units. A turn counts for the distance that is flown in it.
    virtual double distance_left() const = 0;
};

/// All that differs, for the autopilot, between the ship and the aircraft.
struct Tactics {
    std::int32_t move_ticks = 0;   ///< Between choices.
    std::int32_t replan_ticks = 0; ///< Between calls of `Controller::plan`. A divisor of `move_ticks`.
    std::int32_t horizon_ticks = 0;
    std::size_t patience_ticks = 0;   ///< How long an attempt goes on with no progress.
    std::size_t least_back_ticks = 0; ///< How far a new attempt goes back from the best one.
    double objective_s = 0;           ///< What ending an objective is worth. The craft may then have to turn round.
    double shields_weight = 0;
    bool burns_fuel = false;
    bool shoots_blind = false; ///< The craft tries shooting even with no target near.

    /// In the level's units a second.
    double (*usual_speed)(const sim::World& world) = nullptr;

    /// `pace` is a share of the usual speed.
    std::unique_ptr<Controller> (*make_controller)(double pace) = nullptr;

    /// The manoeuvres that only this craft has. `side` is 1 for the right, and -1 for the left.
    std::vector<Manoeuvre> (*swerves)(double side) = nullptr;
    Manoeuvre last_resort;
};

extern const Tactics ship_tactics;
extern const Tactics aircraft_tactics;

inline const Tactics& tactics_for(const pack::LevelView& level) {
    return level.is_orbit() ? ship_tactics : aircraft_tactics;
}

} // namespace orrery::solve
