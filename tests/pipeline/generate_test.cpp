#include "pipeline/assets/generate/generate.h"
#include "tests/support/testing.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace orrery::test {

class GenerateTest : public QObject {
    Q_OBJECT

    using Terrain = Grid<std::uint16_t>;

    static constexpr std::array landforms{Landform::Coast, Landform::Island, Landform::Mountains};

    static double metres(std::uint16_t level) {
        return std::lerp(generated_black_m, generated_white_m, level / 65'535.0);
    }

    static Terrain generate_on_threads(int threads, const TerrainRecipe& recipe) {
        // Both are needed to have more threads than the processor has.
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
        return tbb::task_arena(threads).execute([&] { return generate_terrain(recipe); });
    }

    /// FNV-1a, a sample at a time.
    static std::uint32_t fingerprint(const Terrain& terrain) {
        std::uint32_t hash = 0x811C'9DC5U;
        for (const std::uint16_t level : terrain.cells) {
            hash = (hash ^ level) * 0x0100'0193U;
        }
        return hash;
    }

    /// Over the samples of `coarse`, each of which must have one of `fine` at the same place.
    static double mean_difference_m(const Terrain& coarse, const Terrain& fine) {
        const int step = (fine.width - 1) / (coarse.width - 1);
        double sum_m = 0;
        for (int y = 0; y < coarse.height; ++y) {
            for (int x = 0; x < coarse.width; ++x) {
                sum_m += std::abs(metres(coarse.at(x, y)) - metres(fine.at(x * step, y * step)));
            }
        }
        return sum_m / (coarse.width * coarse.height);
    }

    static double highest_edge_m(const Terrain& terrain) {
        const int last = terrain.width - 1;
        std::uint16_t highest = 0;
        for (int i = 0; i <= last; ++i) {
            highest =
                std::max({highest, terrain.at(i, 0), terrain.at(i, last), terrain.at(0, i), terrain.at(last, i)});
        }
        return metres(highest);
    }

    static double share_above(const Terrain& terrain, double height_m) {
        const auto count =
            std::ranges::count_if(terrain.cells, [&](std::uint16_t level) { return metres(level) > height_m; });
        return static_cast<double>(count) / (terrain.width * terrain.height);
    }

    /// Calls `visit(height_m, around_m)` for each inner sample of land, with its neighbours in order round it.
    template <typename Function>
    static void visit_land(const Terrain& terrain, const Function& visit) {
        for (int y = 1; y < terrain.height - 1; ++y) {
            for (int x = 1; x < terrain.width - 1; ++x) {
                const auto at = [&](int right, int down) { return metres(terrain.at(x + right, y + down)); };
                if (at(0, 0) > 0) {
                    visit(at(0, 0), std::array{at(1, 0), at(1, 1), at(0, 1), at(-1, 1), at(-1, 0), at(-1, -1),
                                               at(0, -1), at(1, -1)});
                }
            }
        }
    }

    static int count_pits(const Terrain& terrain) {
        int pits = 0;
        visit_land(terrain,
                   [&](double height_m, const auto& around_m) { pits += height_m < std::ranges::min(around_m); });
        return pits;
    }

    /// Samples that stand well above the ground on two opposite sides.
    static int count_crests(const Terrain& terrain) {
        int crests = 0;
        visit_land(terrain, [&](double height_m, const auto& around_m) {
            const auto is_crest = [&](int side) {
                return height_m - 15 > std::max(around_m[side], around_m[side + 4]);
            };
            crests += is_crest(0) || is_crest(1) || is_crest(2) || is_crest(3);
        });
        return crests;
    }

    /// Of the hillsides, those that face nearer an axis of the grid than a diagonal. A half if none is favoured.
    static double share_facing_an_axis(const Terrain& terrain) {
        constexpr double tan_of_half_way = 0.4142; // 22.5 degrees.
        double hillsides = 0;
        double facing = 0;
        visit_land(terrain, [&](double, const auto& around_m) {
            const auto [less_m, more_m] =
                std::minmax({std::abs(around_m[0] - around_m[4]), std::abs(around_m[2] - around_m[6])});
            if (std::hypot(less_m, more_m) > 10) {
                hillsides += 1;
                facing += less_m < tan_of_half_way * more_m;
            }
        });
        return facing / hillsides;
    }

private Q_SLOTS:
    void any_number_of_threads_gives_the_same_bytes() {
        for (const Landform landform : landforms) {
            const TerrainRecipe recipe{.seed = 7, .landform = landform, .samples = 200};
            QVERIFY(generate_on_threads(1, recipe) == generate_on_threads(5, recipe));
        }
    }

    /// A change here moves the ground under every level that was built on a recipe.
    void a_recipe_gives_known_bytes() {
        QCOMPARE(fingerprint(generate_terrain({.landform = Landform::Coast, .samples = 513})), 0x7CEB'1F4AU);
        QCOMPARE(fingerprint(generate_terrain({.landform = Landform::Island, .samples = 100})), 0x13BF'33BCU);
        QCOMPARE(fingerprint(generate_terrain({.landform = Landform::Mountains, .samples = 257})), 0x9001'4395U);
    }

    void seeds_give_different_land() {
        for (const Landform landform : landforms) {
            const Terrain first = generate_terrain({.seed = 1, .landform = landform, .samples = 65});
            const Terrain second = generate_terrain({.seed = 2, .landform = landform, .samples = 65});
            QCOMPARE_GT(mean_difference_m(first, second), 30);
        }
    }

    void sizes_share_their_large_shapes() {
        const Terrain small = generate_terrain({.samples = 129});
        QCOMPARE_LT(mean_difference_m(small, generate_terrain({.samples = 513})), 6);
    }

    void coasts_and_islands_end_under_the_sea() {
        const std::vector<TerrainRecipe> recipes{{.seed = 0, .samples = 33, .erosion = 1},
                                                 {.seed = 6, .samples = 257},
                                                 {.seed = 0xFFFF'FFFFU, .samples = 150, .erosion = 0}};
        for (TerrainRecipe recipe : recipes) {
            for (const Landform landform : {Landform::Coast, Landform::Island}) {
                recipe.landform = landform;
                const Terrain terrain = generate_terrain(recipe);
                QCOMPARE(highest_edge_m(terrain), generated_black_m);
                VERIFY_NEAR(share_above(terrain, 0), 0.4, 0.12);
            }
        }
    }

    void a_coast_has_low_plains_and_peaks_near_a_thousand_metres() {
        for (const std::uint32_t seed : {1, 2, 3}) {
            const Terrain terrain = generate_terrain({.seed = seed, .samples = 257});
            VERIFY_NEAR(metres(std::ranges::max(terrain.cells)), 1'000, 60);
            VERIFY_NEAR(1 - share_above(terrain, 30) / share_above(terrain, 0), 0.2, 0.12);
        }
    }

    void mountains_have_no_sea() {
        QCOMPARE(share_above(generate_terrain({.landform = Landform::Mountains, .samples = 65}), 0), 1.0);
    }

    void erosion_drains_hollows_and_sharpens_ridges() {
        for (const Landform landform : landforms) {
            const auto eroded = [&](double erosion) {
                return generate_terrain({.landform = landform, .samples = 257, .erosion = erosion});
            };
            const Terrain raw = eroded(0);
            const Terrain usual = eroded(0.5);
            QCOMPARE_GT(count_pits(raw), 10);
            QCOMPARE(count_pits(usual), 0);
            QCOMPARE_GT(count_crests(usual), count_crests(raw) * 3 / 2);
            QCOMPARE_GT(mean_difference_m(raw, usual), 2 * mean_difference_m(raw, eroded(0.1)));
        }
    }

    void valleys_do_not_follow_the_grid() {
        const Terrain terrain = generate_terrain({.landform = Landform::Mountains, .samples = 257});
        VERIFY_NEAR(share_facing_an_axis(terrain), 0.5, 0.05);
    }

    void numbers_out_of_range_are_taken_as_the_nearer_end() {
        const auto small = [](double erosion) { return generate_terrain({.samples = 33, .erosion = erosion}); };
        const Terrain raw = small(0);
        QVERIFY(raw.size() == Size({33, 33}));
        QVERIFY(small(-3) == raw);
        QVERIFY(small(std::numeric_limits<double>::quiet_NaN()) == raw);
        QVERIFY(small(std::numeric_limits<double>::infinity()) == small(1));
        QVERIFY(generate_terrain({.samples = -5, .erosion = 0}) == raw);

        const Terrain largest =
            generate_terrain({.landform = Landform::Mountains, .samples = 100'000, .erosion = 0});
        QVERIFY(largest.size() == Size({2'049, 2'049}));
    }
};

ORRERY_TEST(GenerateTest)

} // namespace orrery::test

#include "generate_test.moc"
