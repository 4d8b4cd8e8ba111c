#include "runtime/shell/widgets.h"

#include "formats/base/palette.h"
#include "runtime/game/mean_colour.h"
#include "runtime/game/readouts.h"
#include "runtime/things/shown_data.h"

namespace orrery::shell {
namespace {

constexpr std::int32_t row_padding = 20;
constexpr std::int32_t row_text_size = 26;
constexpr std::int32_t least_text_size = 8;
constexpr std::int32_t objective_pitch = 30;
constexpr std::int32_t objectives_padding = 10;

Rgba row_text_colour(const game::DrawList& list, bool is_selected) {
    return is_selected ? colours::text : list.theme().label;
}

Box volume_pips_in(Box row) {
    const std::int32_t width = row.width / 24 * game::full_volume_step;
    return {row.right() - row_padding - width, row.middle_y() - 9, width, 18};
}

} // namespace

Point from_middle(const game::DrawList& list, std::int32_t x, std::int32_t y) {
    return game::screen_point(list.screen_centre().x.floor() + x, y);
}

void on_click(const Context& context, Box box, std::size_t row, std::initializer_list<Button> buttons) {
    Click* const click = context.click;
    if (click == nullptr) {
        return;
    }
    const std::int32_t x = click->at.x.floor();
    const std::int32_t y = click->at.y.floor();
    if (x >= box.x && x < box.right() && y >= box.y && y < box.y + box.height) {
        click->row = row;
        click->pressed = {};
        for (const Button button : buttons) {
            click->pressed.add(button);
        }
    }
}

void on_volume_click(const Context& context, Box box, std::size_t row, std::uint8_t volume) {
    const Box pips = volume_pips_in(box);
    const std::int32_t lit_width = pips.width * volume / game::full_volume_step;
    on_click(context, box, row, {});
    on_click(context, {pips.x, box.y, pips.width, box.height}, row, {Button::Right});
    on_click(context, {pips.x, box.y, lit_width, box.height}, row, {Button::Left});
}

void fill(game::DrawList& list, Box box, Rgba colour) {
    list.add_box(from_middle(list, box.x, box.y), Length::whole(box.width), Length::whole(box.height), colour);
}

void outline(game::DrawList& list, Box box, Rgba colour) {
    constexpr std::int32_t line = 2;
    fill(list, {box.x, box.y, box.width, line}, colour);
    fill(list, {box.x, box.y + box.height - line, box.width, line}, colour);
    fill(list, {box.x, box.y + line, line, box.height - 2 * line}, colour);
    fill(list, {box.right() - line, box.y + line, line, box.height - 2 * line}, colour);
}

void draw_panel(game::DrawList& list, Box box) {
    fill(list, box, game::mean_of(list.theme().background, list.theme().panel).with_alpha(235));
    outline(list, box, list.theme().label.with_alpha(50));
}

void draw_row(game::DrawList& list, Box box, bool is_selected) {
    fill(list, box, is_selected ? list.theme().highlight.with_alpha(240) : list.theme().panel.with_alpha(225));
    if (is_selected) {
        fill(list, {box.x, box.y, 5, box.height}, list.theme().accent);
    }
}

void draw_glow(game::DrawList& list, Point at, std::int32_t size, Rgba colour) {
    list.add({.sprite = builtin::glow.key,
              .centre = at,
              .size = Length::whole(size),
              .colour = colour,
              .blend = game::Blend::Add});
}

void draw_picture(const Context& context, game::DrawList& list, pack::SpriteKey sprite, Point at,
                  std::int32_t size) {
    // A sprite may overhang its size, as a planet's rings do. Here all of it must fit.
    const pack::SpriteFrame* frame = list.sprites().pose_at(sprite, 0).frame;
    if (frame == nullptr) {
        return;
    }
    const std::int32_t side = std::max({frame->whole_width, frame->whole_height, frame->span});
    list.add({.sprite = sprite,
              .centre = at,
              .size = Length::whole(size) * Scalar::ratio(frame->span, side),
              .time_ms = context.clock_ticks * 50 / 3}); // 1,000 / 60, reduced so that it wraps later.
}

std::int32_t size_to_fit(const game::DrawList& list, const game::Text& text, std::int32_t size,
                         std::int32_t width) {
    while (size > least_text_size && game::text_width(list, text, size) > Length::whole(width)) {
        --size;
    }
    return size;
}

void write(game::DrawList& list, const game::Text& text, std::int32_t x, std::int32_t y, game::TextStyle style,
           std::int32_t width) {
    const std::int32_t size = size_to_fit(list, text, style.size, width);
    if (size > least_text_size) {
        style.size = size;
        game::draw_text(list, text, from_middle(list, x, y), style);
    } else { // The console has no letters that small.
        game::draw_text_within(list, text, from_middle(list, x, y), style, Length::whole(width));
    }
}

void draw_setting(game::DrawList& list, Box box, bool is_selected, const game::Text& label,
                  const game::Text& value) {
    draw_row(list, box, is_selected);
    write(list, label, box.x + row_padding, box.middle_y(), {row_text_size, row_text_colour(list, is_selected)},
          box.width - 2 * row_padding);
    write(list, value, box.right() - row_padding, box.middle_y(),
          {row_text_size, is_selected ? list.theme().accent : colours::text, game::Align::Right}, box.width / 2);
}

void draw_switch(game::DrawList& list, Box box, bool is_selected, const game::Text& label, bool is_on) {
    draw_setting(list, box, is_selected, label);
    const Box slot{box.right() - row_padding - 48, box.middle_y() - 11, 48, 22};
    fill(list, slot, (is_on ? colours::goal : faint).with_alpha(90));
    fill(list, {slot.x + (is_on ? 27 : 3), slot.y + 3, 18, 16}, is_on ? colours::goal : list.theme().label);
    write(list, is_on ? game::Text("On") : game::Text("Off"), slot.x - 12, box.middle_y(),
          {22, is_on ? colours::goal : list.theme().label, game::Align::Right});
}

void draw_volume(game::DrawList& list, Box box, bool is_selected, const game::Text& label, std::uint8_t volume) {
    draw_setting(list, box, is_selected, label);
    draw_pips(list, volume_pips_in(box), game::full_volume_step, volume,
              is_selected ? list.theme().accent : colours::shields);
}

void draw_pips(game::DrawList& list, Box box, std::int32_t count, std::int32_t lit, Rgba colour) {
    constexpr std::int32_t gap = 4;
    for (std::int32_t pip = 0; pip < count; ++pip) {
        const std::int32_t pitch = box.width / count;
        fill(list, {box.x + pip * pitch + gap, box.y, pitch - gap, box.height},
             pip < lit ? colour : faint.with_alpha(90));
    }
}

void draw_menu(const Context& context, game::DrawList& list, Box first, std::span<const game::Text> labels) {
    for (std::size_t row = 0; row < labels.size(); ++row) {
        draw_setting(list, first, row == context.row(), labels[row]);
        on_click(context, first, row);
        first.y += first.height + 8;
    }
}

void draw_medal(game::DrawList& list, Point at, std::int32_t size, std::size_t bonus, bool is_earned) {
    constexpr std::array<Rgba, pack::bonus_count> tints{colours::shields, colours::beacon, colours::danger,
                                                        colours::goal, Rgba::hex(0xE2A8FF)};
    const Rgba tint = is_earned ? tints[bonus] : faint.with_alpha(130);
    if (is_earned) {
        draw_glow(list, at, size * 5 / 2, tint.with_alpha(130));
    }
    list.add({.sprite = builtin::ring.key, .centre = at, .size = Length::whole(size), .colour = tint});
    list.add({.sprite = builtin::disc.key,
              .centre = at,
              .size = Length::whole(is_earned ? size * 2 / 3 : size / 4),
              .colour = tint});
}

void draw_credits(game::DrawList& list, std::int32_t credits, std::int32_t right, std::int32_t y, std::int32_t size,
                  std::optional<Rgba> colour) {
    game::Line number;
    number.add(credits);
    write(list, number.view(), right - size - 4, y,
          {size, colour.value_or(list.theme().accent), game::Align::Right});
    list.add({.sprite = builtin::credits.key,
              .centre = from_middle(list, right - size / 2, y),
              .size = Length::whole(size)});
}

std::int32_t height_of_objectives(const pack::LevelView& level) {
    const auto count = static_cast<std::int32_t>(level[things::shown::objectives].size());
    return count > 0 ? count * objective_pitch + 2 * objectives_padding : 0;
}

void draw_objectives(game::DrawList& list, const sim::World& world, std::int32_t top) {
    constexpr std::int32_t size = 24;
    if (const std::int32_t height = height_of_objectives(world.level); height > 0) {
        const std::int32_t width = std::min(game::width_of_objectives(list, world, size).rounded(), 740);
        const std::int32_t panel_width = std::max(width + 2 * row_padding, 400);
        draw_panel(list, {-panel_width / 2, top, panel_width, height});
        game::list_objectives(list, world,
                              from_middle(list, -width / 2, top + objectives_padding + objective_pitch / 2),
                              {size, objective_pitch, Length::whole(width + 1)});
    }
}

void draw_heading(game::DrawList& list, const game::Text& heading) {
    write(list, heading, -page_edge, 66, {48, colours::text}, 560);
    fill(list, {-page_edge, 102, 2 * page_edge, 2}, list.theme().label.with_alpha(60));
    fill(list, {-page_edge, 101, 96, 4}, list.theme().accent);
}

void draw_key_help(const Context& context, game::DrawList& list, const game::Text& confirm,
                   const game::Text& back) {
    constexpr std::int32_t size = 20;
    constexpr std::int32_t y = 684;
    std::int32_t x = -page_edge;
    for (const auto& [button, action] : {std::pair(Button::Confirm, confirm), std::pair(Button::Back, back)}) {
        if (action.empty()) {
            continue;
        }
        const std::string_view key = context.button_name(button);
        const Box cap{x, y - 14, game::text_width(list, key, size).rounded() + 18, 28};
        fill(list, cap, game::mean_of(list.theme().panel, list.theme().highlight));
        write(list, key, cap.middle_x(), y, {size, colours::text, game::Align::Centre});
        write(list, action, cap.right() + 10, y, {size, list.theme().label});
        x = cap.right() + game::text_width(list, action, size).rounded() + 40;
        on_click(context, {cap.x, y - 24, x - cap.x, 48}, context.row(), {button});
    }
}

void draw_fade_in(const Context& context, game::DrawList& list) {
    constexpr std::uint32_t fade_ticks = 24;
    if (context.age_ticks < fade_ticks) {
        const auto alpha = static_cast<std::int32_t>(255 - 255 * context.age_ticks / fade_ticks);
        list.add_box({}, list.screen_width(), game::screen_height, list.theme().background.with_alpha(alpha));
    }
}

std::size_t first_visible(std::size_t row, std::size_t row_count, std::size_t visible) {
    return row_count <= visible ? 0 : std::min(row - std::min(row, visible / 2), row_count - visible);
}

void draw_scroll_bar(game::DrawList& list, Box track, std::size_t first, std::size_t visible,
                     std::size_t row_count) {
    if (row_count <= visible) {
        return;
    }
    const auto height_of = [&](std::size_t rows) {
        return track.height * static_cast<std::int32_t>(rows) / static_cast<std::int32_t>(row_count);
    };
    fill(list, track, faint.with_alpha(70));
    fill(list, {track.x, track.y + height_of(first), track.width, height_of(visible)}, list.theme().label);
}

} // namespace orrery::shell
