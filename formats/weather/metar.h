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
    std::vector<std::string> phenomena; ///< As reported, such as `-RADZ` or `BR`.
    std::vector<CloudLayer> clouds;
};

/// In the order in which a report has them.
enum class MetarPart { Station, Time, Wind, Visibility, Phenomena, Clouds, Temperature, Pressure, Trend, Unknown };

struct MetarGroup {
    MetarPart part = MetarPart::Unknown;
    std::string text;
};

/// What each word of a report is. Remarks count as the trend.
std::vector<MetarGroup> metar_groups(std::string_view line);

/// Four capitals or digits, as ICAO gives them.
bool is_station_code(const std::string& text);

/// One report, on one line. Groups that are not known are skipped.
std::optional<Metar> decode_metar(std::string_view line, const Reporter& report);

} // namespace orrery
