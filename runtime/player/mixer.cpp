#include "runtime/player/mixer.h"

#include "formats/baked/layout.h"
#include "formats/platform/text_path.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace orrery::player {
namespace {

constexpr std::size_t most_effects = 24;
constexpr std::size_t most_voices = 3;
constexpr std::size_t mix_block_samples = 512;

constexpr float channel_fade_s = 0.08F;
constexpr float volume_fade_s = 0.05F;
constexpr float track_fade_s = 0.6F;
constexpr float ducking_fade_s = 0.3F;
constexpr float ducked_gain = 0.35F;
constexpr float limiter_ceiling = 0.98F;
constexpr float limiter_release_s = 0.25F;

using MixBlock = std::array<float, mix_block_samples>;

/// Squared, so that the steps sound about even.
float gain_of_step(std::uint8_t step) {
    const float share = static_cast<float>(std::min(step, game::full_volume_step)) / game::full_volume_step;
    return share * share;
}

} // namespace

float Mixer::Fader::next(float full_s) {
    const float step = 1 / (full_s * mix_rate_hz);
    return gain = std::clamp(target, gain - step, gain + step);
}

void Mixer::Channel::set_volume_and_pan(const game::SoundEvent& event) {
    const float volume = static_cast<float>(event.volume) / 255;
    const float pan = std::max(static_cast<float>(event.pan) / 127, -1.0F);
    // The power is the same at any pan.
    sides[0].target = volume * std::sqrt(1 - pan);
    sides[1].target = volume * std::sqrt(1 + pan);
}

bool Mixer::Channel::is_over() const {
    const bool has_faded = is_fading_out() && sides[0].gain + sides[1].gain == 0;
    return has_faded || (kind != Kind::Loop && frame == clip->samples.size());
}

void Mixer::Channel::add_to(std::span<float> samples) {
    constexpr float full_scale = 32'768;
    for (std::size_t index = 0; index < samples.size(); index += 2) {
        if (kind == Kind::Loop && frame == clip->loop_end) {
            frame = clip->loop_first;
        } else if (frame == clip->samples.size()) {
            return;
        }
        const float sample = static_cast<float>(clip->samples[frame++]) / full_scale;
        samples[index] += sample * sides[0].next(channel_fade_s);
        samples[index + 1] += sample * sides[1].next(channel_fade_s);
    }
}

Mixer::Mixer(const fs::path& folder) : folder_(folder), clips_(folder) {
    set_volumes({});
}

void Mixer::reload_sounds() {
    const std::lock_guard lock(mutex_);
    channels_.clear();
    voices_.clear();
    clips_ = SoundClips(folder_);
}

void Mixer::set_volumes(game::Volumes volumes) {
    const std::scoped_lock lock(mutex_);
    const auto set = [this](Fader& fader, std::uint8_t step) {
        fader.target = gain_of_step(step);
        fader.gain = has_rendered_ ? fader.gain : fader.target;
    };
    set(effects_volume_, volumes.effects);
    set(voice_volume_, volumes.voice);
    set(music_volume_, volumes.music);
}

void Mixer::play(std::span<const game::SoundEvent> events) {
    // Files are read before the lock is taken, so that the device never waits for the disk.
    for (const game::SoundEvent& event : events) {
        clips_.find(event.sound);
    }
    const std::scoped_lock lock(mutex_);
    for (Channel& channel : channels_) {
        if (channel.kind == Kind::Loop) {
            channel.fade_out();
        }
    }
    for (const game::SoundEvent& event : events) {
        if (const SoundClip* clip = clips_.find(event.sound)) {
            start(event, *clip);
        }
    }
}

