#pragma once

#include "formats/base/palette.h"
#include "runtime/draw/scene_canvas.h"
#include "runtime/game/camera.h"
#include "runtime/game/effects.h"
#include "runtime/game/forecast.h"

namespace orrery::game {

/// The camera is close behind the aircraft, so the aircraft is drawn smaller than other craft.
inline constexpr Scalar aircraft_model_size_per_radius = Scalar::ratio(6, 5);

/// Returns false, and draws nothing, for a shot that is off the screen.
inline bool draw_shot_glow(const SceneCanvas& canvas, const sim::Shot& shot) {
    if (!canvas.is_near_screen(shot.at, Length::whole(20))) {
        return false;
    }
    canvas.add_glow(shot.at, Length::whole(34),
                    (shot.is_hostile != 0 ? colours::danger : colours::shields).with_alpha(190));
    return true;
}

/// Everything in the level but its ground, sea, sky and aircraft, which each target draws in its own way.
void draw_scene(DrawList& list, const sim::World& world, const Camera& camera, const Effects& effects,
                std::uint32_t ticks_shown, const Forecast::Path& path);

/// All of the scene but its backdrop.
void draw_objects(const SceneCanvas& canvas, const sim::World& world, const Camera& camera, const Effects& effects,
                  const Forecast::Path& path);

} // namespace orrery::game
