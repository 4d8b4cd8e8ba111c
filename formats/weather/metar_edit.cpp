#include "formats/weather/metar_edit.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace orrery {
namespace {

/// ICAO's code for a place that has none.
constexpr std::string_view blank_report = "ZZZZ 011200Z";

std::string wind_group(const Metar& metar) {
    return fmt::format("{}{:02}{}KT", metar.wind_from_deg ? fmt::format("{:03}", *metar.wind_from_deg) : "VRB",
                       *metar.wind_kt, metar.gust_kt ? fmt::format("G{:02}", *metar.gust_kt) : "");
}

/// Every part that can be edited has an entry, which is empty if the report leaves that part out.
std::map<MetarPart, std::vector<std::string>> written_parts(const Metar& metar) {
    std::map<MetarPart, std::vector<std::string>> parts{
        {MetarPart::Wind, {}},   {MetarPart::Visibility, {}},  {MetarPart::Phenomena, metar.phenomena},
        {MetarPart::Clouds, {}}, {MetarPart::Temperature, {}}, {MetarPart::Pressure, {}}};
    if (metar.wind_kt) {
        parts[MetarPart::Wind] = {wind_group(metar)};
    }
    if (metar.visibility_m) {
        parts[MetarPart::Visibility] = {fmt::format("{:04}", std::min(*metar.visibility_m, 9'999))};
    }
    for (const CloudLayer& layer : metar.clouds) {
        parts[MetarPart::Clouds].push_back(layer.cover +
                                           (layer.base_ft ? fmt::format("{:03}", *layer.base_ft / 100) : "///"));
    }
    if (metar.temperature_c) {
        const long degrees = std::lround(*metar.temperature_c);
        parts[MetarPart::Temperature] = {fmt::format("{}{:02}///", degrees < 0 ? "M" : "", std::abs(degrees))};
    }
    if (metar.pressure_hpa) {
        parts[MetarPart::Pressure] = {fmt::format("Q{:04}", std::lround(*metar.pressure_hpa))};
    }
    return parts;
}

void replace_part(std::vector<MetarGroup>& groups, MetarPart part, const std::vector<std::string>& texts) {
    std::erase_if(groups, [part](const MetarGroup& group) { return group.part == part; });
    auto place = std::ranges::find_if(
        groups, [part](const MetarGroup& group) { return group.part > part && group.part != MetarPart::Unknown; });
    for (const std::string& text : texts) {
        place = groups.insert(place, {part, text}) + 1;
    }
}

} // namespace

std::string edit_metar(std::string_view report, const Metar& wanted) {
    Diagnostics ignored;
    const std::optional<Metar> before = decode_metar(report, Reporter(ignored, ""));
    std::vector<MetarGroup> groups = metar_groups(before ? report : blank_report);
    const auto old_parts = written_parts(before.value_or(Metar{}));
    for (const auto& [part, texts] : written_parts(wanted)) {
        if (texts != old_parts.at(part)) {
            replace_part(groups, part, texts);
        }
    }
    const bool is_clear = wanted.clouds.empty() && wanted.phenomena.empty();
    std::vector<std::string> words;
    words.reserve(groups.size());
    for (const MetarGroup& group : groups) {
        words.push_back(group.text == "CAVOK" && !is_clear ? "9999" : group.text);
    }
    return fmt::format("{}", fmt::join(words, " "));
}

} // namespace orrery
