#include "formats/io/real.h"
#include "formats/media/png.h"
#include "pipeline/assets/generate/generate.h"
#include "pipeline/bake/bake.h"
#include "runtime/hosts/sdl/window.h"
#include "runtime/land/noise.h"
#include "runtime/player/frame_renderer.h"
#include "runtime/sim/ground.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <epoxy/gl.h>

namespace orrery::test {
namespace {

/// The sample's coast, with roughness of a few metres added so that a finer grid has something to show.
Bytes rough_coast_png() {
    constexpr int side = 4'097;
    const Grid<std::uint16_t> coast = generate_terrain({.seed = 13, .samples = 1'025});
    constexpr land::TilingNoise roughness{.features = 512, .layers = 3, .fade = 0.5F};
    Grid<std::uint16_t> fine({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float smooth = land::bilinear(coast, glm::vec2(x, y) / 4.0F,
                                                [](std::uint16_t sample) { return static_cast<float>(sample); });
            fine.at(x, y) = static_cast<std::uint16_t>(
                std::clamp(smooth + 200 * roughness.at(glm::dvec2(x, y) / double{side}), 0.0F, 65'535.0F));
        }
    }
    return encode_png(fine);
}

fs::path baked_coast() {
    static const QTemporaryDir folder;
    const fs::path root = folder.path().toStdString();
    if (!fs::exists(root / "baked")) {
        Diagnostics problems;
        const Reporter report(problems, "");
        write_file(root / "orrery.yaml", to_bytes("format: 1\nname: Coast"), report);
        write_file(root / "terrain/coast.png", rough_coast_png(), report);
        const auto write_level = [&](std::string_view id, int grid, std::string_view more) {
            const std::string level =
                fmt::format("{{format: 1, kind: surface, size: [20000, 20000], snow_line: 800, weather: EIKY "
                            "141550Z 24012KT 9999 SCT048, objects: ["
                            "{{id: t, type: terrain, at: [10000, 10000], heightmap: coast, size: [16000, 16000], "
                            "heights: [-100, 1100], grid: {}}},"
                            "{{id: s, type: start, at: [3600, 15700], altitude: 420, heading: 62}}, {}]}}",
                            grid, more);
            write_file(root / fmt::format("levels/{}.yaml", id), to_bytes(level), report);
        };
        write_level("513", 513, "");
        write_level("4097", 4'097, "");
        write_level(
            "pine", 513,
            "{id: w, type: scatter, at: [12000, 8000], radius: 4400, kind: pine, spacing: 10.7, clumps: 480}");
        write_level(
            "broadleaf", 513,
            "{id: w, type: scatter, at: [12000, 8000], radius: 4400, kind: broadleaf, spacing: 8.6, clumps: 450}");
        bake(ProjectFiles(root), {.output = root / "baked"});
    }
    return root / "baked";
}

/// Whole frames, HUD included, half a second apart on a flight of a minute up the sound.
void frame(benchmark::State& state, gl::Quality quality) {
    constexpr int ticks_between_frames = 30;
    Diagnostics problems;
    const player::BakedGame game = player::BakedGame::open(baked_coast(), problems).value();
    const auto session = player::Session::start(game, {.level = std::to_string(state.range(0))}, problems);
    const sdl::Window window("", true);
    player::FrameRenderer renderer(game.sprite_sheets(problems), quality);
    const gl::Offscreen target(sdl::Window::default_size_px);
    const auto draw = [&] {
        target.use();
        renderer.draw(*session, target.size());
        glFinish();
    };
    draw();
    for ([[maybe_unused]] const auto round : state) {
        for (int tick = 0; tick < ticks_between_frames; ++tick) {
            session->tick({});
        }
        draw();
    }
    state.SetLabel(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

/// The same views without and with a wood, in turn, so that a busy machine slows both alike. The eye goes round
/// inside the wood, at the height above the ground that the argument gives. Times are the CPU's, over all threads.
void forest(benchmark::State& state, const char* kind) {
    Diagnostics problems;
    const player::BakedGame game = player::BakedGame::open(baked_coast(), problems).value();
    const sdl::Window window("", true);
    const gl::Offscreen target(sdl::Window::default_size_px);
    const std::array sessions{player::Session::start(game, {.level = "513"}, problems),
                              player::Session::start(game, {.level = kind}, problems)};
    std::array<std::optional<gl::Renderer>, 2> renderers;
    std::array<double, 2> seconds{};
    const auto draw = [&](std::size_t index, int degrees) {
        const Angle bearing = Angle::degrees(degrees);
        game::Camera camera{.at = to_point(12'000, 8'000) + scaled(direction_of(bearing), Length::whole(2'000)),
                            .heading = bearing + Angle::degrees(120)};
        camera.at.z = sim::surface_altitude(*sessions[index]->level().data, camera.at.x, camera.at.y) +
                      Length::whole(static_cast<std::int32_t>(state.range(0)));
        const pack::SpriteTable no_sprites;
        const game::DrawList list({}, Length::whole(target.size().x), no_sprites);
        const std::clock_t start = std::clock();
        target.use();
        renderers[index].value().draw(sessions[index]->run().play(), camera, list, target.size());
        glFinish();
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    for (std::size_t index = 0; index < sessions.size(); ++index) {
        const player::BakedLevel& level = sessions[index]->level();
        renderers[index]
            .emplace(game.sprite_sheets(problems), gl::Quality::Medium)
            .load_level(*level.data, level.ground);
        draw(index, 0);
    }
    int degrees = 0;
    for ([[maybe_unused]] const auto round : state) {
        degrees += 12;
        seconds[0] += draw(0, degrees);
        seconds[1] += draw(1, degrees);
    }
    state.counters["trees"] = static_cast<double>(land::Planting::of(*sessions[1]->level().data).plant_count());
    state.counters["bare_ms"] = {1'000 * seconds[0], benchmark::Counter::kAvgIterations};
    state.counters["wooded_ms"] = {1'000 * seconds[1], benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = seconds[1] / seconds[0];
}

void at_two_heights(benchmark::internal::Benchmark* bench) {
    bench->Arg(40)->Arg(120)->Iterations(30)->Unit(benchmark::kMillisecond);
}

void over_both_grids(benchmark::internal::Benchmark* bench) {
    bench->Arg(513)->Arg(4'097)->Iterations(120)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(frame, low, gl::Quality::Low)->Apply(over_both_grids);
BENCHMARK_CAPTURE(frame, medium, gl::Quality::Medium)->Apply(over_both_grids);
BENCHMARK_CAPTURE(frame, high, gl::Quality::High)->Apply(over_both_grids);
BENCHMARK_CAPTURE(forest, pine, "pine")->Apply(at_two_heights);
BENCHMARK_CAPTURE(forest, broadleaf, "broadleaf")->Apply(at_two_heights);

} // namespace
} // namespace orrery::test
