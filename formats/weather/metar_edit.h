#pragma once

#include "formats/weather/metar.h"

namespace orrery {

/// `report` with only those groups rewritten that differ from `wanted`. What is no report at all is replaced.
std::string edit_metar(std::string_view report, const Metar& wanted);

} // namespace orrery
