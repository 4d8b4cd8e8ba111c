#include "formats/base/palette.h"
#include "runtime/shell/journey.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

/// The five bonuses, and then the power-ups.
constexpr std::size_t result_rows = pack::bonus_count + 1;
constexpr std::size_t perfect_row = static_cast<std::size_t>(pack::Bonus::Perfect);
constexpr std::uint32_t count_up_ticks = 24;

/// The age of the screen at which a row appears.
constexpr std::uint32_t row_start(std::size_t row) {
    constexpr std::uint32_t first_ticks = 24;
    constexpr std::uint32_t ticks_per_row = 36;
    return first_ticks + ticks_per_row * static_cast<std::uint32_t>(row);
}

std::int32_t row_credits(const Payout& payout, std::size_t row) {
    return row < pack::bonus_count ? payout.bonus_credits[row] : payout.score.credits_picked_up;
}

std::int32_t counted_so_far(const Context& context, std::size_t row) {
    const std::uint32_t ticks = context.age_ticks - std::min(context.age_ticks, row_start(row));
    const std::int64_t credits = row_credits(context.payout, row);
    return static_cast<std::int32_t>(credits * std::min(ticks, count_up_ticks) / count_up_ticks);
}

void sound_results(Context& context) {
    for (std::size_t row = 0; row < result_rows; ++row) {
        const std::uint32_t age = context.age_ticks;
        if (age == row_start(row) && row < pack::bonus_count && context.payout.score.is_earned[row]) {
            context.play_sound(row == perfect_row ? game::menu_sound::perfect : game::menu_sound::bonus);
        }
        const bool is_counting = age > row_start(row) && age <= row_start(row) + count_up_ticks;
        if (is_counting && age % 3 == 0 && row_credits(context.payout, row) > 0) {
            context.play_sound(game::menu_sound::count);
        }
    }
}

void tick_results(Context& context) {
    sound_results(context);
    if (context.is_lone_level() && context.pressed.has(Button::Restart)) {
        start_level(context);
    } else if (context.confirms() || context.goes_back()) {
        if (context.age_ticks < row_start(result_rows)) {
            context.age_ticks = row_start(result_rows);
        } else {
            leave_results(context);
        }
    }
}

game::Line result_detail(const sim::Score& score, pack::Bonus bonus) {
    game::Line line;
    const auto share = [&line](std::uint32_t done, std::uint32_t all, std::string_view verb) {
        if (all == 0) {
            return line.add("None here");
        }
        return line.add(static_cast<std::int32_t>(done)).add(" of ").add(static_cast<std::int32_t>(all)).add(verb);
    };
    switch (bonus) {
    case pack::Bonus::Time:
        line.add_time(score.clock_ticks);
        return score.par_ticks > 0 ? line.add("   par ").add_time(score.par_ticks) : line;
    case pack::Bonus::Beacons:
        return share(score.beacons_lit, score.beacon_count, " lit");
    case pack::Bonus::Enemies:
        return share(score.enemies_destroyed, score.enemy_count, " destroyed");
    case pack::Bonus::Navigation:
        if (score.planet_hits == 0) {
            return line.add("No collisions");
        }
        line.add(static_cast<std::int32_t>(score.planet_hits));
        return line.add(score.planet_hits == 1 ? " collision" : " collisions");
    case pack::Bonus::Perfect:
        break;
    }
    return line.add("All four together");
}

