#include "formats/base/palette.h"
#include "runtime/game/hud.h"
#include "runtime/game/presentation.h"
#include "runtime/shell/journey.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"
#include "runtime/sim/surface_physics.h"

namespace orrery::shell {
namespace {

/// The end of a run is watched for a moment, so that a key that was meant for the ship chooses nothing.
constexpr std::uint32_t ignored_input_ticks = 30;
constexpr std::uint32_t ticks_before_results = 110;

sim::Outcome outcome_of(const Context& context) {
    return context.host.play().simulation().state().outcome;
}

bool has_free_camera(const Context& context) {
    return context.host.play().camera().mode == game::CameraMode::Free;
}

void work_camera(Context& context) {
    using enum game::CameraMode;
    game::Play& play = context.host.play();
    play.steer_camera(context.input.camera);
    if (context.pressed.has(Button::Camera) && !game::presentation_of(play.simulation().world().level).is_flat) {
        constexpr std::array after{Cockpit, Free, Chase};
        const game::CameraMode mode = after[static_cast<std::size_t>(play.camera().mode)];
        play.switch_camera(mode);
        // The next run must not start with the aircraft flying out of sight.
        context.setup.camera = mode == Free ? Chase : mode;
    }
}

void step_run(Context& context) {
    game::Play& play = context.host.play();
    const bool was_over = context.host.is_run_over();
    play.set_words(context.words);
    context.host.tick_run(context.input.flight);
    if (!was_over || play.simulation().is_over()) {
        context.soundscape.tick(play.simulation().world(), context.sounds);
    }
    if (context.host.is_run_over() && context.ticks_since_end++ == 0 && outcome_of(context) == sim::Outcome::Won) {
        settle_win(context);
    }
}

void tick_level(Context& context) {
    work_camera(context);
    const Buttons pressed = context.pressed;
    if (!context.host.is_run_over() && (pressed.has(Button::Pause) || pressed.has(Button::Escape))) {
        context.play_sound(game::menu_sound::choose);
        context.open(ScreenId::Pause);
        return;
    }
    const bool is_won = outcome_of(context) == sim::Outcome::Won;
    if (pressed.has(Button::Restart) && (!is_won || context.is_lone_level())) {
        start_level(context);
        return;
    }
    step_run(context);
    if (context.ticks_since_end < ignored_input_ticks) {
        return;
    }
    if (!is_won) {
        context.open(ScreenId::Failure);
    } else if (context.ticks_since_end >= ticks_before_results || pressed.has(Button::Confirm)) {
        context.open(ScreenId::Results);
    }
}

void draw_cue(const Context& context, game::DrawList& list, const game::CueQueue::Page& cue,
              game::Message::Part part) {
    const std::int32_t top = context.host.play().hud_layout(list).message_top();
    constexpr std::int32_t size = 26;
    constexpr std::uint32_t fade_ticks = 12;
    const KeyedText text = context.with_keys(cue.text, context.host.play().inserts_of(cue));
    const game::Message message{.text = text.view(),
                                .style = cue.style,
                                .at = from_middle(list, 0, top + 10 + size / 2),
                                .look = {size, colours::text, game::Align::Centre},
                                .wrap_width =
                                    std::min(list.screen_width() - Length::whole(548), Length::whole(700)),
                                .part = part};
    const std::uint32_t age = cue.age_ticks;
    if (part != game::Message::Part::SecondHalf) {
        const std::uint32_t full_alpha = list.is_lean() ? 255 : 170; // The console's letters have no shadow.
        const auto alpha =
            static_cast<std::int32_t>(full_alpha * std::min({age, cue.life_ticks - age, fade_ticks}) / fade_ticks);
        const std::int32_t height = game::message_height(list, message).rounded();
        const std::int32_t width =
            (height > size ? message.wrap_width : game::text_width(list, text.view(), size)).rounded() + 32;
        fill(list, {-width / 2, top, width, height + 20}, list.theme().panel.with_alpha(alpha));
    }
    game::draw_message(list, message, age, cue.life_ticks);
}

void draw_free_camera_help(const Context& context, game::DrawList& list) {
    const game::Text help =
        context.input.device == Device::Pad
            ? game::Text("Shoulders: move   Right stick: look   {pause}: pause   {camera}: camera")
            : game::Text("IJKL, U, O: move   Drag: look   {pause}: pause   {camera}: camera");
    write(list, context.with_keys(help).view(), 0, 696, {18, colours::text, game::Align::Centre});
}

void draw_controls_hint(const Context& context, game::DrawList& list) {
    const game::Play& play = context.host.play();
    const pack::LevelView& level = play.simulation().world().level;
    const auto& [steering, power] = game::presentation_of(level).controls_hint;
    const bool glides = !level.is_orbit() && sim::is_glider(play.simulation().world());
    game::Line hint;
    hint.add(context.with_keys(steering).view())
        .add("   ")
        .add(context.with_keys(glides ? game::Text("{slower}: air brake") : power).view());
    if (context.game.variant.lacks_gun == 0) {
        hint.add("   ").add(context.with_keys("{fire}: fire").view());
    }
    if (!level[pack::level_section::cargoes].empty()) {
        hint.add("   ").add(context.with_keys("{tow}: tow").view());
    }
    game::draw_opening_hint(list, play.hud_layout(list), hint);
}

void draw_guidance(const Context& context, game::DrawList& list) {
    const sim::World& world = context.host.play().simulation().world();
    if (const game::CueQueue::Page* cue = context.host.play().cues().showing()) {
        draw_cue(context, list, *cue, list.is_lean() ? game::Message::Part::FirstHalf : game::Message::Part::Whole);
    }
    if (has_free_camera(context)) {
        draw_free_camera_help(context, list);
    } else if (!context.setup.is_replay &&
               game::shows_opening_hint(*world.state, context.host.play().hud_layout(list))) {
        draw_controls_hint(context, list);
    }
}

void draw_level(const Context& context, game::DrawList& list) {
    const game::Play& play = context.host.play();
    if (play.simulation().is_over()) {
        const game::Text help = outcome_of(context) == sim::Outcome::Won ? game::Text("{key}: results")
                                                                         : game::Text("{key}: try again");
        play.draw(list, game::phrase(context.words, help, context.button_name(Button::Confirm)));
        on_click(context, whole_screen, context.row());
        return;
    }
    play.draw(list, {});
    list.in_layer(game::Layer::Cue, [&] { draw_guidance(context, list); });
    if (const game::CueQueue::Page* cue = play.cues().showing(); cue != nullptr && list.is_lean()) {
        list.in_layer(game::Layer::CueEnd, [&] { draw_cue(context, list, *cue, game::Message::Part::SecondHalf); });
    }
}

void retry(Context& context) {
    start_level(context);
}

/// A game that was started on one level, and cannot quit, has nowhere to go from it.
std::size_t leaving_rows(const Context& context) {
    return context.is_lone_level() && !context.setup.can_quit ? 0 : 1;
}

void tick_pause(Context& context) {
    constexpr std::array<Context::Continuation, 4> actions{[](Context& chosen) { chosen.open(ScreenId::Level); },
                                                           retry, go_to_options, go_to_title};
    work_camera(context);
    const bool has_menu = !has_free_camera(context);
    if (has_menu) {
        context.move_cursor(actions.size() - 1 + leaving_rows(context));
    }
    if (has_menu && context.confirms()) {
        actions[context.row()](context);
    } else if (context.goes_back() || context.pressed.has(Button::Pause)) {
        context.open(ScreenId::Level);
    } else if (context.pressed.has(Button::Restart)) {
        retry(context);
    }
}

game::Text leaving_label(const Context& context) {
    return context.is_lone_level() ? game::Text("Quit") : game::Text("Quit to title");
}

/// With the free camera there is no menu, so that a still scene can be looked at.
void draw_pause(const Context& context, game::DrawList& list) {
    context.host.play().draw(list, {});
    if (has_free_camera(context)) {
        draw_free_camera_help(context, list);
        return;
    }
    list.add_box({}, list.screen_width(), game::screen_height, list.theme().background.with_alpha(150));
    constexpr std::int32_t menu_height = 366;
    const sim::World& world = context.host.play().simulation().world();
    const std::int32_t top = 170 - height_of_objectives(world.level) / 2;
    draw_panel(list, {-200, top, 400, menu_height});
    draw_objectives(list, world, top + menu_height + 8);
    write(list, "Paused", 0, top + 48, {48, colours::text, game::Align::Centre}, 350);
    write(list, context.level_name(context.stop.level), 0, top + 90, {22, list.theme().accent, game::Align::Centre},
          350);
    const std::array<game::Text, 4> labels{"Resume", "Restart", "Options", leaving_label(context)};
    draw_menu(context, list, {-170, top + 122, 340, 48},
              std::span(labels).first(labels.size() - 1 + leaving_rows(context)));
}

bool offers_shop(const Context& context) {
    return !context.is_lone_level() && context.has_shop();
}

/// Trying again, the shop and leaving.
std::size_t failure_rows(const Context& context) {
    return (offers_shop(context) ? 2 : 1) + leaving_rows(context);
}

void tick_failure(Context& context) {
    work_camera(context);
    step_run(context);
    const std::size_t row_count = failure_rows(context);
    context.move_cursor(row_count);
    if (context.pressed.has(Button::Restart) || (context.row() == 0 && context.confirms())) {
        retry(context);
    } else if (context.pressed.has(Button::Back)) {
        context.row() = row_count - 1;
    } else if (context.row() == row_count - 1 && context.confirms()) {
        go_to_title(context);
    } else if (context.confirms()) {
        go_to_shop(context, [](Context& shopped) { go_to_card(shopped, shopped.stop); });
    }
}

void draw_failure(const Context& context, game::DrawList& list) {
    const game::Text again = context.setup.is_replay ? game::Text("Watch again") : game::Text("Try again");
    context.host.play().draw(list, context.with_keys("{restart}: restart").view());
    if (outcome_of(context) == sim::Outcome::Playing) {
        write(list, "End of the replay", 0, 250, {48, colours::text, game::Align::Centre});
    }
    const std::array<game::Text, 3> labels{
        again, offers_shop(context) ? game::Text("Shop") : leaving_label(context), leaving_label(context)};
    draw_menu(context, list, {-150, 440, 300, 48}, std::span(labels).first(failure_rows(context)));
}

} // namespace

const Screen level_screen{tick_level, draw_level, true};
const Screen pause_screen{tick_pause, draw_pause, true};
const Screen failure_screen{tick_failure, draw_failure, true};

} // namespace orrery::shell
