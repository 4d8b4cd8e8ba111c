#include "runtime/shell/journey.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

constexpr std::int32_t widest_picture = 640;
constexpr std::int32_t tallest_picture = 360;
constexpr std::int32_t emblem_side = 240; ///< For any that is not wide.
constexpr Length story_start_y = Length::whole(300);
constexpr Length story_end_y = Length::whole(200); ///< It is over when its last line has risen to here.
constexpr Length passage_gap = Length::whole(64);

game::Message passage_message(const Context& context, const pack::Passage& passage) {
    return {.text = context.game.text_of(passage.text),
            .style = pack::MessageStyle::Fade,
            .look = {30, colours::text, game::Align::Centre},
            .wrap_width = Length::whole(720)};
}

struct PictureSize {
    std::int32_t longer_side = 0;
    std::int32_t height = 0;
};

/// A wide picture is an illustration, and gets the width of the text.
PictureSize picture_size(const game::DrawList& list, const pack::Passage& passage) {
    const pack::SpriteFrame* const frame = list.sprites().pose_at(passage.picture, 0).frame;
    if (frame == nullptr || frame->whole_width <= frame->whole_height || frame->whole_height == 0) {
        return {emblem_side, emblem_side};
    }
    const std::int32_t height =
        std::min(tallest_picture, widest_picture * frame->whole_height / frame->whole_width);
    return {height * frame->whole_width / frame->whole_height, height};
}

Length picture_height(const game::DrawList& list, const pack::Passage& passage) {
    return Length::whole(passage.picture != 0 ? picture_size(list, passage).height + 32 : 0);
}

Length passage_height(const Context& context, const game::DrawList& list, const pack::Passage& passage) {
    return picture_height(list, passage) + game::message_height(list, passage_message(context, passage)) +
           passage_gap;
}

void tick_story(Context& context) {
    const Buttons held = context.input.held;
    const bool is_hurried = held.has(Button::Confirm) || held.has(Button::Down);
    context.story_scroll += is_hurried ? Length::whole(5) : Length::ratio(2, 3);

    const game::DrawList ruler({}, {}, context.sprites);
    Length bottom = story_start_y - context.story_scroll - passage_gap;
    for (const pack::Passage& passage : context.game.passages_of(context.story)) {
        bottom += passage_height(context, ruler, passage);
    }
    if (context.goes_back() || bottom < story_end_y) {
        context.after_story(context);
    }
}

/// The words come out of the dark at the bottom, and go back into it at the top.
void draw_story_shade(game::DrawList& list) {
    constexpr std::int32_t bar = 64;
    constexpr std::int32_t strips = 20;
    constexpr std::int32_t strip = 4;
    const auto shade = [&list](std::int32_t y, std::int32_t height, std::int32_t alpha) {
        for (const std::int32_t top : {y, game::screen_height.floor() - y - height}) {
            list.add_box(game::screen_point(0, top), list.screen_width(), Length::whole(height),
                         colours::space.with_alpha(alpha));
        }
    };
    shade(0, bar, 255);
    // The console has too few degrees of transparency for a fade.
    for (std::int32_t step = 0; step < strips && !list.is_lean(); ++step) {
        shade(bar + step * strip, strip, 255 * (strips - step) / (strips + 1));
    }
}

void draw_fade_in(const Context& context, game::DrawList& list) {
    constexpr std::uint32_t fade_ticks = 24;
    if (context.age_ticks < fade_ticks) {
        const auto alpha = static_cast<std::int32_t>(255 - 255 * context.age_ticks / fade_ticks);
        list.add_box({}, list.screen_width(), game::screen_height, colours::space.with_alpha(alpha));
    }
}

