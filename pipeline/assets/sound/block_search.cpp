#include "pipeline/assets/sound/block_search.h"

#include "formats/psx/xa.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr std::size_t beam_width = 4;
constexpr std::size_t settings_refined = 4;

/// Looking ahead seldom rescues a setting whose plain error is this many times the best.
constexpr std::int64_t hopeless_error_factor = 8;
constexpr std::int64_t no_error_limit = INT64_MAX / hopeless_error_factor;

struct NibbleRange {
    int lowest = 0;
    int highest = 0;
};

/// A block that is encoded up to some frame.
struct Trial {
    psx::AdpcmBlock block;
    DecoderHistories histories;
    std::int64_t squared_error = 0;

    int step_bits() const { return psx::adpcm_finest_shift - block.shift; }
    int rounded_prediction() const { return histories.rounding.prediction(block.filter); }
    int truncated_prediction() const { return histories.truncating.weighted(block.filter) / 64; }
    int residual(int wanted) const { return wanted - ((rounded_prediction() + truncated_prediction()) >> 1); }

    /// The nibbles that need no clipping, since decoders disagree on whether history is clipped. May be empty.
    NibbleRange safe_nibbles() const {
        return {std::max(-8, -((rounded_prediction() - INT16_MIN) >> step_bits())),
                std::min(7, (INT16_MAX - rounded_prediction()) >> step_bits())};
    }

    void play(std::size_t frame, int nibble, int wanted) {
        const int rounded = rounded_prediction() + (nibble << step_bits());
        const int truncated = truncated_prediction() + (nibble << step_bits());
        squared_error += std::int64_t{rounded - wanted} * (rounded - wanted);
        squared_error += std::int64_t{truncated - wanted} * (truncated - wanted);
        histories = {histories.rounding.then(rounded), histories.truncating.then(truncated)};
        block.nibbles[frame] = static_cast<std::int8_t>(nibble);
    }
};

/// Keeps the best few trials, in order. In a tie the earlier comes first.
template <std::size_t Capacity>
class BestTrials {
public:
    void offer(const Trial& trial) {
        if (count_ == Capacity && trial.squared_error >= trials_.back().squared_error) {
            return;
        }
        count_ = std::min(count_ + 1, Capacity);
        std::size_t place = count_ - 1;
        for (; place > 0 && trials_[place - 1].squared_error > trial.squared_error; --place) {
            trials_[place] = trials_[place - 1];
        }
        trials_[place] = trial;
    }

    void clear() { count_ = 0; }
    std::span<const Trial> all() const { return std::span(trials_).first(count_); }

private:
    std::array<Trial, Capacity> trials_;
    std::size_t count_ = 0;
};

/// Takes the nearest nibble at each frame. Gives up on reaching `error_limit`.
std::optional<Trial> encode_greedily(Trial trial, const BlockSamples& wanted, std::int64_t error_limit) {
    const int half_step = (1 << trial.step_bits()) / 2;
    for (std::size_t frame = 0; frame < wanted.size(); ++frame) {
        const auto [lowest, highest] = trial.safe_nibbles();
        if (lowest > highest || trial.squared_error >= error_limit) {
            return std::nullopt;
        }
        const int nearest = (trial.residual(wanted[frame]) + half_step) >> trial.step_bits();
        trial.play(frame, std::clamp(nearest, lowest, highest), wanted[frame]);
    }
    return trial;
}

/// Tries the nibbles on both sides of each sample, since the further one may set up better predictions. Gives
/// nothing unless the error is under `error_limit`.
std::optional<Trial> encode_with_beam(const Trial& start, const BlockSamples& wanted, std::int64_t error_limit) {
    std::array<BestTrials<beam_width>, 2> beams;
    beams[0].offer(start);
    for (std::size_t frame = 0; frame < wanted.size(); ++frame) {
        BestTrials<beam_width>& next = beams[(frame + 1) % 2];
        next.clear();
        for (const Trial& trial : beams[frame % 2].all()) {
            const auto [lowest, highest] = trial.safe_nibbles();
            const int below =
                std::max(lowest, std::min(trial.residual(wanted[frame]) >> trial.step_bits(), highest - 1));
            for (int nibble = below; nibble <= std::min(below + 1, highest); ++nibble) {
                Trial longer = trial;
                longer.play(frame, nibble, wanted[frame]);
                if (longer.squared_error < error_limit) {
                    next.offer(longer);
                }
            }
        }
        if (next.all().empty()) {
            return std::nullopt;
        }
    }
    return beams[wanted.size() % 2].all().front();
}

/// Filter 0 predicts nothing, so it never clips, and the first setting always gives a result.
BestTrials<settings_refined> try_each_setting(const BlockSamples& wanted, int filters,
                                              const DecoderHistories& histories) {
    BestTrials<settings_refined> finalists;
    std::int64_t error_limit = no_error_limit;
    for (int shift = 0; shift <= psx::adpcm_finest_shift; ++shift) {
        for (int filter = 0; filter < filters; ++filter) {
            if (const auto trial = encode_greedily({{filter, shift}, histories}, wanted, error_limit)) {
                finalists.offer(*trial);
                error_limit = std::min(error_limit, trial->squared_error * hopeless_error_factor);
            }
        }
    }
    return finalists;
}

} // namespace

psx::AdpcmBlock search_xa_block(const BlockSamples& wanted, DecoderHistories& histories) {
    const Trial best = try_each_setting(wanted, psx::xa_filters, histories).all().front();
    histories = best.histories;
    return best.block;
}

psx::AdpcmBlock search_adpcm_block(const BlockSamples& wanted, bool stands_alone, DecoderHistories& histories) {
    const auto finalists = try_each_setting(wanted, stands_alone ? 1 : psx::adpcm_filters, histories);
    Trial best = finalists.all().front();
    for (const Trial& finalist : finalists.all()) {
        const Trial start{{finalist.block.filter, finalist.block.shift}, histories};
        best = encode_with_beam(start, wanted, best.squared_error).value_or(best);
    }
    histories = best.histories;
    return best.block;
}

} // namespace orrery
