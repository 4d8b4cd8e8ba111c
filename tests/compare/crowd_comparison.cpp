#include "formats/io/text.h"
#include "tests/compare/comparison.h"
#include "tests/compare/timed_editor.h"
#include "tests/support/pictures.h"

#include <QTemporaryDir>

namespace orrery::bench {
namespace {

std::string level_of_messages(int count) {
    std::string text = "format: 1\nkind: orbit\nsize: [4000, 2000]\nobjects:\n"
                       "  - {id: start, type: start, at: [200, 1000]}\n"
                       "  - {id: home, type: planet, at: [3800, 1000], goal: true}\n";
    for (int index = 0; index < count; ++index) {
        text += fmt::format("  - {{id: t{}, type: trigger, at: [{}, {}], message: Here}}\n", index,
                            index % 40 * 100, index / 40 * 80);
    }
    return text;
}

/// The same 16 km square and the same number of cells, cut into `tiles_a_side` squared terrains.
std::string level_of_tiles(int tiles_a_side) {
    const int side_m = 16'000 / tiles_a_side;
    std::string text = "format: 1\nkind: surface\nsize: [16000, 16000]\nobjects:\n"
                       "  - {id: start, type: start, at: [1000, 8100], heading: 90, altitude: 700}\n"
                       "  - {id: exit, type: gate, at: [15000, 8100], altitude: 700}\n";
    for (int index = 0; index < tiles_a_side * tiles_a_side; ++index) {
        text += fmt::format("  - {{id: t{0}, type: terrain, heightmap: map, at: [{1}, {2}], size: [{3}, {3}], "
                            "heights: [0, 400], grid: {4}}}\n",
                            index, index % tiles_a_side * side_m + side_m / 2,
                            index / tiles_a_side * side_m + side_m / 2, side_m, 320 / tiles_a_side + 1);
    }
    return text;
}

/// The least CPU time of five runs.
double seconds_to_solve(const std::string& level) {
    const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    write_text(root / "orrery.yaml", "format: 1\nname: Crowd\n");
    write_text(root / "levels/a.yaml", level);
    write_text(root / "terrain/map.png",
               std::string(as_text(test::heightmap_png({129, 129}, [](int x, int y) { return 250 * (x + y); }))));
    double least_s = std::numeric_limits<double>::max();
    for (int run = 0; run < 5; ++run) {
        least_s = std::min(least_s, cpu_cost({"solve", root}).seconds);
    }
    return least_s;
}

Row compare_crowd(const std::string& crowd, const std::string& crowded, const std::string& few,
                  const std::string& plain) {
    const double crowded_s = seconds_to_solve(crowded);
    const double plain_s = seconds_to_solve(plain);
    return {"Autopilot: CPU time with " + crowd, fmt::format("{:.2f} s", crowded_s),
            fmt::format("With {}: {:.2f} s", few, plain_s), "2 x", crowded_s <= 2 * plain_s};
}

std::vector<Row> compare_crowds() {
    return {compare_crowd("1,000 message triggers", level_of_messages(1'000), "none", level_of_messages(0)),
            compare_crowd("400 terrains", level_of_tiles(20), "one of the same area", level_of_tiles(1))};
}

const bool is_crowd_comparison_registered = register_comparison("crowds", compare_crowds);

} // namespace
} // namespace orrery::bench
