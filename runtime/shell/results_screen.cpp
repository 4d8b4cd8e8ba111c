#include "formats/base/palette.h"
#include "runtime/game/shown_text.h"
#include "runtime/shell/journey.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"
#include "runtime/things/shown_data.h"

namespace orrery::shell {
namespace {

constexpr std::size_t perfect_bonus = static_cast<std::size_t>(pack::Bonus::Perfect);
constexpr std::size_t power_ups = pack::bonus_count;
constexpr std::int32_t result_name_width = 220;
constexpr std::uint32_t count_up_ticks = 24;

/// The age of the screen at which a row appears.
constexpr std::uint32_t row_start(std::size_t row) {
    constexpr std::uint32_t first_ticks = 24;
    constexpr std::uint32_t ticks_per_row = 36;
    return first_ticks + ticks_per_row * static_cast<std::uint32_t>(row);
}

/// What each row shows: the bonuses that the game offers, and then `power_ups`. With no gun they are rare,
/// so that row is there only if there were some.
ShortList<std::size_t, power_ups + 1> result_rows(const Context& context) {
    ShortList<std::size_t, power_ups + 1> rows;
    const Payout& payout = context.payout;
    const bool has_power_ups = context.game.variant.lacks_gun == 0 || payout.score.credits_picked_up != 0 ||
                               payout.grades_gained.grades != pack::Loadout{}.grades;
    for (std::size_t item = 0; item <= power_ups; ++item) {
        if (item == power_ups ? has_power_ups : context.game.variant.offers_bonus(item)) {
            rows.add(item);
        }
    }
    return rows;
}

std::uint32_t results_end_ticks(const Context& context) {
    return row_start(result_rows(context).size());
}

bool is_perfect(const Context& context, std::size_t bonus) {
    return bonus == perfect_bonus && context.game.variant.has_own_bonuses == 0;
}

std::int32_t credits_for(const Payout& payout, std::size_t item) {
    return item == power_ups ? payout.score.credits_picked_up : payout.bonus_credits[item];
}

std::int32_t counted_so_far(const Context& context, std::size_t row) {
    const std::uint32_t ticks = context.age_ticks - std::min(context.age_ticks, row_start(row));
    const std::int64_t credits = credits_for(context.payout, result_rows(context)[row]);
    return static_cast<std::int32_t>(credits * std::min(ticks, count_up_ticks) / count_up_ticks);
}

void sound_results(Context& context) {
    const std::uint32_t age = context.age_ticks;
    for (std::size_t row = 0; const std::size_t item : result_rows(context)) {
        if (age == row_start(row) && item != power_ups && context.payout.score.is_awarded[item]) {
            context.play_sound(is_perfect(context, item) ? game::menu_sound::perfect : game::menu_sound::bonus);
        }
        const bool is_counting = age > row_start(row) && age <= row_start(row) + count_up_ticks;
        if (is_counting && age % 3 == 0 && credits_for(context.payout, item) > 0) {
            context.play_sound(game::menu_sound::count);
        }
        ++row;
    }
}

void tick_results(Context& context) {
    sound_results(context);
    if (context.is_lone_level() && context.pressed.has(Button::Restart)) {
        start_level(context);
    } else if (context.confirms() || context.goes_back()) {
        if (context.age_ticks < results_end_ticks(context)) {
            context.age_ticks = results_end_ticks(context);
        } else {
            leave_results(context);
        }
    }
}

struct BonusWords {
    game::Line name;
    game::Line detail;
};

game::Line builtin_bonus_detail(const Context& context, pack::Bonus bonus) {
    using game::Text;
    const sim::Score& score = context.payout.score;
    const auto counted = [&](const Text& text, std::uint32_t done, std::uint32_t all = 1) {
        return game::phrase(context.words, all > 0 ? text : Text("None here"), static_cast<std::int32_t>(done),
                            static_cast<std::int32_t>(all));
    };
    const game::Line clock = game::Line().add_time(score.clock_ticks);
    switch (bonus) {
    case pack::Bonus::Time:
        return score.par_ticks > 0 ? game::phrase(context.words, "{time}   par {par}", clock,
                                                  game::Line().add_time(score.par_ticks))
                                   : clock;
    case pack::Bonus::Beacons:
        return counted("{done} of {all} lit", score.beacons_lit, score.beacon_count);
    case pack::Bonus::Enemies:
        return counted("{done} of {all} destroyed", score.enemies_destroyed, score.enemy_count);
    case pack::Bonus::Navigation: {
        static constexpr std::array<Text, 3> by_count{"No collisions", "1 collision", "{count} collisions"};
        return counted(by_count[std::min<std::size_t>(score.planet_hits, 2)], score.planet_hits);
    }
    case pack::Bonus::Perfect:
        break;
    }
    const Text all = context.game.variant.lacks_gun == 0 ? Text("All four together") : Text("All three together");
    return game::Line().add(all.in(context.words));
}

BonusWords words_for_bonus(const Context& context, std::size_t bonus) {
    static constexpr std::array<game::Text, pack::bonus_count> names{"Time", "Beacons", "Enemies", "Navigation",
                                                                     "Perfect"};
    const sim::World& world = context.host.play().simulation().world();
    if (const auto own = world.level[things::shown::bonuses]; bonus < own.size()) {
        return {game::shown_line(context.words, world, own[bonus].name),
                game::shown_line(context.words, world, own[bonus].text)};
    }
    return {game::Line().add(names[bonus].in(context.words)),
            builtin_bonus_detail(context, static_cast<pack::Bonus>(bonus))};
}

void draw_bonus_row(const Context& context, game::DrawList& list, Box box, std::size_t row) {
    const std::size_t bonus = result_rows(context)[row];
    const auto [name, detail] = words_for_bonus(context, bonus);
    const bool is_earned = context.payout.score.is_awarded[bonus];
    const std::uint32_t age = context.age_ticks - row_start(row);
    const auto swell = static_cast<std::int32_t>(is_earned && age < 12 ? 3 * (12 - age) : 0);
    const std::int32_t y = box.middle_y();
    draw_medal(list, from_middle(list, box.x + 40, y), 34 + swell, bonus, is_earned);
    const std::int32_t name_width = detail.view().empty() ? 560 : result_name_width;
    game::draw_message(
        list,
        {.text = name,
         .style = is_earned && is_perfect(context, bonus) ? pack::MessageStyle::Rainbow : pack::MessageStyle::Type,
         .at = from_middle(list, box.x + 80, y),
         .look = {size_to_fit(list, name, 30, name_width), is_earned ? colours::text : faint}},
        age);
    write(list, detail, -110, y, {24, is_earned ? list.theme().label : faint}, 340);
    if (is_earned && (credits_for(context.payout, bonus) > 0 || context.payout.score.bonus_credits[bonus] == 0)) {
        draw_credits(list, counted_so_far(context, row), box.right() - 20, y, 30);
    } else {
        write(list, is_earned ? game::Text("Paid before") : game::Text("Missed"), box.right() - 20, y,
              {22, is_earned ? list.theme().label : faint, game::Align::Right}, 160);
    }
}

void draw_power_up_row(const Context& context, game::DrawList& list, Box box, std::size_t row) {
    const std::int32_t y = box.middle_y();
    draw_picture(context, list, builtin::capsule.key, from_middle(list, box.x + 40, y), 40);
    write(list, "Power-ups", box.x + 80, y, {30, colours::text}, result_name_width);
    game::Line gains;
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        if (const std::uint8_t grades = context.payout.grades_gained.grades[system]; grades > 0) {
            gains.add(context.text_of(context.game.shop[system].name)).add(" +").add(grades).add("  ");
        }
    }
    write(list, gains.view(), -110, y, {24, colours::goal}, 380);
    draw_credits(list, counted_so_far(context, row), box.right() - 20, y, 30);
}

game::Text action_after_results(const Context& context) {
    if (context.age_ticks < results_end_ticks(context)) {
        return "Skip";
    }
    if (context.led_into != pack::no_level) {
        return "Descend";
    }
    if (context.is_lone_level()) {
        return context.setup.is_replay ? game::Text("Watch again") : game::Text("Play again");
    }
    return "Continue";
}

void draw_results(const Context& context, game::DrawList& list) {
    const Payout& payout = context.payout;
    draw_heading(list, context.level_name(context.stop.level));
    game::draw_message(list,
                       {.text = payout.is_best_time ? game::Text("New best time") : game::Text("Complete"),
                        .style = pack::MessageStyle::Wave,
                        .at = from_middle(list, page_edge, 68),
                        .look = {32, colours::goal, game::Align::Right}},
                       context.age_ticks);
    std::int64_t earned = 0;
    Box box{-page_edge, 126, 2 * page_edge, 60};
    const auto rows = result_rows(context);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        draw_row(list, box, false);
        if (context.age_ticks >= row_start(row) && rows[row] != power_ups) {
            draw_bonus_row(context, list, box, row);
        } else if (context.age_ticks >= row_start(row)) {
            draw_power_up_row(context, list, box, row);
        }
        earned += counted_so_far(context, row);
        box.y += 68;
    }

    const std::int32_t top = box.y + 14;
    draw_panel(list, {-page_edge, top, 2 * page_edge, 96});
    if (payout.score.ticks_back > 0) {
        write(list, "Time won back", 20 - page_edge, top + 28, {22, list.theme().label});
        write(list, game::Line().add_time(payout.score.ticks_back).view(), 20 - page_edge, top + 66,
              {36, colours::shields});
    }
    write(list, "Earned", 150, top + 28, {22, list.theme().label, game::Align::Right});
    draw_credits(list, saturate(earned), 150, top + 66, 36, colours::text);
    write(list, "Credits", page_edge - 20, top + 28, {22, list.theme().label, game::Align::Right});
    draw_credits(list, saturate(payout.credits_before + earned), page_edge - 20, top + 66, 36);
    const bool can_quit = context.is_lone_level() && context.input.device == Device::Keyboard;
    on_click(context, whole_screen, context.row());
    draw_key_help(context, list, action_after_results(context), can_quit ? game::Text("Quit") : game::Text());
}

} // namespace

const Screen results_screen{tick_results, draw_results};

} // namespace orrery::shell
