#include "runtime/shell/shell.h"

#include "formats/base/palette.h"
#include "runtime/game/stars.h"
#include "runtime/shell/journey.h"
#include "runtime/shell/music.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

const Screen& screen_for(ScreenId id) {
    // In the order of `ScreenId`.
    static constexpr std::array<const Screen*, screen_count> screens{
        &title_screen,  &new_game_screen, &levels_screen,   &story_screen,   &card_screen,
        &level_screen,  &pause_screen,    &failure_screen,  &results_screen, &shop_screen,
        &ending_screen, &options_screen,  &bindings_screen, &music_screen,   &loading_screen};
    return *screens[static_cast<std::size_t>(id)];
}

/// The camera follows a wide circle, so that the drift never ends or jumps.
Point drifting_camera(std::uint32_t clock_ticks) {
    const Angle angle{static_cast<std::int32_t>(clock_ticks << 14)};
    return scaled(direction_of(angle), Length::whole(120'000));
}

void draw_notice(game::DrawList& list, std::string_view text) {
    const game::Message message{.text = text,
                                .style = pack::MessageStyle::Fade,
                                .at = from_middle(list, 0, 30),
                                .look = {22, colours::text, game::Align::Centre},
                                .wrap_width = Length::whole(860)};
    const std::int32_t height = game::message_height(list, message).rounded() + 22;
    fill(list, {-450, 8, 900, height}, Rgba::hex(0x3A1420));
    outline(list, {-450, 8, 900, height}, colours::danger);
    game::draw_message(list, message, settled_ticks);
}

} // namespace

Shell::Shell(const pack::GameView& game, const pack::SpriteTable& sprites, Host& host, const Setup& setup)
    : context_(game, sprites, host, setup) {
    restore_music(context_);
    if (!setup.save_trouble.empty()) {
        context_.tell(setup.save_trouble);
    }
    if (context_.is_lone_level()) {
        context_.stop.level = setup.only_level;
        start_level(context_);
    }
}

void Shell::read_buttons(const Input& input) {
    constexpr std::uint32_t repeat_delay_ticks = 22;
    constexpr std::uint32_t repeat_ticks = 6;
    held_ticks_ = input.held.bits == context_.input.held.bits ? held_ticks_ + 1 : 0;
    context_.pressed = {input.held.bits & ~context_.input.held.bits};
    for (const Button direction : {Button::Up, Button::Down, Button::Left, Button::Right}) {
        if (input.held.has(direction) && held_ticks_ >= repeat_delay_ticks && held_ticks_ % repeat_ticks == 0 &&
            held_ticks_ <= context_.age_ticks) {
            context_.pressed.add(direction);
        }
    }
    context_.input = input;
}

void Shell::read_click(Point at) {
    Click click{.at = at, .row = context_.row()};
    game::DrawList nowhere({}, Length::whole(2 * page_edge), context_.sprites);
    context_.click = &click;
    draw(nowhere);
    context_.click = nullptr;
    context_.row() = click.row;
    context_.pressed.bits |= click.pressed.bits;
}

void Shell::tick(const Input& input) {
    read_buttons(input);
    if (input.click) {
        read_click(*input.click);
    }
    context_.sounds.clear();
    ++context_.clock_ticks;
    ++context_.age_ticks;
    if (context_.notice_ticks_left > 0) {
        --context_.notice_ticks_left;
    }
    if (context_.pressed.has(Button::Fullscreen)) {
        context_.saved.options.is_fullscreen = options().is_fullscreen == 0 ? 1 : 0;
        context_.is_unsaved = true;
    }
    const bool is_in_run = shows_level() || screen() == ScreenId::Results;
    if (context_.is_lone_level() && context_.setup.can_quit && is_in_run && context_.pressed.has(Button::Escape)) {
        context_.host.quit();
        return;
    }
    screen_for(screen()).tick(context_);
    tick_music(context_);
}

void Shell::draw(game::DrawList& list) const {
    list.set_words(context_.words);
    list.set_theme(theme());
    if (!shows_level()) {
        game::draw_stars(list, drifting_camera(context_.clock_ticks), {.picture = theme().backdrop});
    }
    screen_for(screen()).draw(context_, list);
    if (!notice().empty()) {
        draw_notice(list, notice());
    }
}

void Shell::save_changes() {
    if (context_.is_unsaved) {
        context_.save();
    }
}

void Shell::show_shop() {
    go_to_shop(context_, go_to_title);
}

void Shell::show_story(pack::Story story, std::size_t first_passage) {
    const auto skipped = std::min(static_cast<std::uint32_t>(first_passage), story.passage_count);
    context_.story = {story.first_passage + skipped, story.passage_count - skipped};
    context_.after_story = [](Context& told) {
        told.story_scroll = {};
        told.open(ScreenId::Story);
    };
    context_.after_story(context_);
}

bool Shell::shows_level() const {
    return screen_for(screen()).shows_level;
}

std::string_view Shell::notice() const {
    return context_.notice_ticks_left > 0 ? context_.notice.in(context_.words) : std::string_view();
}

game::Volumes Shell::volumes() const {
    return {std::min(options().effects_volume, game::full_volume_step),
            std::min(options().voice_volume, game::full_volume_step),
            std::min(options().music.volume, game::full_volume_step)};
}

game::Rumble Shell::rumble() const {
    const bool is_felt = shows_level() && screen() != ScreenId::Pause && !context_.setup.is_replay;
    return is_felt && options().vibrates != 0 ? context_.host.play().rumble() : game::Rumble{};
}

} // namespace orrery::shell
