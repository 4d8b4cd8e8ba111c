#pragma once

#include "formats/io/diagnostics.h"
#include "formats/pack/systems.h"

#include <optional>

namespace orrery::pack {

/// Reads grades such as `engine=2,tank=1`. A system that is left out has grade 0.
std::optional<Loadout> parse_loadout(std::string_view text, const Reporter& report);

/// Empty if every grade is 0.
std::string format_loadout(const Loadout& loadout);

} // namespace orrery::pack
