#pragma once

#include "formats/media/audio.h"

#include <functional>
#include <map>

namespace orrery {

struct SoundToFit {
    std::string id;
    Audio audio;
    int rate_hz = 0; ///< The rate before any cut.
};

struct RateCut {
    std::function<bool(const std::string& id)> covers;
    int rate_hz = 0;
};

using RatesById = std::map<std::string, int>;

/// Goes through the cuts in order, and within each lowers the largest sound first, until the encoded sounds take at
/// most `room_bytes` or no cut is left. Returns the lowered rates.
RatesById fit_sounds(std::span<const SoundToFit> sounds, std::span<const RateCut> cuts, std::size_t room_bytes);

} // namespace orrery
