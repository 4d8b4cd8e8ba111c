#include "formats/base/palette.h"
#include "runtime/shell/journey.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

struct Figure {
    game::Text label;
    game::Line value;
};

void draw_figures(game::DrawList& list, std::span<const Figure> figures, std::int32_t top) {
    constexpr std::int32_t pitch = 200;
    Box box{6 - pitch * static_cast<std::int32_t>(figures.size()) / 2, top, pitch - 12, 88};
    for (const Figure& figure : figures) {
        draw_panel(list, box);
        write(list, figure.label, box.middle_x(), top + 24, {20, list.theme().label, game::Align::Centre}, 170);
        write(list, figure.value.view(), box.middle_x(), top + 58, {34, colours::text, game::Align::Centre}, 170);
        box.x += pitch;
    }
}

void draw_headline(const Context& context, game::DrawList& list, const game::Text& text, pack::MessageStyle style,
                   std::int32_t y) {
    game::draw_message(list,
                       {.text = text,
                        .style = style,
                        .at = from_middle(list, 0, y),
                        .look = {size_to_fit(list, text, 72, 2 * page_edge), colours::text, game::Align::Centre}},
                       context.age_ticks);
}

void tick_card(Context& context) {
    if (context.confirms()) {
        context.open(ScreenId::Level);
    } else if (context.goes_back()) {
        go_to_title(context);
    }
}

/// Such as "Hearth  -  Level 2".
game::Line whereabouts(const Context& context, const pack::Galaxy& galaxy) {
    const bool is_listed = context.career.stop_at(context.stop.place).level == context.stop.level;
    const game::Line level =
        game::phrase(context.words, is_listed ? game::Text("Level {number}") : game::Text("Descent"),
                     static_cast<std::int32_t>(context.stop.place - galaxy.first_level + 1));
    return galaxy.name.bytes > 0
               ? game::phrase(context.words, "{galaxy}  -  {level}", context.text_of(galaxy.name), level)
               : level;
}

void draw_card(const Context& context, game::DrawList& list) {
    const sim::World& world = context.host.play().simulation().world();
    const pack::Galaxy& galaxy = context.game.galaxies[context.game.galaxy_at(context.stop.place)];
    // The picture and the name make room for the objectives.
    const std::int32_t objectives_height = height_of_objectives(world.level);
    const std::int32_t lift = objectives_height > 0 ? objectives_height - 14 : 0;
    draw_orrery(context, list, from_middle(list, 0, 200 - lift / 2), 270 - lift * 3 / 4, galaxy.picture);
    write(list, whereabouts(context, galaxy), 0, 396 - lift, {28, list.theme().accent, game::Align::Centre});
    draw_headline(context, list, context.level_name(context.stop.level), pack::MessageStyle::Slide, 460 - lift);
    draw_objectives(list, world, 514 - lift);

    const sim::Score score = sim::score_of(world);
    const pack::LevelRecord* record = context.career.record_of(context.stop.level);
    const auto count = [](std::uint32_t number) { return game::Line().add(static_cast<std::int32_t>(number)); };
    const bool is_won = record != nullptr && record->is_won != 0;
    ShortList<Figure, 4> figures;
    if (score.par_ticks > 0) {
        figures.add({"Par", game::Line().add_time(score.par_ticks)});
    }
    if (score.beacon_count > 0) {
        figures.add({"Beacons", count(score.beacon_count)});
    }
    if (score.enemy_count > 0 && context.game.variant.lacks_gun == 0) {
        figures.add({"Enemies", count(score.enemy_count)});
    }
    figures.add({"Best time", is_won ? game::Line().add_time(record->best_ticks) : game::Line().add("-")});
    draw_figures(list, {figures.begin(), figures.end()}, objectives_height > 0 ? 546 : 530);
    draw_fade_in(context, list);
    on_click(context, whole_screen, context.row());
    draw_key_help(context, list, "Launch", "Title");
}

void tick_ending(Context& context) {
    if (context.age_ticks == 1) {
        context.play_sound(game::menu_sound::perfect);
    }
    if (context.age_ticks > sim::ticks_per_second && (context.confirms() || context.goes_back())) {
        go_to_title(context);
    }
}

void draw_ending(const Context& context, game::DrawList& list) {
    std::int32_t levels = 0;
    std::int32_t bonuses = 0;
    std::int64_t ticks = 0;
    for (const pack::LevelRecord& record : context.career.records()) {
        if (record.is_won != 0 && context.host.has_level(record.level)) {
            ++levels;
            ticks += record.best_ticks;
            for (std::size_t bonus = 0; bonus < pack::bonus_count; ++bonus) {
                bonuses += context.game.variant.offers_bonus(bonus) && record.has_bonus(bonus) ? 1 : 0;
            }
        }
    }
    draw_orrery(context, list, from_middle(list, 0, 200), 270, context.game.settings.title_picture);
    write(list, context.title(), 0, 396, {28, list.theme().accent, game::Align::Centre});
    draw_headline(context, list, "The End", pack::MessageStyle::Spiral, 460);
    const std::int32_t offered = levels * context.game.variant.offered_bonus_count();
    const Figure won{"Levels", game::Line().add(levels)};
    const Figure earned{"Bonuses", game::Line().add(bonuses).add(" / ").add(offered)};
    const Figure time{"Total time", game::Line().add_time(saturate(ticks))};
    if (offered > 0) {
        draw_figures(list, std::array{won, earned, time}, 530);
    } else {
        draw_figures(list, std::array{won, time}, 530);
    }
    draw_fade_in(context, list);
    draw_key_help(context, list, "Title", {});
}

void tick_loading(Context& context) {
    if (context.host.has_arrived(context.stop.level)) {
        context.after_loading(context);
    } else if (context.goes_back()) {
        go_to_title(context);
    }
}

void draw_loading(const Context& /*context*/, game::DrawList& list) {
    write(list, "Loading", 0, 330, {30, colours::text, game::Align::Centre});
}

} // namespace

const Screen loading_screen{tick_loading, draw_loading};
const Screen card_screen{tick_card, draw_card};
const Screen ending_screen{tick_ending, draw_ending};

} // namespace orrery::shell
