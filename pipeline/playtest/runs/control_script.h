#pragma once

#include "formats/io/diagnostics.h"
#include "formats/pack/replay.h"

#include <map>

namespace orrery {

/// Controls as a person writes them down: on each line a time in seconds, and the actions held from then on.
class ControlScript {
public:
    ControlScript() = default;

    /// A line with a mistake is reported and left out.
    ControlScript(std::string_view text, const Reporter& report);

    /// For the step that starts after this many ticks.
    pack::Input input_after(std::uint32_t ticks) const;

private:
    void read_line(std::string_view line, int number, const Reporter& report);

    std::map<std::uint32_t, pack::Input> changes_; ///< By the tick after which each holds.
};

} // namespace orrery
