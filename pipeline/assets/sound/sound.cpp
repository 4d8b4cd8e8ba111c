#include "pipeline/assets/sound/sound.h"

#include "pipeline/assets/sound/block_search.h"
#include "pipeline/assets/sound/resample.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace orrery {
namespace {

using psx::adpcm_block_frames;

/// A loop of one block would carry all three flags, which FFmpeg and others take for silence after the end.
constexpr std::size_t least_loop_blocks = 2;

std::size_t blocks_holding(std::size_t frames) {
    return (frames + adpcm_block_frames - 1) / adpcm_block_frames;
}

ResamplePlan plan_for_blocks(const Audio& audio, int rate_hz) {
    return plan_resampling(audio, rate_hz, adpcm_block_frames, least_loop_blocks);
}

/// Starts with a silent block, and as much more silence as puts the loop on a block's edge.
Audio padded_to_blocks(Audio mono) {
    const std::size_t padded_frames = (1 + blocks_holding(mono.frames())) * adpcm_block_frames;
    const std::size_t lead_frames = mono.loop ? padded_frames - mono.frames() : adpcm_block_frames;
    mono.samples.insert(mono.samples.begin(), lead_frames, 0);
    mono.samples.resize(padded_frames);
    if (mono.loop) {
        mono.loop = Loop{mono.loop->first_frame + lead_frames, padded_frames};
    }
    return mono;
}

int flags_of_block_at(std::size_t frame, const Audio& padded) {
    int flags = frame + adpcm_block_frames == padded.frames() ? psx::adpcm_flag::end : 0;
    if (padded.loop && frame >= padded.loop->first_frame) {
        flags |= psx::adpcm_flag::repeat | (frame == padded.loop->first_frame ? psx::adpcm_flag::loop_start : 0);
    }
    return flags;
}

Bytes encode_padded_sound(const Audio& padded) {
    Bytes blocks;
    DecoderHistories histories;
    for (std::size_t frame = 0; frame < padded.frames(); frame += adpcm_block_frames) {
        BlockSamples wanted{};
        std::ranges::transform(std::span(padded.samples).subspan(frame, wanted.size()), wanted.begin(), to_pcm16);
        const int flags = flags_of_block_at(frame, padded);
        psx::AdpcmBlock block = search_adpcm_block(wanted, (flags & psx::adpcm_flag::loop_start) != 0, histories);
        block.flags = flags;
        psx::append_adpcm_block(blocks, block);
    }
    if (!padded.loop) {
        psx::append_adpcm_block(blocks, {.flags = psx::adpcm_flag::all});
    }
    return blocks;
}

double signal_to_noise_db(const Audio& wanted, const Audio& decoded) {
    double signal = 0;
    double noise = 0;
    for (std::size_t index = 0; index < wanted.samples.size(); ++index) {
        const double sample = wanted.samples[index];
        const double error = decoded.samples[index] - sample;
        signal += sample * sample;
        noise += error * error;
    }
    // The rounding hides the last bit of the logarithm, which differs between processors.
    return noise == 0 ? lossless_snr_db
                      : std::min(lossless_snr_db, std::round(1'000 * std::log10(signal / noise)) / 100);
}

} // namespace

Audio to_mono(Audio audio) {
    const auto channels = static_cast<std::size_t>(audio.channels);
    const std::size_t frames = audio.frames();
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const std::span<const float> samples = std::span(audio.samples).subspan(frame * channels, channels);
        audio.samples[frame] = std::accumulate(samples.begin(), samples.end(), 0.0F) / static_cast<float>(channels);
    }
    audio.samples.resize(frames);
    audio.channels = 1;
    return audio;
}

Audio resampled(Audio audio, int rate_hz) {
    if (audio.rate_hz == rate_hz) {
        return audio;
    }
    const ResamplePlan plan = plan_resampling(audio, rate_hz, 1, 1);
    Audio result = resampled_by_plan(audio, plan);
    const std::vector<float> tail = resampled_tail(audio, plan);
    result.samples.insert(result.samples.end(), tail.begin(), tail.end());
    return result;
}

EncodedSound encode_sound(const Audio& audio, int rate_hz, std::string_view name) {
    const Audio padded = padded_to_blocks(resampled_by_plan(to_mono(audio), plan_for_blocks(audio, rate_hz)));
    EncodedSound sound{.vag = {rate_hz, std::string(name), encode_padded_sound(padded)}};
    sound.snr_db = signal_to_noise_db(padded, psx::decode_adpcm(sound.vag.blocks, rate_hz));
    return sound;
}

std::size_t encoded_sound_bytes(const Audio& audio, int rate_hz) {
    const std::size_t silent_blocks = audio.loop ? 1 : 2;
    return (silent_blocks + blocks_holding(plan_for_blocks(audio, rate_hz).frames)) * psx::adpcm_block_bytes;
}

} // namespace orrery
