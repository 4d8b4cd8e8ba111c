#pragma once

#include "formats/io/diagnostics.h"

#include <optional>

namespace orrery {

struct CloudLayer {
    std::string cover; ///< FEW, SCT, BKN, OVC, or VV where the sky is hidden and only the view upwards is known.
    std::optional<int> base_ft;

    bool operator==(const CloudLayer&) const = default;
};

/// What a station observed. Forecast trends are left out.
struct Metar {
    std::string station;
    std::optional<int> wind_from_deg; ///< Nothing also for a variable wind.
    std::optional<int> wind_kt;
    std::optional<int> gust_kt;
    std::optional<int> visibility_m; ///< "10 km or more" is 10,000.
    std::optional<double> temperature_c;
    std::optional<double> pressure_hpa;
    std::vector<CloudLayer> clouds;
};

/// One report, on one line. Groups that are not known are skipped.
std::optional<Metar> decode_metar(std::string_view line, const Reporter& report);

} // namespace orrery
