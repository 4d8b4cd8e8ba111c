#include "pipeline/cli/command.h"

#include "formats/baked/loadout_text.h"
#include "formats/io/text.h"
#include "formats/platform/process.h"
#include "pipeline/project/text_file.h"

#include <QString>

#include <fstream>
#include <iostream>
#include <sstream>

namespace orrery::cli {
namespace {

Json problems_json(const Outcome& outcome) {
    Json list = Json::array();
    for (const Diagnostic& found : outcome.problems) {
        const Diagnostic problem = as_shown(found, outcome.project);
        const bool has_line = problem.position.line > 0;
        list.push_back({{"file", problem.file},
                        {"line", has_line ? Json(problem.position.line) : Json()},
                        {"column", has_line ? Json(problem.position.column) : Json()},
                        {"severity", name_of(problem.severity)},
                        {"message", problem.message}});
    }
    return list;
}

} // namespace

Diagnostic as_shown(Diagnostic problem, const fs::path& project) {
    if (!project.empty()) {
        problem.file = to_text((project / problem.file).lexically_normal());
    }
    return problem;
}

CLI::Validator number_within(double least, double most) {
    const auto normalise = [=](std::string& text) -> std::string {
        const std::optional<double> number = parse_number(text);
        if (!number || *number < least || *number > most) {
            return fmt::format("{} is not a number from {} to {}", text, format_number(least), format_number(most));
        }
        text = format_number(*number);
        return "";
    };
    return {normalise, ""};
}

CLI::Validator not_empty() {
    return {[](const std::string& text) { return text.empty() ? "the value is empty" : ""; }, ""};
}

void add_project_argument(CLI::App& app, std::string& folder) {
    // Shell completion often leads to the project's file, and that can only mean its folder.
    const auto folder_of = [](const std::string& path) {
        return fs::path(path).filename() == project_file_name ? to_text((fs::path(path).parent_path() / "."))
                                                              : path;
    };
    app.add_option("PROJECT", folder, "The project's folder")->required()->transform(folder_of)->type_name("");
}

void add_target_option(CLI::App& app, std::string& name) {
    name = name_of(Target::Desktop);
    app.add_option("--target", name, "What to build for")
        ->check(CLI::IsMember({"desktop", "psx", "all"}))
        ->type_name("")
        ->capture_default_str();
}

std::vector<Target> targets_named(const std::string& name) {
    std::vector<Target> targets{Target::Desktop, Target::Psx};
    std::erase_if(targets, [&](Target target) { return name != "all" && name != name_of(target); });
    return targets;
}

void add_cache_option(CLI::App& app, std::string& folder) {
    app.add_option("--cache", folder, "Where results are kept between bakes [PROJECT/.orrery/cache]")
        ->type_name("DIR")
        ->check(not_empty());
}

void add_levels_option(CLI::App& app, std::vector<std::string>& ids) {
    app.add_option("--level", ids, "Only this level. It can be given several times")
        ->type_name("ID")
        ->allow_extra_args(false)
        ->check(not_empty());
}

void add_loadout_option(CLI::App& app, pack::Loadout& loadout) {
    const auto read = [&loadout](const std::string& text) {
        Diagnostics problems;
        loadout = pack::parse_loadout(text, Reporter(problems, "")).value_or(loadout);
        if (!problems.empty()) {
            throw UsageError("--loadout: " + problems.front().message);
        }
    };
    app.add_option_function<std::string>("--loadout", read, "The ship's grades, such as engine=2,tank=1 [all 0]")
        ->type_name("GRADES");
}

Json bonuses_json(std::span<const std::pair<std::string, bool>> bonuses) {
    Json by_name = Json::object();
    for (const auto& [name, is_earned] : bonuses) {
        by_name[name] = is_earned;
    }
    return by_name;
}

std::string aligned_table(const std::vector<std::vector<std::string>>& cells) {
    std::vector<std::string> lines(cells.size());
    for (std::size_t column = 0; column < cells.front().size(); ++column) {
        qsizetype width = 0;
        for (const std::vector<std::string>& row : cells) {
            width = std::max(width, QString::fromStdString(escape_controls(row[column])).size());
        }
        for (std::size_t row = 0; row < cells.size(); ++row) {
            lines[row] += fmt::format("{:{}}", escape_controls(cells[row][column]), width + 2);
        }
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

void add_heightmap_options(CLI::App& app, Record& rule) {
    const Field& width = rule.table().field(key::width);
    app.add_option_function<int>(
           "--width", [&rule](int samples) { rule.set(key::width, samples); }, width.help)
        ->transform(number_within(width.range.least, width.range.most))
        ->option_text("N");
    const Field& no_data = rule.table().field(key::no_data);
    app.add_option_function<double>(
           "--no-data", [&rule](double sample) { rule.set(key::no_data, sample); }, no_data.help)
        ->transform(number_within(no_data.range.least, no_data.range.most))
        ->option_text("N");
    for (const auto& [option, key] : {std::pair("--bits", key::bits),
                                      {"--byte-order", key::byte_order},
                                      {"--units", key::units},
                                      {"--height-units", key::height_units},
                                      {"--encoding", key::encoding}}) {
        const Field& field = rule.table().field(key);
        app.add_option_function<std::string>(
               option, [&rule, &field](const std::string& choice) { rule.set(field.name, {choice}); }, field.help)
            ->check(CLI::IsMember(field.choices))
            ->option_text(fmt::format("{}", fmt::join(field.choices, "|")));
    }
}

CLI::Option* add_station_options(CLI::App& app, WeatherRequest& request, const std::string& help) {
    CLI::Option* station =
        app.add_option("--station", request.station, help)->type_name("ICAO")->check(not_empty());
    app.add_option("--weather-url", request.url,
                   fmt::format("Ask this address, and not aviationweather.gov [${}]", weather_url_variable))
        ->type_name("URL")
        ->needs(station);
    const auto set_timeout = [&request](double seconds) {
        request.timeout = std::chrono::milliseconds(std::lround(seconds * 1'000));
    };
    app.add_option_function<double>("--timeout", set_timeout, "Seconds to wait for the report [8]")
        ->transform(number_within(0.01, 600))
        ->option_text("S")
        ->needs(station);
    return station;
}

std::vector<std::string> read_lines(const std::string& path, const Reporter& report) {
    std::ifstream file;
    if (path != "-") {
        file.open(path, std::ios::binary);
        if (std::error_code ignored; !file || fs::is_directory(path, ignored)) {
            report.error("cannot read the file: {}",
                         (file ? std::make_error_code(std::errc::is_a_directory) : last_error()).message());
            return {};
        }
    }
    const Bytes bytes(std::istreambuf_iterator<char>(path == "-" ? std::cin : file), {});
    QByteArray whole = QByteArray::fromStdString(decode_text(bytes, report));
    std::istringstream text(whole.replace("\r\n", "\n").replace('\r', '\n').toStdString());
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        lines.push_back(line);
    }
    return lines;
}

void print_problems(const Outcome& outcome) {
    for (const Diagnostic& problem : outcome.problems) {
        fmt::print(stderr, "{}\n", to_string(as_shown(problem, outcome.project)));
    }
}

bool print_outcome(Outcome& outcome) {
    print_problems(outcome);
    const bool succeeded = !has_errors(outcome.problems);
    if (outcome.wants_json) {
        outcome.json["ok"] = succeeded;
        outcome.json["problems"] = problems_json(outcome);
    }
    fmt::print("{}", outcome.wants_json ? json_text(outcome.json) : outcome.text);
    return std::fflush(stdout) == 0 && succeeded;
}

void replace_process(const fs::path& program, std::vector<std::string> arguments, Outcome& outcome) {
    const std::error_code error = become_program(program, std::move(arguments));
    Reporter(outcome.problems, to_text(program))
        .error("cannot start the program: {}; build or install it", error.message());
}

} // namespace orrery::cli
