#pragma once

#include "runtime/player/controls.h"
#include "runtime/player/frame_renderer.h"
#include "runtime/player/mixer.h"

#include <chrono>

namespace orrery::player {

/// What the player wants of its host at the moment.
struct Requests {
    game::Rumble rumble;
    bool fullscreen = false;
    bool text_input = false; ///< Whether `TextEvent`s have a use.
    bool quit = false;
};

/// Plays a baked game one frame at a time, with no loop, thread, clock or window of its own. For each frame, a host
/// calls `handle` with the events, then `advance` and `draw`, and acts on the `requests`. A host pauses the game by
/// leaving out `advance`, and steps it by advancing one `tick_length`.
class Player {
public:
    using Duration = std::chrono::nanoseconds;
    static constexpr Duration tick_length = Duration(std::chrono::seconds(1)) / sim::ticks_per_second;

    /// After a longer stall than this, the game carries on from where it was and does not race to catch up.
    static constexpr int most_ticks_per_frame = 16;

    /// Null if the level or the replay cannot be loaded. `problems` outlives the player. No OpenGL is needed yet.
    static std::unique_ptr<Player> start(BakedGame game, Options options, Diagnostics& problems);

    explicit Player(std::unique_ptr<Session> session) : session_(std::move(session)), form_(*session_) {}

    void handle(const Event& event);

    /// Runs the ticks that fall due in `elapsed`, which is the time since the last call.
    void advance(Duration elapsed);

    /// Lets the loops of sound fade out. A host calls this as it pauses the game.
    void hush();

    /// No frame before then would differ from the last one, so a host may sleep for this long.
    Duration time_to_next_tick() const { return tick_length - unspent_time_; }

    /// Draws into the bound framebuffer.
    void draw(FrameRenderer& renderer, glm::ivec2 size_px) const { renderer.draw(*session_, size_px, &form_); }

    Requests requests() const;

    /// A host that has a sound device calls this before the first `advance`. Otherwise no sound is loaded and no
    /// track ever ends, so that a playlist stays where it is.
    void enable_sound() { mixer_.emplace(session_->game().folder()); }

    /// Reads the sounds afresh, after `Session::change_game`.
    void reload_sounds();

    /// Writes the next samples, left then right, at `mix_rate_hz`. Sound must be enabled. This function alone may
    /// be called from another thread.
    void mix_sound(std::span<float> samples) { mixer_->render(samples); }

    /// Saves what has not been saved. A host calls this after the last frame.
    void finish();

    Session& session() { return *session_; }

private:
    void tick();

    std::unique_ptr<Session> session_;
    FeedbackForm form_;
    Controls controls_;
    std::optional<Mixer> mixer_;
    Duration unspent_time_{}; ///< Less than a tick.
};

} // namespace orrery::player