void Mixer::start(const game::SoundEvent& event, const SoundClip& clip) {
    Channel channel{.clip = &clip, .kind = event.kind};
    channel.set_volume_and_pan(event);
    if (event.kind == Kind::Loop) {
        const auto same = std::ranges::find_if(
            channels_, [&](const Channel& other) { return other.kind == Kind::Loop && other.clip == &clip; });
        if (same != channels_.end()) {
            same->set_volume_and_pan(event);
        } else {
            channels_.push_back(channel);
        }
        return;
    }
    for (Fader& side : channel.sides) { // Only a loop fades in.
        side.gain = side.target;
    }
    if (event.kind == Kind::Voice) {
        if (voices_.size() < most_voices) {
            voices_.push_back(channel);
        }
        return;
    }
    const auto is_live_effect = [](const Channel& other) {
        return other.kind == Kind::Effect && !other.is_fading_out();
    };
    if (std::cmp_greater_equal(std::ranges::count_if(channels_, is_live_effect), most_effects)) {
        std::ranges::find_if(channels_, is_live_effect)->fade_out();
    }
    // This bounds the list even if the device stops asking for samples.
    if (channels_.size() < 4 * most_effects) {
        channels_.push_back(channel);
    }
}

void Mixer::play_track(std::string_view id) {
    Track next{id.empty() ? nullptr : MusicStream::open(folder_ / to_path(baked::track_path(id)))};
    const std::scoped_lock lock(mutex_);
    has_track_ended_ = !id.empty() && !next.stream;
    if (track_.stream) {
        leaving_track_ = std::move(track_);
        leaving_track_.fader.target = 0;
    }
    track_ = std::move(next);
}

bool Mixer::take_track_end() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(has_track_ended_, false);
}

void Mixer::render(std::span<float> samples) {
    const std::scoped_lock lock(mutex_);
    has_rendered_ = true;
    for (std::size_t first = 0; first < samples.size(); first += mix_block_samples) {
        render_block(samples.subspan(first, std::min(mix_block_samples, samples.size() - first)));
    }
}

void Mixer::add_track(Track& track, std::span<float> samples) {
    if (!track.stream) {
        return;
    }
    MixBlock decoded{};
    const std::size_t count = track.stream->read(std::span(decoded).first(samples.size()));
    for (std::size_t index = 0; index < count; index += 2) {
        const float gain = track.fader.next(track_fade_s);
        samples[index] += gain * decoded[index];
        samples[index + 1] += gain * decoded[index + 1];
    }
    if (count < samples.size() || track.fader.gain == 0) {
        track.stream.reset();
        has_track_ended_ = has_track_ended_ || &track == &track_;
    }
}

void Mixer::render_block(std::span<float> samples) {
    MixBlock effects{};
    MixBlock voice{};
    MixBlock music{};
    for (Channel& channel : channels_) {
        channel.add_to(std::span(effects).first(samples.size()));
    }
    if (!voices_.empty()) {
        voices_.front().add_to(std::span(voice).first(samples.size()));
    }
    add_track(track_, std::span(music).first(samples.size()));
    add_track(leaving_track_, std::span(music).first(samples.size()));
    ducking_.target = !voices_.empty() && voice_volume_.target > 0 ? ducked_gain : 1;
    std::erase_if(channels_, std::mem_fn(&Channel::is_over));
    std::erase_if(voices_, std::mem_fn(&Channel::is_over));

    for (std::size_t index = 0; index < samples.size(); index += 2) {
        const float effects_gain = effects_volume_.next(volume_fade_s);
        const float voice_gain = voice_volume_.next(volume_fade_s);
        const float music_gain = music_volume_.next(volume_fade_s) * ducking_.next(ducking_fade_s);
        const auto mixed = [&](std::size_t at) {
            return effects[at] * effects_gain + voice[at] * voice_gain + music[at] * music_gain;
        };
        const float left = mixed(index);
        const float right = mixed(index + 1);

        // The limiter turns down at once and recovers slowly, which keeps the shape of a loud wave.
        const float peak = std::max({std::abs(left), std::abs(right), limiter_ceiling});
        limiter_gain_ = std::min(limiter_gain_ + 1 / (limiter_release_s * mix_rate_hz), limiter_ceiling / peak);
        samples[index] = left * limiter_gain_;
        samples[index + 1] = right * limiter_gain_;
    }
}

} // namespace orrery::player
