#include "formats/media/png.h"
#include "pipeline/assets/generate/generate.h"
#include "pipeline/bake/bake.h"
#include "runtime/hosts/sdl/window.h"
#include "runtime/land/noise.h"
#include "runtime/player/frame_renderer.h"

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
        for (const int grid : {513, 4'097}) {
            const std::string level =
                fmt::format("{{format: 1, kind: surface, size: [20000, 20000], snow_line: 800, weather: EIKY "
                            "141550Z 24012KT 9999 SCT048, objects: ["
                            "{{id: t, type: terrain, at: [10000, 10000], heightmap: coast, size: [16000, 16000], "
                            "heights: [-100, 1100], grid: {}}},"
                            "{{id: s, type: start, at: [3600, 15700], altitude: 420, heading: 62}}]}}",
                            grid);
            write_file(root / fmt::format("levels/{}.yaml", grid), to_bytes(level), report);
        }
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

void over_both_grids(benchmark::internal::Benchmark* bench) {
    bench->Arg(513)->Arg(4'097)->Iterations(120)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(frame, low, gl::Quality::Low)->Apply(over_both_grids);
BENCHMARK_CAPTURE(frame, medium, gl::Quality::Medium)->Apply(over_both_grids);
BENCHMARK_CAPTURE(frame, high, gl::Quality::High)->Apply(over_both_grids);

} // namespace
} // namespace orrery::test
