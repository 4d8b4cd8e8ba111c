#include "editor/previews/arena.h"

#include "formats/io/real.h"
#include "formats/source/yaml_format.h"
#include "pipeline/level/level_compiler.h"
#include "runtime/things/enemy_damage.h"

namespace orrery::editor {
namespace {

constexpr double arena_middle = 16'000;
constexpr double arena_margin_px = 50; ///< Between the circling ship and the edge.
constexpr std::uint32_t craft_show_ticks = 40 * sim::ticks_per_second;

/// A distance that is near enough to be shot at, and clear of every part.
double circling_distance(const Record& kind) {
    double body = kind.number(key::radius);
    for (const Value& part : kind.list(key::parts)) {
        body = std::max(body, std::hypot(part.as<Record>().pair(key::at).x, part.as<Record>().pair(key::at).y) +
                                  part.as<Record>().number(key::radius));
    }
    const double range =
        kind.text(key::behaviour) == "mine" ? kind.number(key::sight) : kind.record(key::weapon).number(key::range);
    return std::max(body + (kind.list(key::parts).empty() ? 40 : 130), std::min(0.7 * range, 260.0));
}

} // namespace

Arena::Arena(const Record& project, const std::string& objects, LevelKind kind, double reach)
    : middle_(arena_middle), reach_(reach) {
    Diagnostics none;
    const Reporter quiet(none, "");
    const std::string text = fmt::format("{{format: 1, kind: {0}, size: [{1}, {1}], objects: [{2}]}}",
                                         info_of(kind).name, 2 * middle_, objects);
    level_ =
        pack::LoadedLevel::from_bytes(compile_level("", read_level(text, quiet).value(), project, {}).pack, quiet)
            .value();
    memory_.resize(sim::Simulation::memory_words(**level_));
}

std::unique_ptr<Arena> Arena::for_enemy(const Record& project, const Record& kind, std::size_t stage) {
    const double distance = circling_distance(kind);
    const double stroll = kind.list(key::parts).empty() ? distance / 3 : 1;
    const std::string enemy = fmt::format(
        "{{id: e, type: enemy, kind: {0}, at: [{1}, {2}], centre: [{1}, {1}], path: [[{3}, {3}], [{2}, {3}]]}}",
        format_text(kind.text(key::id)), arena_middle,
        kind.text(key::behaviour) == "patrol" || kind.text(key::behaviour) == "orbiter" ? arena_middle - stroll
                                                                                        : arena_middle,
        arena_middle + stroll);
    std::unique_ptr<Arena> arena(new Arena(project, enemy, LevelKind::Orbit, distance + arena_margin_px));
    arena->stage_ = stage;
    arena->restart();
    return arena;
}

std::unique_ptr<Arena> Arena::for_craft(const Record& project, LevelKind kind) {
    const bool is_orbit = kind == LevelKind::Orbit;
    const double reach = is_orbit ? 300 : 1'800;
    const std::string start = fmt::format("{{id: s, type: start, at: [{}, {}], heading: 90}}",
                                          arena_middle - reach / 2, arena_middle - (is_orbit ? 0 : reach / 2));
    std::unique_ptr<Arena> arena(new Arena(project, start, kind, reach));
    arena->restart();
    return arena;
}

void Arena::restart() {
    sim::World world = simulation_.emplace(**level_, pack::StartConditions{}, memory_).world();
    if (world.enemies.empty()) {
        return;
    }
    world.state->craft.at = to_point(middle_, middle_ + reach_ - arena_margin_px);
    if (stage_ < world.level.enemies.front().stage_count) {
        world.enemies.front().stage = static_cast<std::uint32_t>(stage_);
        things::enemy::begin_stage(world, 0);
        things::enemy::for_each_part(world, 0, [&](std::size_t part) {
            if (world.level.enemies[part].weak_in_stage < stage_) {
                world.enemies[part].status = sim::EnemyState::Status::Gone;
            }
        });
    }
}

/// The ship burns, turns about, burns until it stops, and fires. The aircraft banks into a circle.
pack::Input Arena::pattern() const {
    constexpr std::uint32_t burn_ticks = 55;
    constexpr std::uint32_t round_ticks = 330;
    const sim::Craft& craft = world().craft();
    const std::uint32_t tick = world().state->tick;
    if (!world().level.is_orbit()) {
        const bool is_banked = craft.flight.bank > Angle::degrees(55);
        return {.turn = tick > 120 && !is_banked ? pack::Input::full : std::int8_t{0},
                .buttons = tick < 100 ? pack::Input::fire_button : std::uint8_t{0}};
    }
    const std::uint32_t phase = tick % round_ticks;
    const bool is_outward = tick / round_ticks % 2 == 0;
    const Angle wanted = Angle::degrees((phase < burn_ticks) == is_outward ? 90 : -90);
    const std::int64_t error = (wanted - craft.heading).raw;
    const std::int64_t turn =
        std::clamp<std::int64_t>(error * pack::Input::full / std::max(world().rules().ship.turn_per_tick.raw, 1),
                                 -pack::Input::full, pack::Input::full);
    const bool is_braking =
        phase >= 2 * burn_ticks && (craft.velocity.x.raw > 0) == is_outward && std::abs(turn) < 8;
    return {.turn = static_cast<std::int8_t>(turn),
            .thrust = phase < burn_ticks || is_braking ? pack::Input::full : std::int8_t{0},
            .buttons = phase > 4 * burn_ticks ? pack::Input::fire_button : std::uint8_t{0}};
}

void Arena::tick() {
    constexpr double circling_px_s = 70;
    sim::State& state = *world().state;
    const bool has_enemy = !world().enemies.empty();
    if (has_enemy) {
        const double distance = reach_ - arena_margin_px;
        const double angle = circling_px_s / distance * state.tick / sim::ticks_per_second;
        state.craft.at = to_point(middle_ + distance * std::sin(angle), middle_ + distance * std::cos(angle));
        state.craft.heading = to_angle(90 - glm::degrees(angle));
        state.craft.velocity = {};
        state.craft.shields = world().full_shields();
    }
    simulation_->step(has_enemy ? pack::Input{} : pattern());
    if (simulation_->is_over() ||
        (has_enemy ? !world().enemies.front().is_alive() : state.tick > craft_show_ticks)) {
        restart();
    }
}

} // namespace orrery::editor
