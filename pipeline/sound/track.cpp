#include "pipeline/sound/track.h"

#include "formats/media/audio_stream.h"
#include "formats/media/audio_tags.h"

#include <soxr.h>

#include <algorithm>
#include <stdexcept>

namespace orrery {
namespace {

constexpr int lowest_track_rate_hz = 8'000;
constexpr int highest_track_rate_hz = 48'000;

/// A letter for each channel: left, right or centre. Ogg orders them otherwise than WAV and FLAC do.
std::string channel_sides(std::size_t channels, bool is_ogg) {
    constexpr std::size_t fewest = 3;
    constexpr std::array wav_orders{"LRC", "LRLR", "LRCLR", "LRCCLR", "LRCCCLR", "LRCCLRLR"};
    constexpr std::array ogg_orders{"LCR", "LRLR", "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC"};
    if (channels - fewest < wav_orders.size()) {
        return (is_ogg ? ogg_orders : wav_orders)[channels - fewest];
    }
    std::string sides(channels, 'C');
    return sides;
}

/// Each side is the mean of its own channels and the centre's.
std::vector<float> folded_to_stereo(std::span<const float> samples, std::string_view sides) {
    const auto channels_a_side = static_cast<float>(std::ssize(sides) - std::ranges::count(sides, 'R'));
    std::vector<float> stereo(samples.size() / sides.size() * 2);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const std::size_t frame = index / sides.size();
        const char side = sides[index % sides.size()];
        stereo[2 * frame] += side != 'R' ? samples[index] / channels_a_side : 0;
        stereo[2 * frame + 1] += side != 'L' ? samples[index] / channels_a_side : 0;
    }
    return stereo;
}

/// Takes samples at any rate, and writes them at the nearest that suits Vorbis.
class TrackWriter {
public:
    TrackWriter(int rate_hz, int channels)
        : channels_(static_cast<unsigned>(channels)), writer_(vorbis_rate_hz(rate_hz), channels) {
        if (vorbis_rate_hz(rate_hz) == rate_hz) {
            return;
        }
        // As in resample.cpp, this quality is the same code on every processor.
        const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_20_BITQ, 0);
        const soxr_runtime_spec_t one_thread = soxr_runtime_spec(1);
        soxr_error_t fault = nullptr;
        resampler_.reset(
            soxr_create(rate_hz, vorbis_rate_hz(rate_hz), channels_, &fault, nullptr, &quality, &one_thread));
        throw_on(fault);
    }

    void write(std::span<const float> samples) {
        if (!resampler_) {
            writer_.write(samples);
        }
        while (resampler_ && !samples.empty()) {
            resample_some(samples);
        }
    }

    Bytes finish() {
        std::span<const float> no_more;
        while (resampler_ && resample_some(no_more) > 0) {
        }
        return writer_.finish();
    }

private:
    static int vorbis_rate_hz(int rate_hz) {
        return std::clamp(rate_hz, lowest_track_rate_hz, highest_track_rate_hz);
    }

    static void throw_on(soxr_error_t fault) {
        if (fault != nullptr) {
            throw std::runtime_error(fmt::format("resampling failed: {}", fault));
        }
    }

    /// Takes from the front of `samples`, and gives how many frames it wrote. A null span drains the resampler.
    std::size_t resample_some(std::span<const float>& samples) {
        std::array<float, 8'192> result{};
        std::size_t frames_taken = 0;
        std::size_t frames_made = 0;
        throw_on(soxr_process(resampler_.get(), samples.data(), samples.size() / channels_, &frames_taken,
                              result.data(), result.size() / channels_, &frames_made));
        samples = samples.subspan(frames_taken * channels_);
        writer_.write(std::span(result).first(frames_made * channels_));
        return frames_made;
    }

    unsigned channels_;
    VorbisWriter writer_;
    std::unique_ptr<soxr, decltype(&soxr_delete)> resampler_{nullptr, soxr_delete};
};

std::optional<Bytes> transcode_track(AudioReader& reader, const Reporter& report) {
    const auto channels = static_cast<std::size_t>(reader.channels());
    const std::size_t most_frames = limits::track_minutes * 60 * static_cast<std::size_t>(reader.rate_hz());
    TrackWriter writer(reader.rate_hz(), std::min(reader.channels(), 2));
    std::size_t frames = 0;
    for (std::span<const float> batch = reader.read(); !batch.empty(); batch = reader.read()) {
        frames += batch.size() / channels;
        if (std::max(frames, reader.stated_frames()) > most_frames) {
            report.error("the track is past the limit of {} minutes; split it, or export it as Ogg Vorbis",
                         limits::track_minutes);
            return std::nullopt;
        }
        if (channels > 2) {
            writer.write(folded_to_stereo(batch, channel_sides(channels, reader.is_ogg())));
        } else {
            writer.write(batch);
        }
    }
    return reader.finish(report) ? std::optional(writer.finish()) : std::nullopt;
}

} // namespace

std::optional<Bytes> encode_track(ByteView file, const Reporter& report) {
    std::optional<AudioReader> reader = AudioReader::open(file, report);
    if (!reader) {
        return std::nullopt;
    }
    if (!reader->is_vorbis() || reader->channels() > 2) {
        return transcode_track(*reader, report);
    }
    file = without_id3_tag(file);
    if (reader->read().empty()) {
        report.error("the track has no samples; export it again");
        return std::nullopt;
    }
    if (is_cut_short_audio(file)) {
        report.warning("the track is cut short; export it again");
    }
    return Bytes(file.begin(), file.end());
}

} // namespace orrery
