#include "tests/compare/comparison.h"

#include <QTemporaryDir>

#include <fmt/format.h>

#include <random>

namespace orrery::bench {
namespace {

/// Orbit levels of 2,048 px a side, each with 40 planets, 10 beacons and 10 enemies.
void write_random_project(const fs::path& root, int levels) {
    Diagnostics problems;
    const Reporter report(problems, "");
    write_file(root / "orrery.yaml", to_bytes("format: 1\nname: Bench"), report);
    std::mt19937 random(1);
    for (int level = 0; level < levels; ++level) {
        std::string text =
            "format: 1\nkind: orbit\nsize: [2048, 2048]\nobjects:\n  - {id: start, type: start, at: [8, 8]}\n";
        for (int object = 0; object < 60; ++object) {
            const std::string place =
                fmt::format("id: o{}, at: [{}, {}]", object, 128 + object % 8 * 250 + random() % 100,
                            128 + object / 8 * 250 + random() % 100);
            if (object % 3 != 2) {
                text += fmt::format("  - {{{}, type: planet, radius: {}, gravity: {}, goal: {}}}\n", place,
                                    16 + random() % 48, 10 + random() % 90, object == 0);
            } else {
                text += fmt::format("  - {{{}, type: {}}}\n", place, object % 2 == 0 ? "beacon" : "enemy");
            }
        }
        write_file(root / fmt::format("levels/{}.yaml", level), to_bytes(text), report, Durability::Cached);
    }
}

std::vector<std::string> bake_command(const fs::path& root, int jobs) {
    return {orrery_program(), "bake", root, "--jobs", std::to_string(jobs)};
}

Cost cold_bake(const fs::path& root, int jobs, int runs) {
    return best_of(runs, bake_command(root, jobs), [&root] {
        fs::remove_all(root / "baked");
        fs::remove_all(root / ".orrery");
    });
}

std::vector<Row> compare_bakes() {
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    write_random_project(root / "100", 100);
    write_random_project(root / "1000", 1'000);
    const Cost one_job = cold_bake(root / "100", 1, 3);
    const Cost cold = cold_bake(root / "100", 2, 3);
    const Cost idle = best_of(10, bake_command(root / "100", 2));
    const Cost version = best_of(10, {orrery_program(), "--version"});
    const Cost larger = cold_bake(root / "1000", 2, 1);
    return {{"Bake 100 levels, with nothing to do", fmt::format("{:.0f} ms", 1'000 * idle.seconds),
             fmt::format("Cold: {:.2f} s. `--version`: {:.0f} ms", cold.seconds, 1'000 * version.seconds),
             "3% of cold, or 3 x `--version`", idle.seconds <= std::max(0.03 * cold.seconds, 3 * version.seconds)},
            {"Bake 100 levels, with two jobs", fmt::format("{:.2f} x as fast", one_job.seconds / cold.seconds),
             fmt::format("One job: {:.2f} s", one_job.seconds), "1.7 x", one_job.seconds >= 1.7 * cold.seconds},
            {"Bake 1,000 levels: time", fmt::format("{:.1f} x", larger.seconds / cold.seconds), "100 levels",
             "11 x", larger.seconds <= 11 * cold.seconds},
            {"Bake 1,000 levels: peak memory", fmt::format("{:.0f} MiB", larger.peak_mebibytes),
             fmt::format("100 levels: {:.0f} MiB", cold.peak_mebibytes), "Within 10%",
             larger.peak_mebibytes <= 1.1 * cold.peak_mebibytes}};
}

const bool is_bake_comparison_registered = register_comparison("bake", compare_bakes);

} // namespace

} // namespace orrery::bench
