#pragma once

#include "tests/compare/timed_editor.h"

#include <numbers>
#include <random>

/// Each writes a project of one level.
namespace orrery::bench {

/// A rough cave whose first point is at [3800, 1500].
inline void write_cave(const fs::path& root, int points) {
    std::vector<std::string> corners;
    for (int index = 0; index < points; ++index) {
        const double angle = 2 * std::numbers::pi * index / points;
        const double share =
            1 + 0.08 * std::sin(7 * angle) + 0.02 * std::sin(97 * angle) + 0.003 * std::sin(1'999 * angle);
        corners.push_back(
            fmt::format("[{:.2f}, {:.2f}]", 1'800 * share * std::cos(angle), 1'300 * share * std::sin(angle)));
    }
    write_text(root / "orrery.yaml", "format: 1\nname: Cave\n");
    write_text(root / "levels/cave.yaml",
               fmt::format("format: 1\nkind: orbit\nsize: [4000, 3000]\npull: [0, 30]\nobjects:\n"
                           "  - {{id: start, type: start, at: [1000, 1500]}}\n"
                           "  - {{id: home, type: pad, at: [2000, 2000], goal: true}}\n"
                           "  - {{id: cave, type: wall, at: [2000, 1500], hollow: true, points: [{}]}}\n",
                           fmt::join(corners, ", ")));
}

/// 2,000 planets on a shaken grid.
inline void write_planets(const fs::path& root, unsigned side_px) {
    constexpr unsigned columns = 45;
    const unsigned pitch_px = (side_px - 100) / columns;
    std::mt19937 random(1);
    std::string text = fmt::format("format: 1\nkind: orbit\nsize: [{0}, {0}]\ntargets: [desktop]\nobjects:\n"
                                   "  - {{id: start, type: start, at: [20, 20]}}\n",
                                   side_px);
    for (unsigned index = 0; index < 2'000; ++index) {
        const auto x = 100 + index % columns * pitch_px + random() % (pitch_px / 5);
        const auto y = 100 + index / columns * pitch_px + random() % (pitch_px / 5);
        text += fmt::format("  - {{id: p{}, type: planet, at: [{}, {}], radius: {}, goal: {}}}\n", index, x, y,
                            pitch_px / 8 + random() % 10, index == 0);
    }
    write_text(root / "orrery.yaml", "format: 1\nname: Planets\n");
    write_text(root / "levels/planets.yaml", text);
}

} // namespace orrery::bench
