#include "pipeline/playtest/solve/search.h"
#include "tests/compare/comparison.h"
#include "tests/support/flying.h"
#include "tests/support/random_caves.h"

namespace orrery::bench {
namespace {

/// The CPU time of baking one level again after an edit, with all else in the cache.
double rebake_seconds(const test::Scratch& project, const std::string& level) {
    const fs::path file = fmt::format("levels/{}.yaml", level);
    double least_s = std::numeric_limits<double>::max();
    for (int run = 0; run < 4; ++run) {
        project.write(file, test::read_text(project.path(file)) + "# Edited.\n");
        least_s = std::min(least_s, cpu_cost({"bake", project.path(), "--level", level}).seconds);
    }
    return least_s;
}

Row compare_cave_bake() {
    const test::Scratch project;
    fs::copy(ORRERY_SAMPLE, project.path(), fs::copy_options::recursive);
    cpu_cost({"bake", project.path()});
    const std::vector<fs::path> packs = test::files_under(project.path("baked/desktop/levels"), ".lvl");
    const std::string largest =
        to_text(std::ranges::max(packs, {}, [](const fs::path& pack) { return fs::file_size(pack); }).stem());
    project.write("levels/cave.yaml", test::ring_cave(20'000) + "targets: [desktop]\n");
    const double cave_s = rebake_seconds(project, "cave");
    const double sample_s = rebake_seconds(project, largest);
    return {"Baking a cave of 20,000 points", fmt::format("{:.0f} ms", cave_s * 1'000),
            fmt::format("The sample's largest level, {}: {:.0f} ms", largest, sample_s * 1'000), "1 x",
            cave_s <= sample_s};
}

Row count_caves_won() {
    constexpr unsigned caves = 100;
    std::vector<unsigned> lost;
    for (unsigned seed = 0; seed < caves; ++seed) {
        if (!solve::find_route(test::Flight(test::random_cave(seed).text).level(), solve::Route::Direct, {}).run) {
            lost.push_back(seed);
        }
    }
    return {"The autopilot in 100 random caves",
            fmt::format("{} won{}{}", caves - lost.size(), lost.empty() ? "" : "; lost: ", fmt::join(lost, ", ")),
            "", "95", lost.size() <= 5};
}

const bool is_cave_comparison_registered =
    register_comparison("caves", [] { return std::vector{compare_cave_bake(), count_caves_won()}; });

} // namespace
} // namespace orrery::bench
