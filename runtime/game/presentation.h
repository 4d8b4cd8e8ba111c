#pragma once

#include "runtime/draw/scene_canvas.h"
#include "runtime/game/announcer.h"
#include "runtime/game/camera.h"
#include "runtime/game/effects.h"
#include "runtime/game/hud_layout.h"

#include <optional>

namespace orrery::game {

/// All that differs, in what the player sees and hears, between orbit and surface levels. Lengths are in the
/// level's unit.
struct Presentation {
    bool is_flat = false; ///< Seen from above, with one camera. Otherwise the level is a 3D world.
    std::int32_t units_per_px = 1;
    std::int32_t scanner_units_per_px = 1;
    std::int32_t boss_bar_range = 0;
    std::int32_t full_volume_range = 0;
    std::int32_t earshot = 0;
    std::int32_t wreck_radii = 1;            ///< The size of the craft's explosion.
    std::int32_t status_rows = 0;            ///< The rows of the status panel.
    std::uint32_t console_ticks_a_frame = 1; ///< The rate that the console is meant to hold.

    /// What the keys do, apart from the gun's and the tether's.
    std::array<Text, 2> controls_hint;

    /// One tick of the camera trailing after the craft. At a cut, such as a run's start, the camera has no lag.
    Camera (*follow)(Camera camera, const sim::World& world, bool is_cut) = nullptr;

    void (*draw_backdrop)(const SceneCanvas& canvas, const sim::World& world, const Camera& camera) = nullptr;
    void (*draw_shots)(const SceneCanvas& canvas, const sim::World& world) = nullptr;
    void (*draw_craft)(const SceneCanvas& canvas, const sim::World& world, const Camera& camera,
                       const Effects& effects) = nullptr;
    void (*draw_instruments)(DrawList& list, const sim::World& world, const HudLayout& layout, const Camera& camera,
                             std::optional<Point> goal) = nullptr;

    /// The most shapes that the four functions above and the predictor draw in one layer of a lean list.
    std::size_t (*most_shapes)(Layer layer) = nullptr;

    /// Empty if all is well.
    Text (*warning)(const sim::World& world) = nullptr;

    /// Adds the craft's loops, and tells the announcer what is amiss.
    void (*sound_craft)(const sim::World& world, SoundList& sounds, Announcer& announcer) = nullptr;
};

extern const Presentation orbit_presentation;
extern const Presentation surface_presentation;

inline const Presentation& presentation_of(const pack::LevelView& level) {
    return level.is_orbit() ? orbit_presentation : surface_presentation;
}

} // namespace orrery::game
