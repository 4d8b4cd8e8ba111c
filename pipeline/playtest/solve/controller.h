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
    virtual void plan(const sim::World& world, const Aim& aim) = 0;

    virtual pack::Input steer(const sim::World& world, const Manoeuvre& manoeuvre) = 0;

    /// As of the last `plan`, in the level's units. A turn counts for the distance that is flown in it.
    virtual double distance_left() const = 0;
};

/// In the level's units a second.
double usual_speed(const sim::World& world);

/// `pace` is a share of the usual speed. `paths` outlives the controller.
std::unique_ptr<Controller> make_ship_controller(const PathFinder& paths, double pace);
std::unique_ptr<Controller> make_aircraft_controller(double pace);

} // namespace orrery::solve
