#include "formats/media/audio.h"

#include "formats/media/audio_stream.h"
#include "formats/media/audio_tags.h"

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace orrery {
namespace {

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

std::vector<std::string> list_audio_extensions() {
    // libsndfile names one for each format, and these are the others in use.
    std::set<std::string> extensions{".8svx", ".aif", ".aifc", ".bwf", ".ircam", ".mp1", ".mp2", ".mp3",
                                     ".nist", ".ogg", ".opus", ".snd", ".sph",   ".svx", ".wave"};
    int count = 0;
    sf_command(nullptr, SFC_GET_FORMAT_MAJOR_COUNT, &count, sizeof(count));
    for (int index = 0; index < count; ++index) {
        SF_FORMAT_INFO major{.format = index};
        sf_command(nullptr, SFC_GET_FORMAT_MAJOR, &major, sizeof(major));
        // These two do not say in the file how they are to be read.
        if (major.format != SF_FORMAT_RAW && major.format != SF_FORMAT_SD2) {
            extensions.insert(std::string(".") + major.extension);
        }
    }
    return {extensions.begin(), extensions.end()};
}

} // namespace

const std::vector<std::string>& audio_extensions() {
    static const std::vector<std::string> extensions = list_audio_extensions();
    return extensions;
}

bool is_audio_extension(std::string_view extension) {
    return std::ranges::binary_search(audio_extensions(), extension);
}

std::optional<Audio> decode_audio(ByteView file, const Reporter& report) {
    std::optional<AudioReader> reader = AudioReader::open(file, report);
    if (!reader) {
        return std::nullopt;
    }
    // The header's length may be absent or untrue, so memory grows only with what is decoded.
    Audio audio{.rate_hz = reader->rate_hz(), .channels = reader->channels()};
    const std::size_t most_frames = limits::audio_samples / static_cast<std::size_t>(audio.channels);
    for (std::span<const float> batch = reader->read(); !batch.empty(); batch = reader->read()) {
        audio.samples.insert(audio.samples.end(), batch.begin(), batch.end());
        if (std::max(reader->stated_frames(), audio.frames()) > most_frames) {
            report.error("the sound is past the limit of {} samples over all channels; shorten it",
                         limits::audio_samples);
            return std::nullopt;
        }
    }
    if (!reader->finish(report)) {
        return std::nullopt;
    }
    audio.loop = read_audio_loop(without_id3_tag(file), audio.frames(), reader->instrument_loop(), report);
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
