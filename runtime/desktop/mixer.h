#pragma once

#include "runtime/desktop/music_stream.h"
#include "runtime/desktop/sound_clips.h"
#include "runtime/game/sound_events.h"

#include <mutex>

namespace orrery::desktop {

/// Turns sound events and music into samples, and knows no device. `render` may run on a thread of its own.
/// The other functions are those of `Speakers`.
class Mixer {
public:
    explicit Mixer(const fs::path& folder);

    void set_volumes(game::Volumes volumes);
    void play(std::span<const game::SoundEvent> events);
    void play_track(std::string_view id);
    bool take_track_end();

    /// Writes the next samples, left then right, at `mix_rate_hz`. None passes full scale.
    void render(std::span<float> samples);

private:
    using Kind = game::SoundEvent::Kind;

    /// A gain that moves steadily to its target, since a jump would click.
    struct Fader {
        float gain = 0;
        float target = 0;

        /// Moves on a frame, at a pace that would take `full_s` from 0 to 1.
        float next(float full_s);
    };

    struct Channel {
        const SoundClip* clip = nullptr;
        Kind kind = Kind::Effect;
        std::size_t frame = 0;
        std::array<Fader, 2> sides{};

        void aim(const game::SoundEvent& event);
        void fade_out() { sides[0].target = sides[1].target = 0; }
        bool is_fading_out() const { return sides[0].target + sides[1].target == 0; }
        bool is_over() const;
        void add_to(std::span<float> samples);
    };

    struct Track {
        std::unique_ptr<MusicStream> stream;
        Fader fader{1, 1};
    };

    void start(const game::SoundEvent& event, const SoundClip& clip);
    void add_track(Track& track, std::span<float> samples);
    void render_block(std::span<float> samples);

    fs::path folder_;
    SoundClips clips_;

    std::mutex mutex_;              ///< Guards all that follows.
    std::vector<Channel> channels_; ///< Effects and loops, the oldest first.
    std::vector<Channel> voices_;   ///< The first is heard, and the others wait.
    Track track_;
    Track leaving_track_;
    bool has_track_ended_ = false;
    bool has_rendered_ = false;
    Fader effects_volume_;
    Fader voice_volume_;
    Fader music_volume_;
    Fader ducking_{1, 1};
    float limiter_gain_ = 1;
};

} // namespace orrery::desktop
