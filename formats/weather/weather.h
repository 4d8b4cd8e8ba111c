#pragma once

#include "formats/pack/weather_data.h"
#include "formats/weather/metar.h"

namespace orrery {

/// A report in the game's terms. The station is taken to be at sea level, and what the report leaves out is
/// standard.
pack::Weather weather_of(const Metar& metar);

/// The same from a report's text. Empty text gives a still, fair day.
std::optional<pack::Weather> read_weather(std::string_view report_text, const Reporter& report);

} // namespace orrery