void draw_bonus_row(const Context& context, game::DrawList& list, Box box, std::size_t row) {
    constexpr std::array<std::string_view, pack::bonus_count> names{"Time", "Beacons", "Enemies", "Navigation",
                                                                    "Perfect"};
    const bool is_earned = context.payout.score.is_earned[row];
    const std::uint32_t age = context.age_ticks - row_start(row);
    const auto swell = static_cast<std::int32_t>(is_earned && age < 12 ? 3 * (12 - age) : 0);
    const std::int32_t y = box.middle_y();
    draw_medal(list, from_middle(list, box.x + 40, y), 34 + swell, row, is_earned);
    const bool is_perfect = is_earned && row == perfect_row;
    game::draw_message(list,
                       {.text = names[row],
                        .style = is_perfect ? pack::MessageStyle::Rainbow : pack::MessageStyle::Type,
                        .at = from_middle(list, box.x + 80, y),
                        .look = {30, is_earned ? colours::text : faint}},
                       age);
    write(list, result_detail(context.payout.score, static_cast<pack::Bonus>(row)).view(), -110, y,
          {24, is_earned ? colours::label : faint}, 340);
    if (is_earned && (row_credits(context.payout, row) > 0 || context.payout.score.bonus_credits[row] == 0)) {
        draw_credits(list, counted_so_far(context, row), box.right() - 20, y, 30);
    } else {
        write(list, is_earned ? "Paid before" : "Missed", box.right() - 20, y,
              {22, is_earned ? colours::label : faint, game::Align::Right});
    }
}

void draw_power_up_row(const Context& context, game::DrawList& list, Box box) {
    const std::int32_t y = box.middle_y();
    draw_picture(context, list, builtin::capsule.key, from_middle(list, box.x + 40, y), 40);
    write(list, "Power-ups", box.x + 80, y, {30, colours::text});
    game::Line gains;
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        if (const std::uint8_t grades = context.payout.grades_gained.grades[system]; grades > 0) {
            gains.add(context.game.text_of(context.game.shop[system].name)).add(" +").add(grades).add("  ");
        }
    }
    write(list, gains.view(), -110, y, {24, colours::goal}, 380);
    draw_credits(list, counted_so_far(context, pack::bonus_count), box.right() - 20, y, 30);
}

std::string_view action_after_results(const Context& context) {
    if (context.age_ticks < row_start(result_rows)) {
        return "Skip";
    }
    if (context.led_into != pack::no_level) {
        return "Descend";
    }
    if (context.is_lone_level()) {
        return context.setup.is_replay ? "Watch again" : "Play again";
    }
    return "Continue";
}

void draw_results(const Context& context, game::DrawList& list) {
    const Payout& payout = context.payout;
    draw_heading(list, context.host.level_name(context.stop.level));
    game::draw_message(list,
                       {.text = payout.is_best_time ? "New best time" : "Complete",
                        .style = pack::MessageStyle::Wave,
                        .at = from_middle(list, page_edge, 68),
                        .look = {32, colours::goal, game::Align::Right}},
                       context.age_ticks);
    std::int64_t earned = 0;
    Box box{-page_edge, 126, 2 * page_edge, 60};
    for (std::size_t row = 0; row < result_rows; ++row) {
        draw_row(list, box, false);
        if (context.age_ticks >= row_start(row) && row < pack::bonus_count) {
            draw_bonus_row(context, list, box, row);
        } else if (context.age_ticks >= row_start(row)) {
            draw_power_up_row(context, list, box);
        }
        earned += counted_so_far(context, row);
        box.y += 68;
    }

    draw_panel(list, {-page_edge, 548, 2 * page_edge, 96});
    if (payout.score.ticks_back > 0) {
        write(list, "Time won back", 20 - page_edge, 576, {22, colours::label});
        write(list, game::Line().add_time(payout.score.ticks_back).view(), 20 - page_edge, 614,
              {36, colours::shields});
    }
    write(list, "Earned", 150, 576, {22, colours::label, game::Align::Right});
    draw_credits(list, saturate(earned), 150, 614, 36, colours::text);
    write(list, "Credits", page_edge - 20, 576, {22, colours::label, game::Align::Right});
    draw_credits(list, saturate(payout.credits_before + earned), page_edge - 20, 614, 36);
    const bool can_quit = context.is_lone_level() && context.input.device == Device::Keyboard;
    draw_key_help(context, list, action_after_results(context), can_quit ? "Quit" : "");
}

} // namespace

const Screen results_screen{tick_results, draw_results};

} // namespace orrery::shell
