#include "runtime/game/play.h"

#include "formats/base/palette.h"
#include "runtime/game/flight_hud.h"
#include "runtime/game/hud.h"
#include "runtime/game/presentation.h"
#include "runtime/game/scene.h"
#include "runtime/things/things.h"

namespace orrery::game {
namespace {

/// A crash on a runway, or just off one, is named by its cause.
Text headline_for_crash(const sim::World& world) {
    constexpr std::uint32_t moment_ticks = 120;
    const sim::Touchdown last =
        world.level.runways.empty() ? sim::Touchdown{} : world.state_of(pack::level_section::touchdown);
    const bool is_the_cause =
        last.landing.fault != sim::Landing::Fault::None && world.state->tick - last.tick < moment_ticks;
    return is_the_cause ? words_for(last.landing.fault) : Text("Crashed");
}

Text headline_for(const sim::World& world) {
    switch (world.state->outcome) {
    case sim::Outcome::Playing:
        break;
    case sim::Outcome::Won:
        return "Level complete";
    case sim::Outcome::Destroyed:
        return "Destroyed";
    case sim::Outcome::Stranded:
        return world.level.is_orbit() ? Text("Stranded with no fuel") : Text("Stranded");
    case sim::Outcome::Crashed:
        return headline_for_crash(world);
    case sim::Outcome::Ditched:
        return "Lost at sea";
    case sim::Outcome::Strayed:
        return "Off the chart";
    case sim::Outcome::Lost:
        return "Level lost";
    }
    return {};
}

/// What the `win` or the `lose` that ended the run says. Empty if none did.
Line ending_text_of(const sim::World& world, const pack::Words& words) {
    const std::uint32_t cue = world.rule_machine != nullptr ? world.rule_machine->ending_cue : pack::none;
    return cue != pack::none ? shown_line(words, world, world.level.cues[cue].message) : Line();
}

Camera opening_camera(const sim::World& world) {
    return presentation_of(world.level)
        .follow({.at = world.craft().at, .heading = world.craft().heading}, world, true);
}

/// The camera pans after a shorter move.
bool is_long_jump(Point move) {
    constexpr std::int32_t longest_pan = 256;
    return abs(move.x).floor() + abs(move.y).floor() > longest_pan;
}

} // namespace

std::size_t Play::shape_capacity(const pack::LevelView& level) {
    constexpr std::size_t for_stars_and_hud = 5'120;
    const things::Cost cost = things::total_cost(level);
    return for_stars_and_hud + Effects::capacity + 2 * cost.shapes + cost.map_marks;
}

std::size_t Play::memory_words(const pack::LevelView& level) {
    return sim::Simulation::memory_words(level) + level.cues.size() + level[things::shown::inserts].size();
}

Play::Play(const pack::LevelView& level, const pack::StartConditions& start, std::span<std::uint32_t> memory)
    : simulation_(level, start, memory),
      camera_(opening_camera(simulation_.world())),
      cues_(memory.subspan(sim::Simulation::memory_words(level), level.cues.size())),
      kept_values_(memory.first(memory_words(level)).last(level[things::shown::inserts].size())) {}

void Play::keep_values_of_cues() {
    const sim::World& world = simulation_.world();
    for (const sim::Event& event : world.events()) {
        if (event.kind == sim::Event::Kind::Cue && event.value < world.level.cues.size()) {
            Inserts(world, world.level.cues[event.value].message).keep(kept_values_);
        }
    }
}

void Play::tick(pack::Input input) {
    const Point from = simulation_.world().craft().at;
    simulation_.step(input);
    ++ticks_shown_;
    const bool cuts = is_long_jump(simulation_.world().craft().at - from);
    camera_cuts_ += cuts ? 1 : 0;
    if (!simulation_.is_over()) {
        camera_ = presentation_of(simulation_.world().level).follow(camera_, simulation_.world(), cuts);
    } else if (camera_.mode == CameraMode::Cockpit && sim::is_wreck(simulation_.state().outcome)) {
        switch_camera(CameraMode::Chase);
    }
    rumble_ = next_rumble(rumble_, simulation_.world());
    if (!kept_values_.empty()) {
        keep_values_of_cues();
    }
    cues_.tick(simulation_.world());
    effects_.tick(simulation_.world());
}

void Play::draw(DrawList& list, std::string_view next_help) const {
    if (list.is_lean()) {
        draw_scene(list, simulation_.world(), camera_, effects_, ticks_shown_, forecast_.path());
    } else {
        Forecast fresh;
        while (fresh.advance(simulation_.world())) {
        }
        draw_scene(list, simulation_.world(), camera_, effects_, ticks_shown_, fresh.path());
    }
    draw_hud(list, simulation_.world(), hud_layout(list), camera_, effects_);
    if (const sim::Outcome outcome = simulation_.state().outcome;
        outcome != sim::Outcome::Playing && !next_help.empty()) {
        const Line said = ending_text_of(simulation_.world(), list.words());
        draw_banner(list, said.view().empty() ? headline_for(simulation_.world()) : Text(said),
                    outcome == sim::Outcome::Won ? colours::goal : colours::danger, next_help);
    }
}

} // namespace orrery::game
