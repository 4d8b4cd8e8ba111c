#include "formats/elevation/heightmap.h"
#include "pipeline/assets/tin/tin.h"
#include "tests/support/testing.h"

#include <bit>
#include <random>
#include <set>

namespace orrery::test {

class TinTest : public QObject {
    Q_OBJECT

    template <typename Formula>
    static Grid<float> grid_of(Size size, Formula height_at) {
        Grid<float> heights(size);
        for (int row = 0; row < size.height; ++row) {
            for (int column = 0; column < size.width; ++column) {
                heights.at(column, row) = static_cast<float>(height_at(column, row));
            }
        }
        return heights;
    }

    /// From -1 to 1, and the same on every processor.
    static double wave(double phase) {
        const double part = phase - 2 * std::floor(phase / 2) - 1;
        return 4 * part * (1 - std::abs(part));
    }

    static double hills(int x, int y) {
        return 30 * wave(x / 41.0) * wave(y / 29.0) + 8 * wave((x + 2 * y) / 31.0);
    }

    /// By the seed: noise, two levels with many ties, hills with a cliff, or hills with spikes.
    static Grid<float> rough_ground(Size size, unsigned seed) {
        std::mt19937 random(seed);
        return grid_of(size, [&](int x, int y) -> double {
            switch (seed % 4) {
            case 0:
                return static_cast<double>(random() % 1'000) / 7;
            case 1:
                return static_cast<double>(random() % 2);
            case 2:
                return hills(x, y) + (3 * x + y > 2 * size.width ? 200 : 0);
            default:
                return hills(x, y) + (random() % 300 == 0 ? 400 : 0);
            }
        });
    }

    /// Twice the area, which is positive for the promised winding.
    static double turn(const TinVertex& a, const TinVertex& b, const TinVertex& c) {
        return 1.0 * (b.row - a.row) * (c.column - a.column) - 1.0 * (b.column - a.column) * (c.row - a.row);
    }

    /// Empty for a sound mesh. Positive triangles whose unshared edges are all on the border, and whose areas add
    /// up to the grid's, can have no gap, overlap or T-junction.
    static std::string fault_in(const Tin& tin, Size size, int most_triangles) {
        if (std::ssize(tin.triangles) > most_triangles) {
            return "too many triangles";
        }
        std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
        std::set<std::uint32_t> used;
        double area = 0;
        for (const auto& [a, b, c] : tin.triangles) {
            const double doubled = turn(tin.vertices.at(a), tin.vertices.at(b), tin.vertices.at(c));
            if (doubled <= 0) {
                return "a flipped or empty triangle";
            }
            if (!edges.emplace(a, b).second || !edges.emplace(b, c).second || !edges.emplace(c, a).second) {
                return "an edge used twice";
            }
            used.insert({a, b, c});
            area += doubled / 2;
        }
        for (const auto& [from, to] : edges) {
            const TinVertex& a = tin.vertices[from];
            const TinVertex& b = tin.vertices[to];
            const bool is_on_border = (a.column == b.column && (a.column == 0 || a.column == size.width - 1)) ||
                                      (a.row == b.row && (a.row == 0 || a.row == size.height - 1));
            if (is_on_border == edges.contains({to, from})) {
                return "a gap or a T-junction";
            }
        }
        if (used.size() != tin.vertices.size()) {
            return "an unused vertex";
        }
        return area == (size.width - 1.0) * (size.height - 1.0) ? "" : "the wrong area";
    }

    /// Searches all the triangles for each sample.
    static TinError error_by_search(const Tin& tin, const Grid<float>& heights) {
        const auto height_at = [&](const TinVertex& place) {
            for (const auto& corners : tin.triangles) {
                const TinVertex& a = tin.vertices[corners[0]];
                const TinVertex& b = tin.vertices[corners[1]];
                const TinVertex& c = tin.vertices[corners[2]];
                const std::array shares{turn(place, b, c), turn(a, place, c), turn(a, b, place)};
                if (std::ranges::min(shares) >= 0) {
                    return (shares[0] * a.height + shares[1] * b.height + shares[2] * c.height) / turn(a, b, c);
                }
            }
            return std::nan("");
        };
        double largest = 0;
        double squares = 0;
        for (int row = 0; row < heights.height; ++row) {
            for (int column = 0; column < heights.width; ++column) {
                const double error = std::abs(height_at({column, row}) - heights.at(column, row));
                largest = std::max(largest, error);
                squares += error * error;
            }
        }
        return {largest, std::sqrt(squares / static_cast<double>(heights.cells.size()))};
    }

    static Size random_size(std::mt19937& random, unsigned longest) {
        return {static_cast<int>(2 + random() % (longest - 1)), static_cast<int>(2 + random() % (longest - 1))};
    }

private Q_SLOTS:
    void every_mesh_is_sound() {
        std::mt19937 random(1);
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Size size = random_size(random, seed % 3 == 0 ? 6 : 60);
            const int most_triangles = static_cast<int>(2 + random() % (seed % 5 == 0 ? 6 : 300));
            QCOMPARE(fault_in(fit_tin(rough_ground(size, seed), most_triangles), size, most_triangles), "");
        }
    }

    void strips_and_very_large_grids_are_sound() {
        for (const Size size : {Size{2, 16'385}, Size{16'385, 2}, Size{2'300, 2'100}}) {
            const Grid<float> heights = grid_of(size, [](int x, int y) { return hills(x / 16, y / 16); });
            const Tin tin = fit_tin(heights, 600);
            QCOMPARE(fault_in(tin, size, 600), "");
            QVERIFY(error_of(tin, heights).rms < 2);
        }
    }

