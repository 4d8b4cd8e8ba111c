#include "pipeline/bake/bake.h"
#include "runtime/sim/simulation.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <random>

namespace orrery::bench {
namespace {

/// Triggers of every common kind, none of which fires in the first ten seconds.
std::string idle_triggers(int count) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        const std::array<std::string, 5> kinds{"radius: 60", fmt::format("when: time, time: {}", 60 + index),
                                               "when: kill, target: e0, if: n < 0",
                                               fmt::format("when: condition, if: n > {}", index),
                                               fmt::format("when: condition, if: ship.speed > {}", 2'000 + index)};
        text += fmt::format("- {{id: t{}, type: trigger, at: [{}, {}], {}, do: [{{add: n}}]}}\n", index,
                            index % 32 * 256 + 128, index / 32 * 256 + 128, kinds[index % kinds.size()]);
    }
    return count > 0 ? text + "variables: {n: 0}\n" : text;
}

/// Chasers, patrols and orbiters in equal parts, all awake and firing, among fixed planets.
pack::LoadedLevel crowded_level(int movers, int planets, int triggers) {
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
    files.lay_over("levels/a.yaml", to_bytes(text + idle_triggers(triggers)));
    Diagnostics problems;
    return bake_level_in_memory(files, "a", problems).value();
}

/// Ten seconds of play, with the ship turning and firing. A replay also takes the state's hash after each tick.
void tick(benchmark::State& state) {
    constexpr int ticks = 600;
    const bool takes_hash = state.range(3) != 0;
    const pack::LoadedLevel level = crowded_level(
        static_cast<int>(state.range(0)), static_cast<int>(state.range(1)), static_cast<int>(state.range(2)));
    std::vector<std::uint32_t> memory(sim::Simulation::memory_words(*level));
    while (state.KeepRunningBatch(ticks)) {
        sim::Simulation simulation(*level, {}, memory);
        for (int count = 0; count < ticks; ++count) {
            simulation.step({.turn = 30, .buttons = pack::Input::fire_button});
            benchmark::DoNotOptimize(takes_hash ? simulation.check() : simulation.state().tick);
        }
    }
}

BENCHMARK(tick)
    ->ArgNames({"movers", "planets", "triggers", "hash"})
    ->ArgsProduct({{10, 100}, {20}, {0, 1'000}, {0, 1}})
    ->Args({1'000, 20, 0, 1})
    ->Args({100, 200, 0, 1})
    ->Args({100, 2'000, 0, 1})
    ->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace orrery::bench
