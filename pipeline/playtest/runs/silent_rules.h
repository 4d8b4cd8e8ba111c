#pragma once

#include "formats/baked/recording.h"
#include "runtime/sim/world.h"

#include <optional>
#include <string>

namespace orrery {

/// Why a trigger did not fire in a run.
struct Silence {
    std::string reason;                ///< A sentence, with no capital and no full stop.
    std::optional<std::uint32_t> tick; ///< The moment that the reason speaks of.
};

/// Plays the run through. Nothing if the trigger fired.
std::optional<Silence> explain_silence(const pack::LevelView& level, const pack::Recording& recording,
                                       std::uint32_t trigger);

} // namespace orrery
