#include "runtime/shell/journey.h"

#include "runtime/sim/expression.h"
#include "runtime/things/planet.h"

namespace orrery::shell {
namespace {

void tell_story(Context& context, pack::Story story, Context::Continuation after) {
    if (story.passage_count == 0) {
        after(context);
        return;
    }
    context.story = story;
    context.story_scroll = {};
    context.after_story = after;
    context.open(ScreenId::Story);
}

/// If the level has yet to arrive, opens a screen that waits for it and then goes on with `after`.
bool waits_for_level(Context& context, Context::Continuation after) {
    if (context.host.has_arrived(context.stop.level)) {
        return false;
    }
    context.after_loading = after;
    context.open(ScreenId::Loading);
    return true;
}

} // namespace

void go_to_title(Context& context) {
    if (context.is_lone_level() && !context.setup.can_quit) {
        start_level(context);
    } else if (context.is_lone_level()) {
        context.host.quit();
    } else {
        context.open(ScreenId::Title);
    }
}

void go_to_levels(Context& context) {
    context.reached_count = context.career.list_reached(context.reached);
    context.open(ScreenId::Levels);
    for (std::size_t row = 0; row < context.reached_count; ++row) {
        if (context.reached[row].level == context.stop.level) {
            context.row() = row;
        }
    }
}

void go_to_options(Context& context) {
    context.before_options = context.screen;
    context.open(ScreenId::Options);
}

void go_to_shop(Context& context, Context::Continuation after) {
    if (!context.has_shop()) {
        after(context);
        return;
    }
    context.after_shop = after;
    context.open(ScreenId::Shop);
    context.row() = pack::system_count; // Start on the exit, so that one press too many buys nothing.
}

void start_new_game(Context& context) {
    context.career.begin_again();
    context.save();
    tell_story(context, context.game.settings.opening, continue_game);
}

void continue_game(Context& context) {
    const std::optional<Stop> next = context.career.frontier();
    if (!next) {
        tell_story(context, context.game.settings.ending, [](Context& told) { told.open(ScreenId::Ending); });
        return;
    }
    context.stop = *next;
    const std::size_t galaxy = context.game.galaxy_at(next->place);
    tell_story(context, context.career.has_entered(galaxy) ? pack::Story{} : context.game.galaxies[galaxy].story,
               [](Context& told) { go_to_card(told, told.stop); });
}

void go_to_card(Context& context, Stop stop) {
    const std::optional<Stop> frontier = context.career.frontier();
    context.stop = stop;
    context.is_at_frontier = frontier && frontier->level == stop.level;
    if (!waits_for_level(context, [](Context& loaded) { go_to_card(loaded, loaded.stop); }) &&
        start_level(context)) {
        context.career.reach(stop);
        context.save();
        context.open(ScreenId::Card);
    }
}

bool start_level(Context& context) {
    if (waits_for_level(context, [](Context& loaded) { start_level(loaded); })) {
        return false;
    }
    if (context.is_lone_level()) {
        context.career.begin_again(); // Every try starts afresh.
    }
    if (!context.host.start_run(context.stop.level, context.saved.progress)) {
        context.tell("This level could not be loaded. The game's files may be damaged.");
        go_to_title(context);
        return false;
    }
    context.host.play().switch_camera(context.setup.camera);
    context.soundscape = {};
    context.ticks_since_end = 0;
    context.open(context.setup.starts_paused ? ScreenId::Pause : ScreenId::Level);
    return true;
}

void settle_win(Context& context) {
    const sim::World& world = context.host.play().simulation().world();
    const std::uint32_t planet = world.craft().landed_on;
    const std::string_view below =
        world.craft().is_on_planet() ? things::planet::leads_to(world.level, planet) : std::string_view();
    const bool descends =
        !below.empty() && !context.setup.is_replay && context.host.has_level(pack::LevelKey::of(below));
    context.led_into = descends ? pack::LevelKey::of(below) : pack::no_level;
    context.payout = context.career.win(context.stop, sim::score_of(world));
    sim::carry_variables(world, context.saved.progress.variables);
    if (context.is_at_frontier) {
        context.career.advance(context.stop, context.led_into);
    }
    context.save();
}

void leave_results(Context& context) {
    if (context.is_lone_level()) {
        context.stop.level = context.led_into != pack::no_level ? context.led_into : context.setup.only_level;
        start_level(context);
    } else if (context.led_into != pack::no_level) {
        go_to_card(context, {context.stop.place, context.led_into});
    } else if (!context.is_at_frontier) {
        go_to_shop(context, go_to_levels);
    } else if (context.career.frontier()) {
        go_to_shop(context, continue_game);
    } else {
        continue_game(context);
    }
}

} // namespace orrery::shell
