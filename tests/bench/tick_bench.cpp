#include "pipeline/bake/bake.h"
#include "runtime/sim/simulation.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <random>

namespace orrery::bench {
namespace {

/// Chasers, patrols and orbiters in equal parts, all awake and firing, among fixed planets.
pack::LoadedLevel crowded_level(int movers, int planets) {
    constexpr int side_px = 8'192;
    std::mt19937 random(1);
    const auto place = [&random] { return fmt::format("[{}, {}]", random() % side_px, random() % side_px); };
    std::string text =
        "format: 1\nkind: orbit\nsize: [8192, 8192]\nobjects:\n- {id: s, type: start, at: [4096, 4096]}\n";
    for (int index = 0; index < planets; ++index) {
        text += fmt::format("- {{id: p{}, type: planet, at: {}, radius: 16, gravity: 5}}\n", index, place());
    }
    for (int index = 0; index < movers; ++index) {
        const std::array<std::string, 3> kinds{"chaser", "patrol, path: [" + place() + "]",
                                               "orbiter, centre: " + place()};
        text += fmt::format("- {{id: e{}, type: enemy, at: {}, kind: {}}}\n", index, place(), kinds[index % 3]);
    }
    const QTemporaryDir folder;
    ProjectFiles files(folder.path().toStdString());
    files.lay_over(
        "orrery.yaml",
        to_bytes("{format: 1, name: A, ship: {shields: 30000}, enemy_kinds: [{id: chaser, sight: 8192}]}"));
    files.lay_over("levels/a.yaml", to_bytes(text));
    Diagnostics problems;
    return bake_level_in_memory(files, "a", problems).value();
}

/// Ten seconds of play, with the ship turning and firing.
void tick(benchmark::State& state) {
    constexpr int ticks = 600;
    const pack::LoadedLevel level =
        crowded_level(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    std::vector<std::uint32_t> memory(sim::Simulation::memory_words(*level));
    while (state.KeepRunningBatch(ticks)) {
        sim::Simulation simulation(*level, {}, memory);
        for (int count = 0; count < ticks; ++count) {
            simulation.step({.turn = 30, .buttons = pack::Input::fire_button});
            benchmark::DoNotOptimize(simulation.check());
        }
    }
}

BENCHMARK(tick)
    ->ArgNames({"movers", "planets"})
    ->Args({10, 20})
    ->Args({100, 20})
    ->Args({1'000, 20})
    ->Args({100, 200})
    ->Args({100, 2'000})
    ->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace orrery::bench
