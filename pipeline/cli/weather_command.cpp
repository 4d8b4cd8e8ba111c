#include "formats/media/metar.h"
#include "pipeline/cli/command.h"

namespace orrery::cli {
namespace {

template <typename T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

Json metar_json(const Metar& metar) {
    Json clouds = Json::array();
    for (const CloudLayer& layer : metar.clouds) {
        clouds.push_back({{"cover", layer.cover}, {"base_ft", or_null(layer.base_ft)}});
    }
    return {{"station", metar.station},
            {"wind_from_deg", or_null(metar.wind_from_deg)},
            {"wind_kt", or_null(metar.wind_kt)},
            {"gust_kt", or_null(metar.gust_kt)},
            {"visibility_m", or_null(metar.visibility_m)},
            {"temperature_c", or_null(metar.temperature_c)},
            {"pressure_hpa", or_null(metar.pressure_hpa)},
            {"clouds", clouds}};
}

void run_weather(const std::string& path, Outcome& outcome) {
    const Reporter report(outcome.problems, path);
    int line_number = 0;
    for (const std::string& line : read_lines(path, report)) {
        ++line_number;
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        if (const std::optional<Metar> metar = decode_metar(line, report.at({line_number, 1}))) {
            outcome.text += metar_json(*metar).dump() + '\n';
        }
    }
}

} // namespace

Action define_weather(CLI::App& app) {
    const auto path = std::make_shared<std::string>();
    app.add_option("FILE", *path, "METAR reports, one a line (- is standard input)")->required()->type_name("");
    app.add_flag("--json")->description("Changes nothing: the result is always a line of JSON for each report");
    return [path](Outcome& outcome) { run_weather(*path, outcome); };
}

} // namespace orrery::cli
