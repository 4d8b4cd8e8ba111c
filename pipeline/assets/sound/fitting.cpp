#include "pipeline/assets/sound/fitting.h"

#include "pipeline/assets/sound/sound.h"

#include <algorithm>

namespace orrery {

RatesById fit_sounds(std::span<const SoundToFit> sounds, std::span<const RateCut> cuts, std::size_t room_bytes) {
    struct Candidate {
        const SoundToFit* sound;
        int rate_hz;
        std::size_t bytes;
    };
    std::vector<Candidate> candidates;
    std::size_t total_bytes = 0;
    for (const SoundToFit& sound : sounds) {
        candidates.push_back({&sound, sound.rate_hz, encoded_sound_bytes(sound.audio, sound.rate_hz)});
        total_bytes += candidates.back().bytes;
    }
    RatesById lowered;
    for (const RateCut& cut : cuts) {
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::bytes);
        for (Candidate& candidate : candidates) {
            if (total_bytes <= room_bytes || candidate.rate_hz <= cut.rate_hz || !cut.covers(candidate.sound->id)) {
                continue;
            }
            // A short loop may be repeated more at a lower rate, and so save nothing.
            if (const std::size_t bytes = encoded_sound_bytes(candidate.sound->audio, cut.rate_hz);
                bytes < candidate.bytes) {
                total_bytes -= candidate.bytes - bytes;
                candidate = {candidate.sound, cut.rate_hz, bytes};
                lowered[candidate.sound->id] = cut.rate_hz;
            }
        }
    }
    return lowered;
}

} // namespace orrery
