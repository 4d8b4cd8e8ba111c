#pragma once

#include "runtime/game/camera.h"
#include "runtime/game/effects.h"
#include "runtime/game/forecast.h"

namespace orrery::game {

/// How large sprites are drawn. A craft seldom fills its picture's corners, so it is drawn past its radius.
inline constexpr Scalar craft_size_per_radius = Scalar::ratio(5, 2);
inline constexpr Scalar aircraft_model_size_per_radius = Scalar::ratio(6, 5); ///< The camera is close behind it.
inline constexpr Scalar beacon_size_per_reach = Scalar::ratio(3, 4);

inline constexpr std::int32_t orbit_dots = 20;

/// Everything in the level but its ground, sea, sky and aircraft, which each target draws in its own way.
void draw_scene(DrawList& list, const sim::World& world, const Camera& camera, const Effects& effects,
                std::uint32_t ticks_shown, const Forecast::Path& path);

} // namespace orrery::game
