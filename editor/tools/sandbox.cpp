#include "editor/tools/sandbox.h"

#include "editor/document/edits.h"
#include "formats/io/real.h"
#include "formats/source/types/trigger.h"
#include "pipeline/level/check/links.h"
#include "pipeline/level/level_compiler.h"
#include "pipeline/playtest/runs/jumps.h"
#include "runtime/sim/orbits.h"
#include "runtime/sim/simulation.h"
#include "runtime/things/body.h"
#include "runtime/things/enemy.h"

#include <QLineF>

namespace orrery::editor {
namespace {

template <typename Number>
QPointF flattened(Vec<Number> vector) {
    return {to_double(vector.x), to_double(vector.y)};
}

Velocity to_velocity(QPointF px_s) {
    return {to_fixed<Speed>(px_s.x()), to_fixed<Speed>(px_s.y()), {}};
}

void extend(Sandbox::Path& path, Point at, Velocity velocity) {
    if (is_jump(QLineF(path.points.back(), flattened(at)).length(), QLineF({}, flattened(velocity)).length())) {
        path.jumps << path.points.size();
    }
    path.points << flattened(at);
}

Sandbox::Path coast_ship(sim::Simulation& simulation, int ticks) {
    const sim::State& state = simulation.state();
    Sandbox::Path path{QPolygonF({flattened(state.craft.at)})};
    while (path.points.size() <= ticks && path.end == Sandbox::Path::End::Time) {
        path.end_speed_px_s = QLineF({}, flattened(state.craft.velocity)).length();
        simulation.step({});
        extend(path, state.craft.at, state.craft.velocity);
        if (state.craft.landed_on != sim::in_flight) {
            path.end = Sandbox::Path::End::Landing;
        } else if (state.planet_hits > 0 || sim::is_wreck(state.outcome) ||
                   std::ranges::count(simulation.world().events(), sim::Event::Kind::CraftHit, &sim::Event::kind) >
                       0) {
            path.end = Sandbox::Path::End::Crash;
        }
    }
    return path;
}

Sandbox::Path drift_power_up(sim::World world, int ticks) {
    sim::EnemyState& power_up = world.enemies.front();
    power_up = {
        .status = sim::EnemyState::Status::PowerUp, .at = world.craft().at, .velocity = world.craft().velocity};
    world.state->outcome = sim::Outcome::Destroyed; // So that the craft cannot collect the power-up.
    Sandbox::Path path{QPolygonF({flattened(power_up.at)})};
    while (path.points.size() <= ticks) {
        sim::place_planets(world.level, ++world.state->tick, world.moving_planets);
        things::body::move(world);
        things::enemy::move_power_ups(world, {{}, {}});
        extend(path, power_up.at, power_up.velocity);
    }
    return path;
}

} // namespace

std::optional<Sandbox> Sandbox::of(const LevelShapes& shapes) {
    Level level{.schema = shapes.level().schema, .settings = shapes.level().settings};
    std::size_t planets = 0;
    for (const Drawable* drawable : shapes.drawables().stack()) {
        if (drawable->object->type().deflects(*drawable->object)) {
            level.objects.emplace(level.first_free_key++, *drawable->object);
            planets += drawable->is_planet ? 1 : 0;
        }
    }
    Diagnostics problems;
    const Reporter report(problems, "");
    const Appearances& appearances = shapes.drawables().appearances();
    check_object_links(level, appearances, RuleNames(level, Record(project_table()), appearances),
                       /*is_prefab=*/false, report);
    const bool has_broken_link = std::ranges::any_of(problems, [&](const Diagnostic& problem) {
        return problem.severity == Severity::Error && level.key_of(problem.object);
    });
    if (has_broken_link || planets > limits::fixed_planets) {
        return std::nullopt;
    }

    // Power-ups come from enemies, so the level needs one. A trigger that never fires keeps it out of play.
    Record enemy = blank_object(*level.find_type(Trait::Enemy));
    Record idle_trigger = blank_object(*level.find_type(Trait::Rule));
    enemy.set(key::id, IdMaker(level).make(enemy.table().key));
    idle_trigger.set(key::when, "time");
    idle_trigger.set(key::time, idle_trigger.table().field(key::time).range.most);
    idle_trigger.set(key::release, {List{enemy.value(key::id)}});
    level.objects.emplace(level.first_free_key++, enemy);
    level.objects.emplace(level.first_free_key++, idle_trigger);
    Record project = shapes.workspace().project().settings;
    project.unset(key::enemy_kinds);
    std::optional<pack::LoadedLevel> baked =
        pack::LoadedLevel::from_bytes(compile_level("", level, project, {}).pack, report);
    return baked ? std::optional(Sandbox(std::move(*baked))) : std::nullopt;
}

Sandbox::Path Sandbox::path_of(Projectile projectile, QPointF from, QPointF velocity_px_s, double seconds) const {
    std::vector<std::uint32_t> memory(sim::Simulation::memory_words(*level_));
    sim::Simulation simulation(*level_, {.is_elsewhere = 1, .place = {to_point(from.x(), from.y())}}, memory);
    simulation.world().state->craft.velocity = to_velocity(velocity_px_s);
    const auto ticks = static_cast<int>(seconds * sim::ticks_per_second);
    return projectile == Projectile::Ship ? coast_ship(simulation, ticks)
                                          : drift_power_up(simulation.world(), ticks);
}

QPointF Sandbox::velocity_of_planet_at(QPointF centre) const {
    std::vector<std::uint32_t> memory(sim::Simulation::memory_words(*level_));
    const sim::Simulation simulation(*level_, {}, memory);
    for (const sim::MovingPlanet& planet : simulation.world().moving_planets) {
        if (QLineF(flattened(planet.at), centre).length() < 1) {
            return flattened(sim::velocity_of(planet.step));
        }
    }
    return {};
}

} // namespace orrery::editor
