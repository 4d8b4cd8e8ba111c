#pragma once

#include "pipeline/playtest/solve/controls.h"
#include "pipeline/playtest/solve/way_map.h"

#include <memory>

namespace orrery::solve {

/// Works the controls towards an aim. It only sees what is near, and the search makes up for that.
class Helm {
public:
    virtual ~Helm() = default;

    /// Takes an aim and looks at the way to it. That is too slow to do on every tick.
    virtual void take_bearings(const sim::World& world, const Aim& aim) = 0;

    virtual pack::Input steer(const sim::World& world, const Manoeuvre& manoeuvre) = 0;

    /// As of the last bearings, in the level's units. A turn counts for the way that it takes.
    virtual double way_left() const = 0;
};

/// In the level's units a second.
double usual_speed(const sim::World& world);

/// `pace` is a share of the usual speed. `ways` outlives the helm.
std::unique_ptr<Helm> make_ship_helm(const WayMap& ways, double pace);
std::unique_ptr<Helm> make_aircraft_helm(double pace);

} // namespace orrery::solve