    void heights_that_are_not_finite_still_give_a_mesh() {
        for (const float odd : {std::nanf(""), std::numeric_limits<float>::infinity()}) {
            for (const int place : {0, 7}) {
                Grid<float> heights = grid_of({30, 20}, hills);
                heights.at(place, place) = odd;
                QCOMPARE(fault_in(fit_tin(heights, 50), heights.size(), 50), "");
            }
        }
    }

    void a_plane_takes_two_triangles() {
        for (const double slope : {0.0, 3.0, 0.1, -17.31}) {
            const Grid<float> heights = grid_of({70, 45}, [&](int x, int y) { return slope * (x - y / 3.0 + 5); });
            const Tin tin = fit_tin(heights, 10'000);
            QCOMPARE(tin.triangles.size(), 2U);
            QVERIFY(error_of(tin, heights).largest <= 1e-5 * std::abs(slope));
        }
    }

    void simple_shapes_are_exact_with_the_fewest_triangles() {
        const auto is_exact = [](int most_triangles, auto height_at) {
            const Grid<float> heights = grid_of({33, 33}, height_at);
            return error_of(fit_tin(heights, most_triangles), heights).largest < 1e-9;
        };
        QVERIFY(is_exact(2, [](int x, int y) { return std::abs(x - y); }));
        QVERIFY(is_exact(2, [](int x, int y) { return std::abs(x + y - 32); }));
        QVERIFY(is_exact(4, [](int x, int) { return std::abs(x - 10); }));
        QVERIFY(is_exact(4, [](int, int y) { return std::abs(y - 21); }));
        QVERIFY(is_exact(4, [](int x, int y) { return std::max(std::abs(x - 16), std::abs(y - 16)); }));
    }

    void two_triangles_a_cell_fit_anything_exactly() {
        std::mt19937 random(2);
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Size size = random_size(random, 20);
            const int most_triangles = 2 * (size.width - 1) * (size.height - 1);
            const Grid<float> heights = rough_ground(size, seed);
            const Tin tin = fit_tin(heights, most_triangles);
            QCOMPARE(fault_in(tin, size, most_triangles), "");
            QVERIFY(error_by_search(tin, heights).largest < 1e-4);
        }
    }

    void error_agrees_with_a_search() {
        std::mt19937 random(3);
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Size size = random_size(random, 30);
            const Tin tin = fit_tin(rough_ground(size, seed), static_cast<int>(2 + random() % 80));
            const Grid<float> other_heights = rough_ground(size, 4 * seed + 4);
            const TinError expected = error_by_search(tin, other_heights);
            VERIFY_NEAR(error_of(tin, other_heights).largest, expected.largest, 1e-9);
            VERIFY_NEAR(error_of(tin, other_heights).rms, expected.rms, 1e-9);
        }
    }

    void hills_get_no_slivers() {
        const Tin tin = fit_tin(grid_of({129, 129}, hills), 500);
        QVERIFY(tin.triangles.size() >= 499);
        for (const auto& corners : tin.triangles) {
            for (std::size_t first = 0; first < 3; ++first) {
                const TinVertex& a = tin.vertices[corners[first]];
                const TinVertex& b = tin.vertices[corners[(first + 1) % 3]];
                const double side = std::hypot(a.column - b.column, a.row - b.row);
                const double altitude = turn(a, b, tin.vertices[corners[(first + 2) % 3]]) / side;
                QVERIFY(side < 25 * altitude);
            }
        }
    }

    /// A change of method changes this hash. A change of compiler or processor must not.
    void the_bytes_are_pinned() {
        const Tin tin = fit_tin(rough_ground({129, 97}, 2), 400);
        std::uint32_t hash = 0;
        const auto mix = [&](std::array<std::uint32_t, 3> words) {
            for (const std::uint32_t word : words) {
                hash = (std::rotl(hash, 5) ^ word) * 16'777'619U;
            }
        };
        for (const TinVertex& vertex : tin.vertices) {
            mix(std::bit_cast<std::array<std::uint32_t, 3>>(vertex));
        }
        std::ranges::for_each(tin.triangles, mix);
        QCOMPARE(hash, 2'323'040'306U);
    }

    void real_ground_fits_better_than_with_delatin() {
        SKIP_WITHOUT_DATA();
        struct Baseline {
            std::string file;
            int triangles;
            TinError delatin; ///< Of version 0.2.0 in the file's unit, as scripts/bench measures it.
        };
        const std::vector<Baseline> baselines{{"shannon_513_u16.png", 500, {78 * 50, 21.6 * 50}},
                                              {"shannon_513_u16.png", 2'000, {28 * 50, 8.3 * 50}},
                                              {"N44W072.hgt", 500, {430, 130}},
                                              {"N44W072.hgt", 2'000, {294, 73}},
                                              {"hawaii_bathy.tif", 500, {3'769, 953}},
                                              {"hawaii_bathy.tif", 2'000, {3'202, 699}}};
        for (const auto& [file, triangles, delatin] : baselines) {
            Problems problems;
            const auto map =
                decode_heightmap(read_bytes(data_folder() / "elevation" / file), file, {}, problems.report);
            QVERIFY2(map, problems.text().c_str());
            const Tin tin = fit_tin(map->samples, triangles);
            QCOMPARE(fault_in(tin, map->samples.size(), triangles), "");
            const TinError error = error_of(tin, map->samples);
            QVERIFY2(error.rms <= 0.8 * delatin.rms && error.largest <= 1.3 * delatin.largest,
                     fmt::format("{} at {}: {} / {}", file, triangles, error.largest, error.rms).c_str());
        }
    }
};

ORRERY_TEST(TinTest)

} // namespace orrery::test

#include "tin_test.moc"
