#include "formats/base/palette.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

/// The systems are two rows, and the way out is under them.
constexpr std::size_t shop_exit = pack::system_count;

using ShopSystems = ShortList<std::size_t, pack::system_count>;

ShopSystems shop_systems(const Context& context) {
    ShopSystems systems;
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        if (context.game.variant.has(static_cast<pack::System>(system))) {
            systems.add(system);
        }
    }
    return systems;
}

std::size_t shop_columns(const ShopSystems& systems) {
    return (systems.size() + 1) / 2;
}

/// Takes and gives a system, or `shop_exit`.
std::size_t moved_in_shop(const ShopSystems& systems, std::size_t system, Buttons pressed) {
    const std::size_t columns = shop_columns(systems);
    const std::size_t exit = systems.size();
    auto item = static_cast<std::size_t>(std::ranges::find(systems, system) - systems.begin());
    if (pressed.has(Button::Down)) {
        item = item == exit ? 0 : std::min(item + columns, exit);
    } else if (pressed.has(Button::Up)) {
        item = item < columns ? exit : item - (item == exit ? 1 : columns);
    } else if (pressed.has(Button::Right) != pressed.has(Button::Left)) {
        item = (item + (pressed.has(Button::Right) ? 1 : exit)) % (exit + 1);
    }
    return item == exit ? shop_exit : systems[item];
}

void tick_shop(Context& context) {
    if (const std::size_t item = moved_in_shop(shop_systems(context), context.row(), context.pressed);
        item != context.row()) {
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

game::Line effect_of(const Context& context, std::size_t system, std::size_t grade) {
    const std::string_view effect = context.game.text_of(context.game.shop[system].effects[grade]);
    if (static_cast<pack::System>(system) != pack::System::Predictor) {
        return game::Line().add(effect);
    }
    return game::phrase(context.words, effect == "0" ? game::Text("Off") : game::Text("{seconds} s"), effect);
}

void draw_shop_item(const Context& context, game::DrawList& list, Box box, std::size_t system) {
    const pack::ShopItem& item = context.game.shop[system];
    const bool is_selected = system == context.row();
    const std::uint8_t grade = context.saved.progress.loadout.grades[system];
    fill(list, box, is_selected ? list.theme().highlight.with_alpha(240) : list.theme().panel);
    outline(list, box, is_selected ? list.theme().accent : list.theme().label.with_alpha(50));
    if (is_selected) {
        on_click(context, box, system);
    } else { // A first click only shows what it is.
        on_click(context, box, system, {});
    }

    const Point picture = from_middle(list, box.x + 66, box.y + 72);
    draw_glow(list, picture, 170, colours::shields.with_alpha(is_selected ? 110 : 50));
    draw_picture(context, list, item.sprite, picture, 100);
    const std::int32_t left = box.x + 128;
    const std::int32_t width = box.right() - 14 - left;
    write(list, context.text_of(item.name), left, box.y + 42, {28, colours::text}, width);
    draw_pips(list, {left - 4, box.y + 68, width, 10}, static_cast<std::int32_t>(item.top_grade), grade,
              colours::shields);
    write(list, effect_of(context, system, grade), left, box.y + 104, {24, colours::shields}, width);

    const Box strip{box.x + 2, box.y + box.height - 54, box.width - 4, 52};
    fill(list, strip, list.theme().background.with_alpha(140));
    if (const std::optional<std::int32_t> price = context.career.price_of(system)) {
        const bool can_pay = *price <= context.saved.progress.credits;
        write(list, game::phrase(context.words, "Next: {effect}", effect_of(context, system, grade + 1U)),
              strip.x + 14, strip.middle_y(), {22, can_pay ? colours::text : list.theme().label},
              strip.width - 128);
        draw_credits(list, *price, strip.right() - 14, strip.middle_y(), 26,
                     can_pay ? list.theme().accent : colours::danger);
    } else {
        write(list, item.top_grade > 0 ? game::Text("Top grade") : game::Text("Not for sale"), strip.middle_x(),
              strip.middle_y(), {22, item.top_grade > 0 ? colours::goal : faint, game::Align::Centre},
              strip.width - 16);
    }
}

void draw_shop(const Context& context, game::DrawList& list) {
    draw_heading(list, "Shop");
    draw_credits(list, context.saved.progress.credits, page_edge, 68, 36);
    const ShopSystems systems = shop_systems(context);
    const auto columns = static_cast<std::int32_t>(shop_columns(systems));
    const std::int32_t pitch = (2 * page_edge + 15) / columns;
    for (std::int32_t item = 0; const std::size_t system : systems) {
        draw_shop_item(context, list,
                       {-page_edge + pitch * (item % columns), 126 + 215 * (item / columns), pitch - 15, 200},
                       system);
        ++item;
    }
    const bool is_leaving = context.row() == shop_exit;
    const game::Text help = is_leaving ? game::Text("Choose a system to raise its grade, or fly on.")
                                       : game::Text(context.text_of(context.game.shop[context.row()].help));
    game::draw_message(list,
                       {.text = help,
                        .style = pack::MessageStyle::Fade,
                        .at = from_middle(list, -page_edge, 582),
                        .look = {24, list.theme().label},
                        .wrap_width = Length::whole(550)},
                       settled_ticks);
    constexpr Box way_out{150, 558, 270, 52};
    draw_setting(list, way_out, is_leaving, "Continue");
    on_click(context, way_out, shop_exit);
    draw_key_help(context, list, is_leaving ? game::Text("Continue") : game::Text("Buy"), "Leave");
}

} // namespace

const Screen shop_screen{tick_shop, draw_shop};

} // namespace orrery::shell
