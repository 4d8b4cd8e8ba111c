#pragma once

#include "runtime/game/camera.h"
#include "runtime/game/cue_queue.h"
#include "runtime/game/effects.h"
#include "runtime/game/forecast.h"
#include "runtime/game/hud_layout.h"
#include "runtime/game/rumble.h"
#include "runtime/game/shown_text.h"
#include "runtime/sim/simulation.h"

namespace orrery::game {

/// One run of one level: the simulation, and all that shows it.
class Play {
public:
    /// Enough for any frame of `level`, on a screen up to four times as wide as it is high.
    static std::size_t shape_capacity(const pack::LevelView& level);

    static std::size_t memory_words(const pack::LevelView& level);

    /// `memory` has at least `memory_words` words. The memory and the level's bytes must outlive the run.
    Play(const pack::LevelView& level, const pack::StartConditions& start, std::span<std::uint32_t> memory);

    /// Explosions go on after the run has ended.
    void tick(pack::Input input);

    /// The language of the messages that begin from now on.
    void set_words(const pack::Words& words) { cues_.set_words(words); }

    void switch_camera(CameraMode mode) { camera_ = switched(camera_, mode, simulation_.world()); }
    void steer_camera(const CameraInput& input) { camera_ = steered(camera_, input, simulation_.world().level); }

    /// Call after a snapshot has been copied into a new run's memory.
    void resume(const Camera& camera) {
        camera_ = camera;
        ticks_shown_ = simulation_.state().tick;
    }

    /// Takes over the camera and the sparks of a run in another bake of the level.
    void carry_on_from(const Play& earlier) {
        camera_ = earlier.camera_;
        effects_ = earlier.effects_;
        ticks_shown_ = earlier.ticks_shown_;
    }

    /// `next_help` says how to go on from the end of the run. With none, no banner is drawn there.
    void draw(DrawList& list, std::string_view next_help) const;

    const sim::Simulation& simulation() const { return simulation_; }
    const Camera& camera() const { return camera_; }
    /// How many times the craft has jumped so far that the camera was put in place afresh.
    std::uint32_t camera_cuts() const { return camera_cuts_; }
    const Effects& effects() const { return effects_; }
    const CueQueue& cues() const { return cues_; }
    /// The values in a cue's message, as they were at the end of the tick in which it came.
    Inserts inserts_of(const CueQueue::Page& page) const {
        return {simulation_.world(), page.source, kept_values_};
    }
    const HudLayout& hud_layout(const DrawList& list) const {
        return list.is_lean() ? compact_layout_ : full_layout_;
    }
    Rumble rumble() const { return rumble_; }
    /// Keeps counting after the run has ended, so that the waves and the rain go on.
    std::uint32_t ticks_shown() const { return ticks_shown_; }

    /// A lean list shows the latest path that these calls have finished. See `Forecast::advance`.
    bool advance_forecast() { return forecast_.advance(simulation_.world()); }

private:
    void keep_values_of_cues();

    sim::Simulation simulation_;
    Camera camera_;
    CueQueue cues_;
    std::span<std::uint32_t> kept_values_;
    HudLayout full_layout_{simulation_.world(), full_hud};
    HudLayout compact_layout_{simulation_.world(), compact_hud};
    Effects effects_;
    Forecast forecast_;
    Rumble rumble_;
    std::uint32_t ticks_shown_ = 0;
    std::uint32_t camera_cuts_ = 0;
};

} // namespace orrery::game
