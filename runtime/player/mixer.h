#pragma once

#include "runtime/game/sound_events.h"
#include "runtime/player/music_stream.h"
#include "runtime/player/sound_clips.h"

#include <mutex>

namespace orrery::player {

/// Turns sound events and music into samples, and knows no device. A host's sound device may call `render` from its
/// own thread, so that the music goes on while a level loads.
class Mixer {
public:
    /// `folder` is the bake's `desktop` folder.
    explicit Mixer(const fs::path& folder);

    void set_volumes(game::Volumes volumes);

    /// Takes the sounds of one tick. A loop that is not among them fades out.
    void play(std::span<const game::SoundEvent> events);

    /// Stops all sounds but the music, and reads each from its file again when it is next played.
    void reload_sounds();

    /// An empty id stops the music.
    void play_track(std::string_view id);

    /// True once for each track that has played to its end, or that could not be played.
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

        void set_volume_and_pan(const game::SoundEvent& event);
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

} // namespace orrery::player
