#include "formats/io/real.h"
#include "pipeline/bake/bake.h"
#include "runtime/sim/glide.h"
#include "runtime/sim/simulation.h"
#include "tests/support/random_caves.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

namespace orrery::bench {
namespace {

constexpr int cave_ticks = 3'600;

pack::LoadedLevel baked_ring_cave(int points) {
    const QTemporaryDir folder;
    ProjectFiles files(folder.path().toStdString());
    files.lay_over("orrery.yaml", to_bytes("{format: 1, name: A, ship: {fuel: 30000}}"));
    files.lay_over("levels/a.yaml", to_bytes(test::ring_cave(points)));
    Diagnostics problems;
    return bake_level_in_memory(files, "a", problems).value();
}

/// A minute of random flight near the cave's floor, with the gun firing.
void cave_tick(benchmark::State& state) {
    const pack::LoadedLevel level = baked_ring_cave(static_cast<int>(state.range(0)));
    std::vector<std::uint32_t> memory(sim::Simulation::memory_words(*level));
    for (std::uint32_t seed = 0; state.KeepRunningBatch(cave_ticks); seed = (seed + 1) % 16) {
        sim::Simulation simulation(*level, {}, memory);
        for (std::uint32_t tick = 0; tick < cave_ticks; ++tick) {
            const std::uint32_t luck = scramble(seed * cave_ticks + tick / 30);
            simulation.step({.turn = static_cast<std::int8_t>(luck),
                             .thrust = static_cast<std::int8_t>(luck >> 8),
                             .buttons = pack::Input::fire_button});
            benchmark::DoNotOptimize(simulation.check());
        }
    }
}
BENCHMARK(cave_tick)->ArgName("points")->Arg(20)->Arg(20'000);

/// Every two seconds, both bodies below are hurled the same way, so that they fly, bounce and slide.
glm::dvec2 hurl_px_s(int tick) {
    Random random{static_cast<std::uint32_t>(tick)};
    return glm::dvec2{to_double(random.next_signed()), to_double(random.next_signed()) + 0.7} * 300.0;
}

void swept_move(benchmark::State& state) {
    const pack::LoadedLevel level = baked_ring_cave(static_cast<int>(state.range(0)));
    std::vector<std::uint32_t> memory(sim::Simulation::memory_words(*level));
    const sim::Simulation simulation(*level, {}, memory);
    const sim::Glider ship{.radius = Length::whole(12),
                           .gentle_speed = Speed::whole(50),
                           .bounce = Scalar::ratio(45, 100),
                           .fall = {.y = Speed::ratio(1, 2)}};
    while (state.KeepRunningBatch(cave_ticks)) {
        Point at = level->rules->start.at;
        Velocity velocity;
        for (int tick = 0; tick < cave_ticks; ++tick) {
            if (tick % 120 == 0) {
                velocity = {to_fixed<Speed>(hurl_px_s(tick).x), to_fixed<Speed>(hurl_px_s(tick).y), {}};
            }
            velocity += ship.fall;
            benchmark::DoNotOptimize(sim::Glide(simulation.world(), ship, at, velocity).settle());
        }
    }
}
BENCHMARK(swept_move)->ArgName("points")->Arg(20)->Arg(20'000);

void box2d_continuous_step(benchmark::State& state) {
    constexpr float metres_per_px = 1.0F / 24; // Box2D is tuned for bodies about a metre across.
    const auto to_metres = [](glm::dvec2 px) {
        return metres_per_px * b2Vec2(static_cast<float>(px.x), static_cast<float>(px.y));
    };
    b2World world(to_metres({0, 30}));
    std::vector<b2Vec2> corners;
    std::ranges::transform(test::ring_cave_outline(static_cast<int>(state.range(0))), std::back_inserter(corners),
                           to_metres);
    std::ranges::reverse(corners); // A chain is solid from one side.
    b2ChainShape cave;
    cave.CreateLoop(corners.data(), static_cast<int>(corners.size()));
    b2BodyDef body;
    world.CreateBody(&body)->CreateFixture(&cave, 0);

    body.type = b2_dynamicBody;
    body.bullet = body.fixedRotation = true;
    b2CircleShape circle;
    circle.m_radius = 12 * metres_per_px;
    b2Body* const ship = world.CreateBody(&body);
    ship->CreateFixture(&circle, 1)->SetRestitution(0.45F);
    while (state.KeepRunningBatch(cave_ticks)) {
        ship->SetTransform(to_metres({4'096, 7'300}), 0);
        for (int tick = 0; tick < cave_ticks; ++tick) {
            if (tick % 120 == 0) {
                ship->SetLinearVelocity(to_metres(hurl_px_s(tick)));
            }
            world.Step(1.0F / 60, 8, 3);
        }
        if (ship->GetPosition().y > 8'192 * metres_per_px) {
            state.SkipWithError("the body left the cave");
        }
    }
}
BENCHMARK(box2d_continuous_step)->ArgName("points")->Arg(20)->Arg(20'000);

} // namespace
} // namespace orrery::bench
