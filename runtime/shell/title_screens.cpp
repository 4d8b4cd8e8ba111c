#include "formats/base/palette.h"
#include "runtime/shell/journey.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

/// Only what can be chosen now is listed.
struct TitleMenu {
    std::array<game::Text, 5> labels;
    std::array<Context::Continuation, 5> actions{};
    std::size_t count = 0;

    explicit TitleMenu(const Context& context) {
        const bool has_begun = context.career.has_begun();
        if (has_begun && context.career.frontier()) {
            add("Continue", continue_game);
        }
        if (has_begun) {
            add("Levels", go_to_levels);
            add("New game", [](Context& chosen) { chosen.open(ScreenId::NewGame); });
        } else {
            add("New game", start_new_game);
        }
        add("Options", go_to_options);
        if (context.setup.can_quit) {
            add("Quit", [](Context& chosen) { chosen.host.quit(); });
        }
    }

    void add(const game::Text& label, Context::Continuation action) {
        labels[count] = label;
        actions[count++] = action;
    }
};

void tick_title(Context& context) {
    const TitleMenu menu(context);
    context.move_cursor(menu.count);
    if (context.confirms()) {
        menu.actions[context.row()](context);
    } else if (context.goes_back()) {
        context.row() = menu.count - 1;
    }
}

void draw_game_name(const Context& context, game::DrawList& list) {
    const pack::GameView& data = context.game;
    draw_orrery(context, list, from_middle(list, 180, 460), 260, data.settings.title_picture);
    game::draw_message(
        list,
        {.text = context.title(),
         .style = data.settings.title_style,
         .at = from_middle(list, 0, 140),
         .look = {size_to_fit(list, context.title(), 104, 2 * page_edge), colours::text, game::Align::Centre}},
        context.clock_ticks);
    fill(list, {-60, 206, 120, 3}, list.theme().accent);
    write(list, context.text_of(data.settings.subtitle), 0, 240, {28, list.theme().label, game::Align::Centre});
}

void draw_title(const Context& context, game::DrawList& list) {
    draw_game_name(context, list);
    const TitleMenu menu(context);
    const std::int32_t top = 464 - 28 * static_cast<std::int32_t>(menu.count);
    draw_menu(context, list, {-page_edge, top, 280, 48}, std::span(menu.labels).first(menu.count));
    draw_key_help(context, list, "Choose", {});
}

void tick_new_game(Context& context) {
    context.move_cursor(2);
    const bool has_chosen = context.confirms();
    if (has_chosen && context.row() == 1) {
        start_new_game(context);
    } else if (has_chosen || context.goes_back()) {
        context.return_to(ScreenId::Title);
    }
}

void draw_new_game(const Context& context, game::DrawList& list) {
    constexpr std::array<game::Text, 2> labels{"Keep my game", "Start again"};
    draw_panel(list, {-300, 200, 600, 300});
    write(list, "Start a new game?", 0, 256, {44, colours::text, game::Align::Centre}, 540);
    write(list, "Your levels, credits and systems will be lost.", 0, 310,
          {24, list.theme().label, game::Align::Centre}, 540);
    draw_menu(context, list, {-170, 360, 340, 48}, labels);
    draw_key_help(context, list, "Choose", "Back");
}

void tick_levels(Context& context) {
    context.move_cursor(context.reached_count);
    if (context.reached_count > 0 && context.confirms()) {
        const Stop stop = context.reached[context.row()];
        const std::optional<Stop> frontier = context.career.frontier();
        if (frontier && frontier->level == stop.level) {
            continue_game(context);
        } else {
            go_to_card(context, stop);
        }
    } else if (context.goes_back()) {
        go_to_title(context);
    }
}

constexpr std::int32_t medals_x = 324;

void draw_level_row(const Context& context, game::DrawList& list, Box box, std::size_t row, bool is_top) {
    const Stop stop = context.reached[row];
    const bool is_selected = row == context.row();
    const std::size_t galaxy = context.game.galaxy_at(stop.place);
    const std::int32_t y = box.middle_y();
    draw_row(list, box, is_selected);
    on_click(context, box, row);
    if (is_top || context.game.galaxy_at(context.reached[row - 1].place) != galaxy) {
        write(list, context.text_of(context.game.galaxies[galaxy].name), box.x + 20, y, {22, list.theme().accent},
              170);
    }
    write(list, context.level_name(stop.level), -215, y, {26, is_selected ? colours::text : list.theme().label},
          310);

    const pack::LevelRecord* record = context.career.record_of(stop.level);
    if (record != nullptr && record->is_won != 0) {
        write(list, game::Line().add_time(record->best_ticks).view(), 210, y,
              {24, colours::text, game::Align::Right});
    } else {
        write(list, "New", 210, y, {22, colours::goal, game::Align::Right});
    }
    constexpr std::int32_t pitch = 32;
    std::int32_t x = medals_x - pitch * (context.game.variant.offered_bonus_count() - 1) / 2;
    for (std::size_t bonus = 0; bonus < pack::bonus_count; ++bonus) {
        if (context.game.variant.offers_bonus(bonus)) {
            draw_medal(list, from_middle(list, x, y), 22, bonus, record != nullptr && record->has_bonus(bonus));
            x += pitch;
        }
    }
}

void draw_levels(const Context& context, game::DrawList& list) {
    constexpr std::size_t visible = 10;
    draw_heading(list, "Levels");
    draw_credits(list, context.saved.progress.credits, page_edge, 68, 32);
    write(list, "Best time", 210, 130, {20, list.theme().label, game::Align::Right});
    if (context.game.variant.offered_bonus_count() > 0) {
        write(list, "Bonuses", medals_x, 130, {20, list.theme().label, game::Align::Centre}, 190);
    }
    const std::size_t first = first_visible(context.row(), context.reached_count, visible);
    Box box{-page_edge, 150, 2 * page_edge, 44};
    for (std::size_t row = first; row < std::min(first + visible, context.reached_count); ++row) {
        draw_level_row(context, list, box, row, row == first);
        box.y += 50;
    }
    draw_scroll_bar(list, {page_edge + 10, 150, 4, 494}, first, visible, context.reached_count);
    draw_key_help(context, list, "Play", "Back");
}

} // namespace

const Screen title_screen{tick_title, draw_title};
const Screen new_game_screen{tick_new_game, draw_new_game};
const Screen levels_screen{tick_levels, draw_levels};

} // namespace orrery::shell
