#include "formats/base/palette.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

/// The systems are two rows of three, and the way out is under them.
constexpr std::size_t shop_columns = 3;
constexpr std::size_t shop_exit = pack::system_count;

std::size_t moved_in_shop(std::size_t item, Buttons pressed) {
    if (pressed.has(Button::Down)) {
        return item == shop_exit ? 0 : std::min(item + shop_columns, shop_exit);
    }
    if (pressed.has(Button::Up)) {
        return item < shop_columns ? shop_exit : item - (item == shop_exit ? 1 : shop_columns);
    }
    if (pressed.has(Button::Right) != pressed.has(Button::Left)) {
        return (item + (pressed.has(Button::Right) ? 1 : shop_exit)) % (shop_exit + 1);
    }
    return item;
}

void tick_shop(Context& context) {
    if (const std::size_t item = moved_in_shop(context.row(), context.pressed); item != context.row()) {
        context.row() = item;
        context.play_sound(game::menu_sound::move);
    }
    if (context.goes_back() || (context.row() == shop_exit && context.confirms())) {
        context.after_shop(context);
    } else if (context.pressed.has(Button::Confirm)) {
        const bool is_bought = context.career.buy(context.row());
        context.play_sound(is_bought ? game::menu_sound::purchase : game::menu_sound::refuse);
        if (is_bought) {
            context.save();
        }
    }
}

void draw_shop_item(const Context& context, game::DrawList& list, Box box, std::size_t system) {
    const pack::ShopItem& item = context.game.shop[system];
    const bool is_selected = system == context.row();
    const std::uint8_t grade = context.saved.progress.loadout.grades[system];
    fill(list, box, is_selected ? Rgba::hex(0x203864).with_alpha(240) : colours::panel);
    outline(list, box, is_selected ? accent : colours::label.with_alpha(50));

    const Point picture = from_middle(list, box.x + 66, box.y + 72);
    draw_glow(list, picture, 170, colours::shields.with_alpha(is_selected ? 110 : 50));
    draw_picture(context, list, item.sprite, picture, 100);
    const std::int32_t left = box.x + 128;
    const std::int32_t width = box.right() - 14 - left;
    write(list, context.game.text_of(item.name), left, box.y + 42, {28, colours::text}, width);
    draw_pips(list, {left - 4, box.y + 68, width, 10}, static_cast<std::int32_t>(item.top_grade), grade,
              colours::shields);
    write(list, context.game.text_of(item.effects[grade]), left, box.y + 104, {24, colours::shields}, width);

    const Box strip{box.x + 2, box.y + box.height - 54, box.width - 4, 52};
    fill(list, strip, colours::space.with_alpha(140));
    if (const std::optional<std::int32_t> price = context.career.price_of(system)) {
        const bool can_pay = *price <= context.saved.progress.credits;
        write(list, game::Line().add("Next: ").add(context.game.text_of(item.effects[grade + 1U])).view(),
              strip.x + 14, strip.middle_y(), {22, can_pay ? colours::text : colours::label}, 124);
        draw_credits(list, *price, strip.right() - 14, strip.middle_y(), 26, can_pay ? accent : colours::danger);
    } else {
        write(list, item.top_grade > 0 ? "Top grade" : "Not for sale", strip.middle_x(), strip.middle_y(),
              {22, item.top_grade > 0 ? colours::goal : faint, game::Align::Centre});
    }
}

void draw_shop(const Context& context, game::DrawList& list) {
    draw_heading(list, "Shop");
    draw_credits(list, context.saved.progress.credits, page_edge, 68, 36);
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        const auto column = static_cast<std::int32_t>(system % shop_columns);
        const auto row = static_cast<std::int32_t>(system / shop_columns);
        draw_shop_item(context, list, {-page_edge + 285 * column, 126 + 215 * row, 270, 200}, system);
    }
    const bool is_leaving = context.row() == shop_exit;
    const std::string_view help = is_leaving ? "Choose a system to raise its grade, or fly on."
                                             : context.game.text_of(context.game.shop[context.row()].help);
    game::draw_message(list,
                       {.text = help,
                        .style = pack::MessageStyle::Fade,
                        .at = from_middle(list, -page_edge, 582),
                        .look = {24, colours::label},
                        .wrap_width = Length::whole(550)},
                       settled_ticks);
    draw_setting(list, {150, 558, 270, 52}, is_leaving, "Continue");
    draw_key_help(context, list, is_leaving ? "Continue" : "Buy", "Leave");
}

} // namespace

const Screen shop_screen{tick_shop, draw_shop};

} // namespace orrery::shell
