#pragma once

#include "formats/io/diagnostics.h"

#include <chrono>
#include <optional>
#include <string>

namespace orrery {

inline constexpr const char* weather_url_variable = "ORRERY_WEATHER_URL";

/// The address in `weather_url_variable`, or else that of the Aviation Weather Center's data API.
std::string default_weather_url();

struct WeatherRequest {
    std::string station; ///< An ICAO code, in either case.
    std::string url = default_weather_url();
    std::chrono::milliseconds timeout = std::chrono::seconds(8); ///< For the whole exchange.
};

/// Fetches a station's latest METAR, and checks that it decodes. Blocks. No other code uses the network.
std::optional<std::string> fetch_metar(const WeatherRequest& request, Diagnostics& problems);

} // namespace orrery
