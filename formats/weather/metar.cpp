#include "formats/weather/metar.h"

#include "formats/io/text.h"

#include <algorithm>
#include <cmath>
#include <regex>
#include <sstream>

namespace orrery {
namespace {

constexpr double metres_per_mile = 1'609.344;
constexpr double metres_per_nautical_mile = 1'852;

/// Each of these reads one kind of group, and returns whether it was of that kind. The first of a kind stands.
bool read_wind(const std::string& group, Metar& metar) {
    static const std::regex form(R"((\d{3}|VRB|///)P?(\d{2,3})(?:GP?(\d{2,3}))?(KTS?|MPS|KMH))");
    std::smatch parts;
    if (metar.wind_kt || !std::regex_match(group, parts, form)) {
        return false;
    }
    double knots_per_unit = 1;
    if (!parts[4].str().starts_with("KT")) {
        const double metres_an_hour = parts[4] == "MPS" ? 3'600 : 1'000;
        knots_per_unit = metres_an_hour / metres_per_nautical_mile;
    }
    if (parts[1] != "VRB" && parts[1] != "///" && std::stoi(parts[1]) <= 360) {
        metar.wind_from_deg = std::stoi(parts[1]);
    }
    metar.wind_kt = std::lround(std::stoi(parts[2]) * knots_per_unit);
    if (parts[3].matched) {
        metar.gust_kt = std::lround(std::stoi(parts[3]) * knots_per_unit);
    }
    return true;
}

/// In `1 1/4SM`, the whole miles are a group of their own.
bool read_visibility(const std::string& group, const std::string& previous, Metar& metar) {
    static const std::regex metres(R"((\d{4})(?:NDV|[NSEW]{1,2})?)");
    static const std::regex longer(R"([MP]?(\d{1,3})(?:/([1-9]\d?))?(SM|KM))");
    static const std::regex whole_miles(R"(\d)");
    std::smatch parts;
    if (metar.visibility_m) {
        return false;
    }
    if (group == "CAVOK") {
        metar.visibility_m = 10'000;
    } else if (std::regex_match(group, parts, metres)) {
        metar.visibility_m = parts[1] == "9999" ? 10'000 : std::stoi(parts[1]);
    } else if (std::regex_match(group, parts, longer)) {
        double distance = std::stoi(parts[1]);
        if (parts[2].matched) {
            distance = distance / std::stoi(parts[2]) +
                       (std::regex_match(previous, whole_miles) ? std::stoi(previous) : 0);
        }
        metar.visibility_m = std::lround(distance * (parts[3] == "SM" ? metres_per_mile : 1'000));
    }
    return metar.visibility_m.has_value();
}

bool read_phenomenon(const std::string& group, Metar& metar) {
    static const std::regex form(
        "(?:[-+]|VC)?(?:MI|PR|BC|DR|BL|SH|TS|FZ|DZ|RA|SN|SG|IC|PL|GR|GS|UP|BR|FG|FU|VA|DU|SA|HZ|PO|SQ|FC|SS|DS)+");
    if (!std::regex_match(group, form)) {
        return false;
    }
    metar.phenomena.push_back(group);
    return true;
}

bool read_cloud(const std::string& group, Metar& metar) {
    if (group == "SKC" || group == "CLR" || group == "NSC" || group == "NCD") {
        return true;
    }
    static const std::regex form(R"((FEW|SCT|BKN|OVC|VV)(\d{3}|///)[A-Z/]*)");
    std::smatch parts;
    if (!std::regex_match(group, parts, form)) {
        return false;
    }
    metar.clouds.push_back({parts[1], parts[2] == "///" ? std::nullopt : std::optional(100 * std::stoi(parts[2]))});
    return true;
}

bool read_temperature(const std::string& group, Metar& metar) {
    static const std::regex form(R"(([M-]?)(\d{2})/(?:[M-]?\d{2}|//|XX|M)?)");
    std::smatch parts;
    if (metar.temperature_c || !std::regex_match(group, parts, form)) {
        return false;
    }
    metar.temperature_c = std::stoi(parts[2]) * (parts[1].length() > 0 ? -1 : 1);
    return true;
}

bool read_pressure(const std::string& group, Metar& metar) {
    constexpr double hpa_per_inch_of_mercury = 33.863'886;
    static const std::regex form(R"(([QA])(\d{4}))");
    std::smatch parts;
    if (metar.pressure_hpa || !std::regex_match(group, parts, form)) {
        return false;
    }
    metar.pressure_hpa =
        parts[1] == "Q" ? std::stoi(parts[2]) : std::round(std::stoi(parts[2]) * hpa_per_inch_of_mercury / 10) / 10;
    return true;
}

/// North American remarks give the temperature again, in tenths of a degree.
bool read_remark(const std::string& group, Metar& metar) {
    static const std::regex form(R"(T([01])(\d{3})(?:[01]\d{3})?)");
    std::smatch parts;
    if (!std::regex_match(group, parts, form)) {
        return false;
    }
    metar.temperature_c = std::stoi(parts[2]) * (parts[1] == "1" ? -1 : 1) / 10.0;
    return true;
}

MetarPart read_observation(const std::string& group, const std::string& previous, Metar& metar) {
    static const std::regex time_form(R"(\d{6}Z)");
    if (std::regex_match(group, time_form)) {
        return MetarPart::Time;
    }
    if (read_visibility(group, previous, metar)) {
        return MetarPart::Visibility;
    }
    for (const auto& [read, part] : {std::pair(&read_wind, MetarPart::Wind),
                                     {&read_phenomenon, MetarPart::Phenomena},
                                     {&read_cloud, MetarPart::Clouds},
                                     {&read_temperature, MetarPart::Temperature},
                                     {&read_pressure, MetarPart::Pressure}}) {
        if (read(group, metar)) {
            return part;
        }
    }
    return MetarPart::Unknown;
}

/// A report's words in capitals, without the closing `=` and without any words before the station.
std::vector<std::string> words_of(std::string_view line) {
    constexpr std::size_t longest_group = 24;
    std::istringstream words(upper_case(line.substr(0, line.find('='))));
    std::vector<std::string> groups;
    for (std::string word; words >> word;) {
        const bool is_heading = groups.empty() && (word == "METAR" || word == "SPECI" || word == "COR");
        if (!is_heading && word.size() <= longest_group) {
            groups.push_back(word);
        }
    }
    return groups;
}

/// Military stations end the observation with a colour state, and their trend may follow with no keyword.
bool is_colour_state(const std::string& word) {
    static const std::regex form(R"((?:(?:BLACK|BLU|WHT|GRN|YLO[12]?|AMB|RED)[+/]?)+)");
    return std::regex_match(word, form);
}

std::vector<MetarGroup> read_groups(std::string_view line, Metar& metar) {
    static const std::regex trend_form(R"(NOSIG|BECMG|TEMPO|INTER|PROB\d\d|(?:FM|TL|AT)\d{4,6}|RMKS?)");
    std::vector<MetarGroup> groups;
    bool is_observation = true;
    bool is_past_colour = false;
    bool is_remark = false;
    for (const std::string& word : words_of(line)) {
        is_remark = is_remark || word.starts_with("RMK");
        is_observation = is_observation && !std::regex_match(word, trend_form);
        is_past_colour = is_past_colour || is_colour_state(word);
        MetarPart part = MetarPart::Trend;
        if (groups.empty()) {
            part = MetarPart::Station;
        } else if (is_observation && !is_past_colour) {
            part = read_observation(word, groups.back().text, metar);
        } else if (is_observation && read_pressure(word, metar)) { // No trend has one.
            part = MetarPart::Pressure;
        } else if (is_remark && read_remark(word, metar)) {
            part = MetarPart::Temperature;
        }
        if (part == MetarPart::Visibility && groups.back().text.size() == 1) {
            groups.back().part = part; // The whole miles of `1 1/4SM`.
        }
        groups.push_back({part, word});
    }
    return groups;
}

/// `NIL` stands in place of the whole observation. Among other groups it means only that one is missing.
bool is_nil_report(const std::vector<MetarGroup>& groups) {
    const auto is_nil = [](const MetarGroup& group) {
        return group.text == "NIL" && group.part != MetarPart::Trend;
    };
    const auto is_observed = [](const MetarGroup& group) {
        return group.part > MetarPart::Time && group.part < MetarPart::Trend;
    };
    return std::ranges::any_of(groups, is_nil) && std::ranges::none_of(groups, is_observed) &&
           is_station_code(groups.front().text);
}

} // namespace

std::vector<MetarGroup> metar_groups(std::string_view line) {
    Metar ignored;
    return read_groups(line, ignored);
}

bool is_station_code(const std::string& text) {
    static const std::regex form("[A-Z][A-Z0-9]{3}");
    return std::regex_match(text, form);
}

std::optional<Metar> decode_metar(std::string_view line, const Reporter& report) {
    Metar metar;
    const std::vector<MetarGroup> groups = read_groups(line, metar);
    // Phenomena are made of letters alone, so ordinary words can pass for them.
    const auto is_evidence = [](const MetarGroup& group) {
        return group.part > MetarPart::Station && group.part < MetarPart::Trend &&
               group.part != MetarPart::Phenomena;
    };
    if (is_nil_report(groups)) {
        report.error("{} sent no observation (NIL); use another of its reports", groups.front().text);
        return std::nullopt;
    }
    if (std::ranges::none_of(groups, is_evidence) || !is_station_code(groups.front().text)) {
        report.error(
            "this is not a METAR report; one starts with a station and a time, such as 'EICK 180730Z 23020KT'");
        return std::nullopt;
    }
    metar.station = groups.front().text;
    return metar;
}

} // namespace orrery
