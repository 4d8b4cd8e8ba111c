#include "tests/compare/comparison.h"
#include "tests/support/oversized.h"

#include <QTemporaryDir>

#include <fmt/format.h>

namespace orrery::bench {
namespace {

std::vector<Row> measure_refusals() {
    std::vector<std::pair<Cost, std::string>> costs;
    for (const test::Oversized& file : test::oversized_files()) {
        const QTemporaryDir folder;
        file.write_project(folder.path().toStdString());
        costs.emplace_back(cpu_cost({"check", folder.path().toStdString(), "--target", "psx"}, 1), file.path);
    }
    const auto [slowest, slowest_path] =
        std::ranges::max(costs, {}, [](const auto& cost) { return cost.first.seconds; });
    const auto [largest, largest_path] =
        std::ranges::max(costs, {}, [](const auto& cost) { return cost.first.peak_mebibytes; });
    const std::string measure = fmt::format("Refuse {} files past a limit or with a false header", costs.size());
    return {{measure + ": most CPU time", fmt::format("{:.2f} s (`{}`)", slowest.seconds, slowest_path), "", "2 s",
             slowest.seconds <= 2},
            {measure + ": most memory", fmt::format("{:.0f} MiB (`{}`)", largest.peak_mebibytes, largest_path), "",
             "512 MiB", largest.peak_mebibytes <= 512}};
}

Row measure_largest_heightmap() {
    constexpr std::uintmax_t side = limits::heightmap_side_samples;
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    test::Oversized{.path = "terrain/a.raw", .start = [] { return "hill"; }, .bytes = 2 * side * side}
        .write_project(root);
    fs::create_hard_link(root / "terrain/a.raw", root / "terrain/b.raw");
    const Cost cost = cpu_cost({"bake", root, "--target", "psx"});
    return {"Bake two RAW heightmaps of 16,385 samples a side",
            fmt::format("{:.0f} MiB, {:.1f} s of CPU", cost.peak_mebibytes, cost.seconds), "", "2,048 MiB",
            cost.peak_mebibytes <= 2'048};
}

std::vector<Row> measure_limits() {
    std::vector<Row> rows = measure_refusals();
    rows.push_back(measure_largest_heightmap());
    return rows;
}

const bool is_limits_comparison_registered = register_comparison("limits", measure_limits);

} // namespace

} // namespace orrery::bench
