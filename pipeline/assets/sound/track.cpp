#include "pipeline/assets/sound/track.h"

#include "formats/media/audio_stream.h"
#include "formats/media/audio_tags.h"
#include "formats/psx/disc.h"
#include "formats/psx/xa.h"
#include "pipeline/assets/sound/block_search.h"
#include "pipeline/assets/sound/rate_changer.h"

#include <algorithm>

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

/// Sends at most two channels to `sink`. False if it stopped because the track is longer than `most_minutes`.
bool stream_track(AudioReader& reader, int rate_hz, std::size_t most_minutes, RateChanger::Sink sink) {
    const auto channels = static_cast<std::size_t>(reader.channels());
    const std::size_t most_frames = most_minutes * 60 * static_cast<std::size_t>(reader.rate_hz());
    RateChanger changer(reader.rate_hz(), rate_hz, std::min(reader.channels(), 2), std::move(sink));
    std::size_t frames = 0;
    for (std::span<const float> batch = reader.read(); !batch.empty(); batch = reader.read()) {
        frames += batch.size() / channels;
        if (std::max(frames, reader.stated_frames()) > most_frames) {
            return false;
        }
        if (channels > 2) {
            changer.write(folded_to_stereo(batch, channel_sides(channels, reader.is_ogg())));
        } else {
            changer.write(batch);
        }
    }
    changer.finish();
    return true;
}

std::optional<Bytes> transcode_track(AudioReader& reader, const Reporter& report) {
    const int rate_hz = std::clamp(reader.rate_hz(), lowest_track_rate_hz, highest_track_rate_hz);
    VorbisWriter writer(rate_hz, std::min(reader.channels(), 2));
    if (!stream_track(reader, rate_hz, limits::track_minutes,
                      [&writer](std::span<const float> samples) { writer.write(samples); })) {
        report.error("the track is past the limit of {} minutes; split it, or export it as Ogg Vorbis",
                     limits::track_minutes);
        return std::nullopt;
    }
    return reader.finish(report) ? std::optional(writer.finish()) : std::nullopt;
}

/// 16-bit and little-endian, left first.
std::optional<Bytes> decode_to_stereo(ByteView file, int rate_hz, std::size_t disc_minutes,
                                      const Reporter& report) {
    std::optional<AudioReader> reader = AudioReader::open(file, report);
    if (!reader) {
        return std::nullopt;
    }
    Bytes track;
    const int copies = reader->channels() == 1 ? 2 : 1;
    const auto add = [&](std::span<const float> samples) {
        for (const float sample : samples) {
            for (int copy = 0; copy < copies; ++copy) {
                append_u16(track, to_pcm16(sample));
            }
        }
    };
    if (!stream_track(*reader, rate_hz, disc_minutes, add)) {
        report.error("the track is longer than a disc's {} minutes; split it", disc_minutes);
        return std::nullopt;
    }
    return reader->finish(report) ? std::optional(std::move(track)) : std::nullopt;
}

BlockSamples block_of_side(ByteView stereo, std::size_t first_frame, std::size_t side) {
    BlockSamples samples{};
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        samples[frame] = static_cast<std::int16_t>(read_u16(stereo, 4 * (first_frame + frame) + 2 * side));
    }
    return samples;
}

} // namespace

std::optional<Bytes> encode_track(ByteView file, const Reporter& report) {
    std::optional<AudioReader> reader = AudioReader::open(file, report);
    if (!reader) {
        return std::nullopt;
    }
    if (!reader->is_vorbis() || reader->is_chained() || reader->channels() > 2) {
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

std::optional<Bytes> decode_disc_track(ByteView file, const Reporter& report) {
    return decode_to_stereo(file, psx::disc_audio_rate_hz, psx::disc_minutes, report);
}

std::optional<Bytes> encode_xa_track(ByteView file, bool encodes, const Reporter& report) {
    constexpr std::size_t sample_bytes_a_sector = 4 * psx::xa_sector_frames;
    std::optional<Bytes> samples = decode_to_stereo(file, psx::xa_rate_hz, psx::disc_minutes / 2, report);
    if (!samples) {
        return std::nullopt;
    }
    const std::size_t sectors = (samples->size() + sample_bytes_a_sector - 1) / sample_bytes_a_sector;
    samples->resize(sectors * sample_bytes_a_sector);
    Bytes track;
    std::array<DecoderHistories, 2> histories{};
    for (std::size_t sector = 0; sector < sectors; ++sector) {
        std::array<psx::AdpcmBlock, psx::xa_sector_blocks> blocks{};
        for (std::size_t index = 0; encodes && index < blocks.size(); ++index) {
            const std::size_t first_frame = sector * psx::xa_sector_frames + index / 2 * psx::adpcm_block_frames;
            blocks[index] = search_xa_block(block_of_side(*samples, first_frame, index % 2), histories[index % 2]);
        }
        psx::append_xa_sector(track, blocks, sector + 1 == sectors);
    }
    return track;
}

} // namespace orrery