void draw_story(const Context& context, game::DrawList& list) {
    Point top{list.screen_centre().x, story_start_y - context.story_scroll, {}};
    for (const pack::Passage& passage : context.game.passages_of(context.story)) {
        const Length height = passage_height(context, list, passage);
        if (top.y < game::screen_height && top.y + height > Length{}) {
            if (passage.picture != 0) {
                const PictureSize size = picture_size(list, passage);
                const Point middle = top + game::screen_point(0, size.height / 2);
                draw_glow(list, middle, 2 * size.longer_side, colours::shields.with_alpha(50));
                draw_picture(context, list, passage.picture, middle, size.longer_side);
            }
            game::Message message = passage_message(context, passage);
            message.at = top + Point{.y = picture_height(list, passage) + Length::whole(message.look.size / 2)};
            game::draw_message(list, message, settled_ticks);
        }
        top.y += height;
    }
    draw_story_shade(list);
    draw_fade_in(context, list);
    draw_key_help(context, list, "Hold to hurry", "Skip");
}

struct Figure {
    std::string_view label;
    game::Line value;
};

void draw_figures(game::DrawList& list, std::span<const Figure> figures, std::int32_t top) {
    constexpr std::int32_t pitch = 200;
    Box box{6 - pitch * static_cast<std::int32_t>(figures.size()) / 2, top, pitch - 12, 88};
    for (const Figure& figure : figures) {
        draw_panel(list, box);
        write(list, figure.label, box.middle_x(), top + 24, {20, colours::label, game::Align::Centre}, 170);
        write(list, figure.value.view(), box.middle_x(), top + 58, {34, colours::text, game::Align::Centre}, 170);
        box.x += pitch;
    }
}

void draw_headline(const Context& context, game::DrawList& list, std::string_view text, pack::MessageStyle style) {
    game::draw_message(list,
                       {.text = text,
                        .style = style,
                        .at = from_middle(list, 0, 460),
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

void draw_card(const Context& context, game::DrawList& list) {
    const sim::World& world = context.host.play().simulation().world();
    const pack::Galaxy& galaxy = context.game.galaxies[context.game.galaxy_at(context.stop.place)];
    draw_orrery(context, list, from_middle(list, 0, 200), 270, galaxy.picture);

    game::Line where;
    where.add(context.game.text_of(galaxy.name)).add(galaxy.name.bytes > 0 ? "  -  " : "");
    if (context.career.stop_at(context.stop.place).level == context.stop.level) {
        where.add("Level ").add(static_cast<std::int32_t>(context.stop.place - galaxy.first_level + 1));
    } else {
        where.add("Descent");
    }
    write(list, where.view(), 0, 396, {28, accent, game::Align::Centre});
    draw_headline(context, list, context.host.level_name(context.stop.level), pack::MessageStyle::Slide);

    const sim::Score score = sim::score_of(world);
    const pack::LevelRecord* record = context.career.record_of(context.stop.level);
    const auto count = [](std::uint32_t number) { return game::Line().add(static_cast<std::int32_t>(number)); };
    const auto time = [](bool is_set, std::int32_t ticks) {
        return is_set ? game::Line().add_time(ticks) : game::Line().add("-");
    };
    const bool is_won = record != nullptr && record->is_won != 0;
    const std::array figures{Figure{"Par", time(score.par_ticks > 0, score.par_ticks)},
                             Figure{"Beacons", count(score.beacon_count)},
                             Figure{"Enemies", count(score.enemy_count)},
                             Figure{"Best time", time(is_won, is_won ? record->best_ticks : 0)}};
    draw_figures(list, figures, 530);
    draw_fade_in(context, list);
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
                bonuses += record.has_bonus(bonus) ? 1 : 0;
            }
        }
    }
    draw_orrery(context, list, from_middle(list, 0, 200), 270, context.game.settings.title_picture);
    write(list, context.game.title, 0, 396, {28, accent, game::Align::Centre});
    draw_headline(context, list, "The End", pack::MessageStyle::Spiral);
    const std::array figures{
        Figure{"Levels", game::Line().add(levels)},
        Figure{"Bonuses", game::Line().add(bonuses).add(" / ").add(levels * std::int32_t{pack::bonus_count})},
        Figure{"Total time", game::Line().add_time(saturate(ticks))}};
    draw_figures(list, figures, 530);
    draw_fade_in(context, list);
    draw_key_help(context, list, "Title", {});
}

} // namespace

const Screen story_screen{tick_story, draw_story};
const Screen card_screen{tick_card, draw_card};
const Screen ending_screen{tick_ending, draw_ending};

} // namespace orrery::shell
