#include "pipeline/bake/bake.h"
#include "tests/compare/comparison.h"

#include <QProcess>
#include <QTemporaryDir>

namespace orrery::bench {
namespace {

void run_orrery(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), orrery_program());
    run_timed(arguments);
}

/// Thirty mines round the start go off by themselves, and leave their power-ups among twelve planets.
void add_power_up_level(const fs::path& project) {
    std::string level = "format: 1\nkind: orbit\nsize: [2048, 2048]\nobjects:\n"
                        "- {id: start, type: start, at: [700, 1024], heading: 90}\n"
                        "- {id: home, type: planet, at: [1400, 1024], radius: 40, gravity: 20, goal: true}\n";
    for (int index = 0; index < 12; ++index) {
        level += fmt::format("- {{id: p{}, type: planet, at: [{}, {}], radius: 24, gravity: 30}}\n", index,
                             300 + index / 2 * 280, index % 2 == 0 ? 560 : 1'490);
    }
    for (int index = 0; index < 30; ++index) {
        level += fmt::format("- {{id: m{}, type: enemy, kind: squib, at: [{}, {}]}}\n", index, 500 + index / 2 * 60,
                             index % 2 == 0 ? 780 : 1'270);
    }
    Diagnostics ignored;
    const Reporter report(ignored, "");
    fs::create_directories(project / "levels");
    write_file(project / "levels/30-power-ups.yaml", to_bytes(level), report);
    write_file(
        project / "orrery.yaml",
        to_bytes(
            "format: 1\nname: Adrift\nenemy_kinds: [{id: squib, behaviour: mine, sight: 2000, blast: 0.01}]\n"),
        report);
    run_orrery({"solve", project, "--direct", "--keep"});
}

/// Throws unless the console ends each replay as the desktop does.
void add_rows(const fs::path& project, std::vector<Row>& rows) {
    const ProjectFiles files(project);
    const BakeReport checked = bake(files, {.targets = {Target::Psx}, .cache = default_cache_folder(files)});
    std::map<std::string, std::size_t> worst_by_level;
    for (const fs::directory_entry& entry : fs::directory_iterator(project / "replays")) {
        QProcess replay;
        replay.start(orrery_program().c_str(),
                     {"replay", project.c_str(), entry.path().c_str(), "--console", "--json"});
        if (!replay.waitForFinished(-1) || replay.exitCode() != 0) {
            throw std::runtime_error(replay.readAllStandardError().toStdString());
        }
        const Json run = Json::parse(replay.readAllStandardOutput().toStdString());
        std::size_t& worst = worst_by_level[run.at("level")];
        worst = std::max(worst, run.at("worst_frame_cycles").get<std::size_t>());
    }
    for (const auto& [level, worst] : worst_by_level) {
        const Budget& frame = checked.budgets.at(level).frame;
        const double error = static_cast<double>(frame.used()) / static_cast<double>(worst) - 1;
        rows.push_back(
            {fmt::format("Worst console frame of {}", level), fmt::format("{}k cycles", (worst + 500) / 1'000),
             fmt::format("Its estimate: {:+.0f}%", 100 * error),
             fmt::format("{}k; within 25%", frame.limit / 1'000), worst <= frame.limit && std::abs(error) <= 0.25});
    }
}

std::vector<Row> measure_console() {
    const QTemporaryDir scratch;
    const fs::path folder = scratch.path().toStdString();
    fs::copy(ORRERY_SAMPLE, folder / "sample", fs::copy_options::recursive);
    add_power_up_level(folder / "adrift");
    std::vector<Row> rows;
    add_rows(folder / "sample", rows);
    add_rows(folder / "adrift", rows);
    return rows;
}

const bool has_console = register_comparison("console", measure_console);

} // namespace

} // namespace orrery::bench
