#include "runtime/game/scene.h"

#include "formats/base/palette.h"
#include "runtime/game/presentation.h"
#include "runtime/things/things.h"

namespace orrery::game {
namespace {

/// The line ends in green for a gentle landing, and in red for a hit.
void draw_prediction(const SceneCanvas& canvas, const sim::World& world, const Forecast::Path& path) {
    const std::size_t passed = (world.state->tick - path.first_tick) / sim::Prediction::stride_ticks;
    const std::size_t gap = canvas.is_lean() ? 1 + path.wanted / 40 : 1;
    for (std::size_t index = passed; index < path.count; index += gap) {
        const auto stride = static_cast<std::int32_t>(index);
        canvas.add(
            {.sprite = builtin::disc.key,
             .centre = path.points[index],
             .size =
                 (canvas.is_flat() ? Length::whole(3) : Length::ratio(stride + 4, 16)) * (canvas.is_lean() ? 2 : 1),
             .colour = colours::shields.with_alpha(220 - 160 * stride / static_cast<std::int32_t>(path.wanted))});
    }
    if (path.end != Forecast::End::Open) {
        canvas.add_ring(path.points[path.count - 1], Length::whole(22 * presentation_of(world.level).units_per_px),
                        path.end == Forecast::End::Landing ? colours::goal : colours::danger);
    }
}

void draw_spark(const SceneCanvas& canvas, const Spark& spark) {
    const bool is_trail = spark.kind == Spark::Kind::Trail;
    if (!canvas.try_spend(is_trail || spark.kind == Spark::Kind::Glow ? SceneCanvas::Ornament::Spark
                                                                      : SceneCanvas::Ornament::Blast,
                          spark.at, spark.size)) {
        return;
    }
    const pack::Theme& theme = canvas.list().theme();
    const Rgba colour = is_trail && theme.is_in_space == 0 ? theme.label : spark.colour;
    const Rgba faded = colour.with_alpha(spark.colour.a * spark.ticks_left / spark.life_ticks);
    const std::int32_t age = spark.life_ticks - spark.ticks_left;
    if (spark.kind == Spark::Kind::Explosion) {
        canvas.add({.sprite = builtin::explosion.key,
                    .centre = spark.at,
                    .size = spark.size,
                    .time_ms = static_cast<std::uint32_t>(age * 1'000 / sim::ticks_per_second)});
    } else if (spark.kind == Spark::Kind::Ring) {
        canvas.add_ring(spark.at, spark.size * sine(Angle::degrees(90 * age / spark.life_ticks)), faded);
    } else {
        canvas.add({.sprite = builtin::glow.key,
                    .centre = spark.at,
                    .size = spark.size,
                    .colour = faded,
                    .blend = Blend::Add});
    }
}

} // namespace

void draw_scene(DrawList& list, const sim::World& world, const Camera& camera, const Effects& effects,
                std::uint32_t ticks_shown, const Forecast::Path& path) {
    const Presentation& presentation = presentation_of(world.level);
    const SceneCanvas canvas(list, presentation.is_flat, camera.at + effects.shake(), ticks_shown);
    presentation.draw_backdrop(canvas, world, camera);
    draw_objects(canvas, world, camera, effects, path);
}

void draw_objects(const SceneCanvas& canvas, const sim::World& world, const Camera& camera, const Effects& effects,
                  const Forecast::Path& path) {
    const Presentation& presentation = presentation_of(world.level);
    things::draw_behind(world, canvas);
    things::draw(world, canvas);
    if (world.state->outcome == sim::Outcome::Playing && presentation.is_flat) {
        canvas.list().in_layer(Layer::Prediction, [&] { draw_prediction(canvas, world, path); });
    } else if (world.state->outcome == sim::Outcome::Playing) {
        draw_prediction(canvas, world, path);
    }
    things::draw_in_front(world, canvas);
    presentation.draw_shots(canvas, world);
    for (const Spark& spark : effects.sparks()) {
        if (spark.ticks_left <= spark.life_ticks) {
            draw_spark(canvas, spark);
        }
    }
    if (!sim::is_wreck(world.state->outcome)) {
        presentation.draw_craft(canvas, world, camera, effects);
    }
}

} // namespace orrery::game
