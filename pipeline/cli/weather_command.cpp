#include "formats/weather/metar.h"
#include "pipeline/cli/command.h"
#include "pipeline/cli/or_null.h"

namespace orrery::cli {
namespace {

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

void decode_lines(const std::vector<std::string>& lines, const Reporter& report, Outcome& outcome) {
    int line_number = 0;
    for (const std::string& line : lines) {
        ++line_number;
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        if (const std::optional<Metar> metar = decode_metar(line, report.at({line_number, 1}))) {
            outcome.text += metar_json(*metar).dump() + '\n';
        }
    }
}

struct WeatherOptions {
    std::string path;
    WeatherRequest live;
};

void run_weather(const WeatherOptions& options, Outcome& outcome) {
    if (!options.path.empty()) {
        const Reporter report(outcome.problems, options.path);
        decode_lines(read_lines(options.path, report), report, outcome);
    } else if (options.live.station.empty()) {
        throw UsageError("give a FILE of reports, or --station with a code such as EICK");
    } else if (const std::optional<std::string> line = fetch_metar(options.live, outcome.problems)) {
        decode_lines({*line}, Reporter(outcome.problems, options.live.station), outcome);
    }
}

} // namespace

Action define_weather(CLI::App& app) {
    const auto options = std::make_shared<WeatherOptions>();
    CLI::Option* file =
        app.add_option("FILE", options->path, "METAR reports, one a line (- is standard input)")->type_name("");
    add_station_options(app, options->live, "Fetch this station's latest report, such as EICK, EINN or EIKY")
        ->excludes(file);
    app.add_flag("--json")->description("Changes nothing: the result is always a line of JSON for each report");
    return [options](Outcome& outcome) { run_weather(*options, outcome); };
}

} // namespace orrery::cli
