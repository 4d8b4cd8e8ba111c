#include "pipeline/cli/report/html_report.h"

#include "formats/baked/layout.h"
#include "formats/io/text.h"
#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "pipeline/cli/report/console_html.h"
#include "pipeline/cli/report/level_picture.h"
#include "pipeline/level/gravity/gravity_map.h"
#include "pipeline/playtest/runs/curves.h"
#include "pipeline/playtest/runs/grades.h"
#include "pipeline/project/level_file.h"

#include <QByteArray>

#include <tbb/parallel_for.h>

namespace orrery {
namespace {

constexpr std::string_view report_style = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #dde4f2; background: #11141f; max-width: 1180px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 2em; border-bottom: 1px solid #2c3348 }
a { color: #7cc4ff } small, figcaption { color: #93a1bd; font-weight: normal }
table { border-collapse: collapse } th, td { text-align: left; padding: .2em 1.6em .2em 0; vertical-align: top }
meter { width: 7em; margin-right: .5em } ul { padding-left: 1.2em; margin: .3em 0 } summary { cursor: pointer }
.error { color: #ff7583 } .warning { color: #ffd45c }
.row { display: flex; flex-wrap: wrap; gap: 1em; align-items: flex-start } figure { margin: 0 }
svg { margin-top: 1em } .vram { max-width: 1024px; background: #1a1f2c } .vram rect { stroke: #11141f; stroke-width: .5 } img { max-width: 100%; display: block }
.page img { max-height: 360px; background: repeating-conic-gradient(#222838 0 25%, #1a1f2c 0 50%) 0 0 / 16px 16px }
)";

std::string figure(const Image& image, std::string_view caption, std::string_view style = "") {
    const Bytes png = encode_png(image);
    const QByteArray encoded = QByteArray::fromStdString(std::string(as_text(png))).toBase64();
    return fmt::format(
        R"(<figure class="{2}"><img alt="{0}" src="data:image/png;base64,{1}"><figcaption>{0}</figcaption></figure>)",
        html_text(caption), encoded.toStdString(), style);
}

std::string problems_html(const Diagnostics& problems) {
    std::string items;
    for (const Diagnostic& problem : problems) {
        items +=
            fmt::format("<li class=\"{}\">{}</li>\n", name_of(problem.severity), html_text(to_string(problem)));
    }
    return items.empty() ? "<p>None.</p>\n" : fmt::format("<ul>\n{}</ul>\n", items);
}

/// `number` names the level's anchor.
std::string level_html(const Sources& sources, const std::string& id, std::size_t number, ByteView level_file,
                       StillCache& stills) {
    constexpr int picture_px = 420;
    constexpr int gravity_maps_px = 730;
    Diagnostics ignored;
    StepInputs inputs(sources);
    // The bake listed the levels by itself, and may have found one that was saved a moment later.
    const std::optional<std::string> path = inputs.path_of(Referent::Level, id);
    const std::optional<Level> level = path ? LevelReader(inputs, ignored).read_whole(*path) : std::nullopt;
    pack::LevelView baked;
    if (!level || pack::open(level_file, baked) != pack::Fault::None) {
        return fmt::format("<h3 id=\"level-{}\">{}</h3>\n<p class=\"error\">It could not be baked.</p>\n", number,
                           html_text(id));
    }
    std::string figures = figure(draw_level_picture(*level, baked, sources.project().settings, stills, picture_px),
                                 counted(level->objects.size(), "object"));
    if (const Pair size = level->settings.pair(key::size); !level->info().has_ground) {
        const GravitySurvey survey = survey_gravity(fixed_bodies_of(*level), baked.gravity, {size.x, size.y});
        figures += figure(shrunk_to_fit(draw_gravity_maps(survey), gravity_maps_px),
                          fmt::format("Gravity, and the table's error: {:.3f}% at the 99th percentile",
                                      100 * survey.error_percentile(0.99)));
    }
    return fmt::format("<h3 id=\"level-{}\">{} <small>{}</small></h3>\n<div class=\"row\">{}</div>\n", number,
                       html_text(baked.name), html_text(id), figures);
}

std::string table_html(const std::vector<std::vector<std::string>>& cells) {
    std::string html = "<table>\n";
    for (const std::vector<std::string>& line : cells) {
        html += "<tr>";
        for (const std::string& cell : line) {
            html += fmt::format("<{0}>{1}</{0}>", &line == cells.data() ? "th" : "td", html_text(cell));
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

std::string balance_html(const ProjectFiles& files, const Project& project) {
    Diagnostics ignored;
    const std::vector<StoredRun> runs = find_runs(files.root(), all_run_stores, ignored);
    if (runs.empty()) {
        return "<p>There are no runs yet. <code>orrery solve --keep</code> makes some.</p>\n";
    }
    const std::vector<LevelBalance> levels = balance_of(files, runs, std::nullopt, ignored);
    const Diagnostics warnings = balance_warnings(levels);
    const std::vector<GradeRow> grades = grade_table(runs, levels_in_order_of_play(project));
    return table_html(balance_cells(levels)) + (warnings.empty() ? "" : problems_html(warnings)) +
           balance_curves(levels) + table_html(balance_cells(levels, challenge_columns())) +
           fmt::format("<p>{} <code>orrery balance</code> fills in gravity and wins.</p>\n", challenge_note) +
           (grades.empty() ? "" : "<h3>Testers' grades</h3>\n" + table_html(grade_cells(grades)));
}

/// What the report shows of a bake for every target.
struct ReportData {
    BakeReport baked;
    std::map<std::string, Bytes> levels; ///< Keyed by path in a target's folder.
    std::map<std::string, Bytes> pages;
};

ReportData collect_report_data(const ProjectFiles& files, const BakeRequest& request) {
    ReportData report_data;
    const auto keep = [&report_data](const Output& output) {
        const std::string path = output.path.substr(output.path.find('/') + 1);
        if (path.ends_with(".lvl")) {
            report_data.levels[path] = output.bytes;
        } else if (path.ends_with(".png") && !path.starts_with("terrain/") && !path.starts_with("textures/")) {
            report_data.pages[path] = output.bytes;
        }
    };
    report_data.baked = bake(files, {.targets = {Target::Desktop, Target::Psx},
                                     .levels = request.levels,
                                     .cache = request.cache,
                                     .on_output = keep});
    return report_data;
}

std::string pages_html(const std::map<std::string, Bytes>& pages) {
    constexpr int longest_side_px = 1'024;
    std::string html;
    Diagnostics ignored;
    for (const auto& [path, png] : pages) {
        const Image page = decode_image(png, Reporter(ignored, "")).value_or(Image({1, 1}));
        html += figure(shrunk_to_fit(page, path.starts_with("sprites") ? longest_side_px : longest_side_px / 3),
                       fmt::format("{}, {} x {} px", path, page.width, page.height), "page");
    }
    return fmt::format("<div class=\"row\">{}</div>\n", html);
}

} // namespace

std::string html_report(const ProjectFiles& files, const BakeRequest& request, const Diagnostics& problems) {
    Diagnostics ignored;
    const Project project = load_project(files, ignored).value_or(Project{});
    const Sources sources(files, project);
    const ReportData report_data = collect_report_data(files, request);
    const std::vector<std::string>& ids = report_data.baked.levels;

    StillCache stills(sources);
    std::vector<std::string> levels(ids.size());
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t index) {
        const auto file = report_data.levels.find(baked::level_path(ids[index]));
        levels[index] = level_html(sources, ids[index], index,
                                   file != report_data.levels.end() ? ByteView(file->second) : ByteView(), stills);
    });
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{0}: bake report</title><style>{1}</style></head>
<body>
<h1>{0} <small>{2}, {3}, {4}</small></h1>
<h2>Problems</h2>
{5}<h2>Console budgets</h2>
{6}<h2>Balance</h2>
{7}<h2>Levels</h2>
{8}<h2>Atlas pages</h2>
{9}</body>
</html>
)",
                       html_text(project.settings.text(key::name)), report_style, counted(ids.size(), "level"),
                       counted(count_of(Severity::Error, problems), "error"),
                       counted(count_of(Severity::Warning, problems), "warning"), problems_html(problems),
                       budgets_html(report_data.baked) + vram_map_html(report_data.baked.vram),
                       balance_html(files, project), fmt::join(levels, ""), pages_html(report_data.pages));
}

} // namespace orrery
