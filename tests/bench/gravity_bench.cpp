#include "formats/io/real.h"
#include "runtime/sim/gravity.h"
#include "tests/bench/classic_table.h"
#include "tests/support/random_levels.h"

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

namespace orrery::test {
namespace {

/// The arguments are the number of planets and the level's side. 100 planets means the belt.
struct Scene {
    int side_px;
    std::vector<Body> bodies;
    std::vector<glm::dvec2> points;

    explicit Scene(const benchmark::State& state)
        : side_px(state.range(1)),
          bodies(state.range(0) == 100 ? belt_bodies(1) : random_bodies(state.range(0), side_px, 1)),
          points(state.range(0) == 100 ? points_near(bodies, 1 << 16, 32) : random_points(1 << 16, side_px)) {}
};

template <typename Place, typename LookUp>
void time_look_ups(benchmark::State& state, const std::vector<Place>& places, LookUp look_up) {
    std::size_t next = 0;
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(look_up(places[next++ % (1 << 16)]));
    }
}

void look_up_orrery(benchmark::State& state) {
    const Scene scene(state);
    const BakedGravity baked = bake_gravity(scene.bodies, glm::dvec2(scene.side_px));
    const pack::GravityTable table = baked.table();
    std::vector<Point> places;
    std::ranges::transform(scene.points, std::back_inserter(places),
                           [](glm::dvec2 point) { return to_point(point.x, point.y); });
    time_look_ups(state, places, [&](Point at) { return sim::gravity_at(table, at); });
    state.counters["p99_error_%"] =
        100 * error_p99(scene.bodies, scene.points, [&](glm::dvec2 at) { return look_up_gravity(table, at); });
    state.counters["cells_per_64px"] = static_cast<double>(baked.cells.size()) / (baked.columns * baked.rows);
}

void look_up_classic(benchmark::State& state) {
    const Scene scene(state);
    const ClassicTable table(scene.bodies, scene.side_px);
    const auto pull_at = [&](glm::dvec2 at) { return table.pull_at(at); };
    time_look_ups(state, scene.points, pull_at);
    state.counters["p99_error_%"] = 100 * error_p99(scene.bodies, scene.points, pull_at);
}

void look_up_exact(benchmark::State& state) {
    const Scene scene(state);
    time_look_ups(state, scene.points, [&](glm::dvec2 at) { return exact_gravity(scene.bodies, at); });
}

/// The classic table is baked on one thread, so the row for one is the one to set beside it.
void bake_orrery(benchmark::State& state) {
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, state.range(0));
    const std::vector<Body> bodies = random_bodies(2'000, 16'384, 1);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(bake_gravity(bodies, glm::dvec2(16'384)));
    }
}

void bake_classic(benchmark::State& state) {
    const std::vector<Body> bodies = random_bodies(2'000, 16'384, 1);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(ClassicTable(bodies, 16'384));
    }
}

void on_each_level(benchmark::internal::Benchmark* run) {
    run->ArgNames({"planets", "px"})
        ->Args({16, 2'048})
        ->Args({200, 4'096})
        ->Args({2'000, 16'384})
        ->Args({100, 2'048});
}

void median_of_seven(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->Repetitions(7)->ReportAggregatesOnly()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(look_up_orrery)->Apply(on_each_level);
BENCHMARK(look_up_classic)->Apply(on_each_level);
BENCHMARK(look_up_exact)->Apply(on_each_level);
BENCHMARK(bake_orrery)->ArgName("threads")->Arg(1)->Arg(2)->Apply(median_of_seven);
BENCHMARK(bake_classic)->Apply(median_of_seven);

} // namespace
} // namespace orrery::test
