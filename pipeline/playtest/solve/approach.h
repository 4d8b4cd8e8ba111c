#pragma once

#include "formats/pack/replay.h"
#include "pipeline/playtest/plan/aim.h"

#include <optional>

/// How an aircraft lines up for what must be met from one direction: a gate with a facing, or a runway.
namespace orrery::solve {

struct Approach {
    glm::dvec3 next{};        ///< The place to fly at now.
    double further_m = 0;     ///< From there to the aim.
    bool is_lined_up = false; ///< The aircraft can go straight in.
};

Approach approach_to(const sim::World& world, const Aim& aim);

/// The airspeed for this point of the way to a touchdown. Nothing while that is far off.
std::optional<double> approach_speed_m_s(const sim::World& world, const Aim& touchdown, const Approach& approach);

/// What holds an aircraft that is lined up to the centre line and the slope, and flares it.
struct FinalGuidance {
    glm::dvec3 track{}; ///< Over the ground.
    double climb_deg = 0;
    double most_bank_deg = 90;
};

FinalGuidance guide_down(const sim::World& world, const Aim& touchdown);

/// The controls for an aircraft on a runway. It stops if it has just landed on its aim, and otherwise takes off.
pack::Input steer_on_runway(const sim::World& world, const Aim& aim);

} // namespace orrery::solve
