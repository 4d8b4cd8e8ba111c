#include "formats/base/palette.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

constexpr std::int32_t widest_picture = 640;
constexpr std::int32_t tallest_picture = 360;
constexpr std::int32_t emblem_side = 240; ///< The size of a picture that is not wide.
constexpr Length story_start_y = Length::whole(300);
constexpr Length story_end_y = Length::whole(200); ///< A story is over when its last line has risen to here.
constexpr Length passage_gap = Length::whole(64);

game::Message passage_message(const Context& context, const pack::Passage& passage) {
    return {.text = context.text_of(passage.text),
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
    return Length::whole(passage.picture != game::no_sprite ? picture_size(list, passage).height + 32 : 0);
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
                         list.theme().background.with_alpha(alpha));
        }
    };
    shade(0, bar, 255);
    // The console has too few degrees of transparency for a fade.
    for (std::int32_t step = 0; step < strips && !list.is_lean(); ++step) {
        shade(bar + step * strip, strip, 255 * (strips - step) / (strips + 1));
    }
}

void draw_story(const Context& context, game::DrawList& list) {
    Point top{list.screen_centre().x, story_start_y - context.story_scroll, {}};
    for (const pack::Passage& passage : context.game.passages_of(context.story)) {
        const Length height = passage_height(context, list, passage);
        if (top.y < game::screen_height && top.y + height > Length{}) {
            if (passage.picture != game::no_sprite) {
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

} // namespace

const Screen story_screen{tick_story, draw_story};

} // namespace orrery::shell
