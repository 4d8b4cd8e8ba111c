#pragma once

#include "formats/weather/metar.h"

namespace orrery {

/// `report` with only the groups that differ from `wanted` rewritten. Text that is not a report is replaced whole.
std::string edit_metar(std::string_view report, const Metar& wanted);

} // namespace orrery
