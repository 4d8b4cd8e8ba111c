#include "formats/media/audio.h"

#include "formats/media/audio_tags.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>

namespace orrery {
namespace {

/// A floating-point file may pass full scale. This keeps sums of its samples finite.
constexpr float loudest_audio_sample = 16;

struct AudioCursor {
    ByteView file;
    sf_count_t offset = 0;

    static AudioCursor& of(void* self) { return *static_cast<AudioCursor*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).file); }
    static sf_count_t tell(void* self) { return of(self).offset; }

    static sf_count_t seek(sf_count_t distance, int whence, void* self) {
        const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : length(self);
        return of(self).offset = origin + std::clamp(distance, -origin, length(self) - origin);
    }

    static sf_count_t read(void* into, sf_count_t wanted, void* self) {
        const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, length(self) - tell(self));
        std::copy_n(of(self).file.begin() + tell(self), count, static_cast<std::uint8_t*>(into));
        of(self).offset += count;
        return count;
    }
};

using SoundFile = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

SoundFile open_sound_file(AudioCursor& cursor, SF_INFO& info, const Reporter& report) {
    // libsndfile keeps the reason for a failed open in a global.
    static std::mutex opening;
    const std::scoped_lock lock(opening);
    SF_VIRTUAL_IO io{AudioCursor::length, AudioCursor::seek, AudioCursor::read, nullptr, AudioCursor::tell};
    SoundFile sound(sf_open_virtual(&io, SFM_READ, &info, &cursor), sf_close);
    if (!sound) {
        report.error("the sound cannot be read ({}); export it again", sf_strerror(nullptr));
    }
    return sound;
}

/// The header's length may be absent or untrue, so memory grows only with what is decoded.
bool read_audio_samples(SNDFILE* sound, const SF_INFO& info, Audio& audio, const Reporter& report) {
    const auto channels = static_cast<std::size_t>(info.channels);
    const std::size_t stated_frames = info.frames == SF_COUNT_MAX ? 0 : static_cast<std::size_t>(info.frames);
    constexpr sf_count_t batch_frames = 4'096;
    std::vector<float> batch(batch_frames * channels);
    while (std::max(stated_frames, audio.frames()) <= limits::audio_samples / channels) {
        const sf_count_t count = sf_readf_float(sound, batch.data(), batch_frames);
        if (count > 0) {
            audio.samples.insert(audio.samples.end(), batch.begin(), batch.begin() + count * info.channels);
            continue;
        }
        if (audio.frames() < stated_frames) {
            report.error("the sound is damaged or cut short after {} of its {} frames; export it again",
                         audio.frames(), stated_frames);
            return false;
        }
        if (audio.samples.empty()) {
            report.error("the sound has no samples; export it again");
        }
        return !audio.samples.empty();
    }
    report.error("the sound is past the limit of {} samples over all channels; shorten it", limits::audio_samples);
    return false;
}

void append_wav_chunk(Bytes& file, std::string_view name, const Bytes& content) {
    append(file, to_bytes(name));
    append_u32(file, content.size());
    append(file, content);
}

Bytes wav_format_chunk(const Audio& audio) {
    constexpr int integer_pcm = 1;
    const int frame_bytes = 2 * audio.channels;
    Bytes chunk;
    append_u16(chunk, integer_pcm);
    append_u16(chunk, audio.channels);
    append_u32(chunk, static_cast<std::size_t>(audio.rate_hz));
    append_u32(chunk, static_cast<std::size_t>(audio.rate_hz) * static_cast<std::size_t>(frame_bytes));
    append_u16(chunk, frame_bytes);
    append_u16(chunk, 16);
    return chunk;
}

Bytes wav_sampler_chunk(const Loop& loop, int rate_hz) {
    const auto period_ns = static_cast<std::size_t>(1'000'000'000 / rate_hz);
    constexpr std::size_t middle_c = 60;
    constexpr std::size_t loop_count = 1;
    Bytes chunk;
    for (const std::size_t word : std::array<std::size_t, 9>{0, 0, period_ns, middle_c, 0, 0, 0, loop_count, 0}) {
        append_u32(chunk, word);
    }
    for (const std::size_t word : std::array<std::size_t, 6>{0, 0, loop.first_frame, loop.end_frame - 1, 0, 0}) {
        append_u32(chunk, word);
    }
    return chunk;
}

} // namespace

bool is_audio_extension(std::string_view extension) {
    return std::ranges::find(audio_extensions, extension) != audio_extensions.end();
}

std::optional<Audio> decode_audio(ByteView file, const Reporter& report) {
    file = without_id3_tag(file);
    if (!is_audio_container(file)) {
        report.error("this is not a WAV, FLAC or Ogg file; export the sound as one of those");
        return std::nullopt;
    }
    AudioCursor cursor{file};
    SF_INFO info{};
    const SoundFile sound = open_sound_file(cursor, info, report);
    if (!sound) {
        return std::nullopt;
    }
    if (info.samplerate < limits::lowest_rate_hz || info.samplerate > limits::highest_rate_hz) {
        report.error("the sound's rate is {} Hz, outside the limits of {} to {}; resample it", info.samplerate,
                     limits::lowest_rate_hz, limits::highest_rate_hz);
        return std::nullopt;
    }
    Audio audio{.rate_hz = info.samplerate, .channels = info.channels};
    if (!read_audio_samples(sound.get(), info, audio, report)) {
        return std::nullopt;
    }
    for (float& sample : audio.samples) {
        sample = std::isnan(sample) ? 0 : std::clamp(sample, -loudest_audio_sample, loudest_audio_sample);
    }
    if (is_cut_short_audio(file)) {
        report.warning("the sound is cut short after {} frames; export it again", audio.frames());
    }
    audio.loop = read_audio_loop(file, audio.frames(), report);
    return audio;
}

std::int16_t to_pcm16(float sample) {
    return static_cast<std::int16_t>(
        std::lrint(std::clamp(sample * pcm16_full_scale, -pcm16_full_scale, pcm16_full_scale - 1)));
}

Bytes encode_wav(const Audio& audio) {
    Bytes data;
    data.reserve(2 * audio.samples.size());
    for (const float sample : audio.samples) {
        append_u16(data, to_pcm16(sample));
    }
    Bytes wave = to_bytes("WAVE");
    append_wav_chunk(wave, "fmt ", wav_format_chunk(audio));
    append_wav_chunk(wave, "data", data);
    if (audio.loop) {
        append_wav_chunk(wave, "smpl", wav_sampler_chunk(*audio.loop, audio.rate_hz));
    }
    Bytes file;
    append_wav_chunk(file, "RIFF", wave);
    return file;
}

} // namespace orrery
