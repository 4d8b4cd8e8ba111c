#include "runtime/game/hud.h"

#include "formats/pack/builtin_sprites.h"
#include "runtime/game/hud_panel.h"
#include "runtime/game/nearest.h"
#include "runtime/game/presentation.h"
#include "runtime/game/scanner.h"
#include "runtime/sim/score.h"
#include "runtime/things/enemy_damage.h"
#include "runtime/things/gate.h"
#include "runtime/things/pad.h"

namespace orrery::game {
namespace {

Line tally(std::uint32_t done, std::size_t total) {
    return Line().add(static_cast<std::int32_t>(done)).add("/").add(static_cast<std::int32_t>(total));
}

/// Returns the number of rows.
std::int32_t draw_progress(DrawList& list, const sim::World& world) {
    const sim::Score score = sim::score_of(world);
    const std::int32_t par = score.par_ticks;
    const std::int32_t rows =
        1 + (par > 0 ? 1 : 0) + (score.beacon_count > 0 ? 1 : 0) + (score.enemy_count > 0 ? 2 : 0);
    Panel panel(list,
                {list.screen_width() - Length::whole(Panel::width + hud_margin), Length::whole(hud_margin), {}},
                rows);
    panel.add_value("Time", Line().add_time(score.clock_ticks),
                    par > 0 && score.clock_ticks > par ? colours::fire : colours::text);
    if (par > 0) {
        panel.add_value("Par", Line().add_time(par), colours::label);
    }
    if (score.beacon_count > 0) {
        panel.add_value("Beacons", tally(score.beacons_lit, score.beacon_count),
                        score.beacons_lit == score.beacon_count ? colours::goal : colours::beacon);
    }
    if (score.enemy_count > 0) {
        panel.add_value("Enemies", tally(score.enemies_destroyed, score.enemy_count),
                        score.enemies_destroyed == score.enemy_count ? colours::goal : colours::text);
        panel.add_value("Credits", Line().add(score.credits_picked_up));
    }
    return rows;
}

std::optional<Point> nearest_goal(const sim::World& world) {
    std::optional<Point> nearest;
    for (std::size_t planet = 0; planet < world.level.planets.size(); ++planet) {
        if ((world.level.planets[planet].flags & pack::Planet::goal_flag) != 0) {
            keep_nearer(nearest, world.centre_of(planet), world.craft().at);
        }
    }
    for (const things::pad::Pad& pad :
         world.level.has_walls() ? world.level[things::pad::pads] : std::span<const things::pad::Pad>()) {
        if (pad.has(things::pad::Pad::goal_flag) && world.is_active(pad.body)) {
            keep_nearer(nearest, sim::centre_of(world, world.level.bodies[pad.body]), world.craft().at);
        }
    }
    for (std::size_t gate = 0; gate < world.level.gates.size(); ++gate) {
        if (things::gate::is_there(world, gate)) {
            keep_nearer(nearest, world.level.gates[gate].centre, world.craft().at);
        }
    }
    return nearest;
}

/// Each system that is above grade 0, with a pip for each grade.
void draw_loadout(DrawList& list, const sim::World& world, Point at) {
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        const std::int32_t grade = world.state->loadout.grades[system];
        if (grade == 0) {
            continue;
        }
        list.add_box(at, Length::whole(36), Length::whole(42), colours::panel);
        list.add({.sprite = world.level.system_sprites[system],
                  .centre = at + screen_point(18, 17),
                  .size = Length::whole(28)});
        for (std::int32_t pip = 0; pip < grade; ++pip) {
            list.add_box(at + screen_point(19 - 3 * grade + 6 * pip, 34), Length::whole(4), Length::whole(4),
                         colours::beacon);
        }
        at.x += Length::whole(40);
    }
}

/// Shows what was just gained, under the panel at the top right.
void draw_gains(DrawList& list, const sim::World& world, const Effects& effects, Point at) {
    for (const Gain& gain : effects.gains()) {
        if (gain.ticks_left == 0) {
            continue;
        }
        const std::int32_t alpha = std::min(255, 12 * gain.ticks_left);
        const Point slid = at + screen_point(4 * std::max(0, gain.ticks_left + 8 - Gain::life_ticks), 0);
        Line line;
        if (gain.kind == Gain::Kind::Ticks) {
            const std::int32_t tenths = gain.value * 10 / sim::ticks_per_second;
            line.add("-").add(tenths / 10).add(".").add(tenths % 10).add(" s");
        } else {
            line.add("+").add(gain.kind == Gain::Kind::Credits ? gain.value : 1);
            const bool is_system = gain.kind == Gain::Kind::System;
            list.add({.sprite = is_system ? world.level.system_sprites[static_cast<std::size_t>(gain.value)]
                                          : builtin::credits.key,
                      .centre = slid - screen_point(16, 0) - Point{text_width(list, line.view(), 24)},
                      .size = Length::whole(24),
                      .colour = Rgba::hex(0xFFFFFF).with_alpha(alpha)});
        }
        draw_text(list, line.view(), slid,
                  {24, (gain.kind == Gain::Kind::Ticks ? colours::goal : colours::beacon).with_alpha(alpha),
                   Align::Right});
        at.y += Length::whole(28);
    }
}

/// A bar for each stage of the first boss that is in play and near.
void draw_boss_bar(DrawList& list, const sim::World& world) {
    constexpr std::int32_t width = 380;
    const Length near = Length::whole(presentation_of(world.level).boss_bar_range);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const auto stages = static_cast<std::int32_t>(world.level.enemies[index].stage_count);
        if (stages == 0 || !world.enemies[index].is_alive() ||
            !within(world.enemies[index].at - world.craft().at, near)) {
            continue;
        }
        const Point corner = Point{list.screen_width() / 2} + screen_point(-width / 2, 62);
        const Length each = Length::whole(width + 4) / stages;
        const std::int32_t present = stages - 1 - static_cast<std::int32_t>(world.enemies[index].stage);
        list.add_box(corner - screen_point(4, 4), Length::whole(width + 8), Length::whole(18), colours::panel);
        for (std::int32_t bar = 0; bar <= present; ++bar) {
            const Scalar share = bar == present ? things::enemy::stage_share_left(world, index) : Scalar::whole(1);
            list.add_box(corner + Point{each * bar}, (each - Length::whole(4)) * share, Length::whole(10),
                         colours::danger.with_alpha(bar == present ? 255 : 130));
        }
        return;
    }
}

void draw_caption(DrawList& list, std::string_view text, Length y, const TextStyle& style) {
    draw_text(list, text, {list.screen_width() / 2, y, {}},
              {.size = style.size, .colour = style.colour, .align = Align::Centre, .has_shadow = true});
}

} // namespace

void draw_hud(DrawList& list, const sim::World& world, const Camera& camera, const Effects& effects) {
    const Presentation& presentation = presentation_of(world.level);
    presentation.draw_instruments(list, world, camera, nearest_goal(world));
    list.in_layer(Layer::Progress, [&] {
        draw_loadout(list, world,
                     screen_point(hud_margin, hud_margin + Panel::height_of(presentation.status_rows) + 4));
        const std::int32_t rows = draw_progress(list, world);
        draw_gains(list, world, effects,
                   Point{list.screen_width()} +
                       screen_point(-hud_margin - 12, hud_margin + Panel::height_of(rows) + 22));
    });
    draw_minimap(list, world);
    list.in_layer(Layer::Captions, [&] {
        draw_boss_bar(list, world);
        if (!presentation.is_flat) { // The sky may be as white as the letters.
            const Length width = text_width(list, world.level.name, 28) + Length::whole(28);
            list.add_box({(list.screen_width() - width) / 2, Length::whole(hud_margin), {}}, width,
                         Length::whole(34), colours::panel);
        }
        draw_caption(list, world.level.name, Length::whole(hud_margin + 16), {28, colours::text});
        if (world.state->outcome == sim::Outcome::Playing) {
            draw_caption(list, presentation.warning(world), Length::whole(540), {44, colours::danger});
        }
    });
}

void draw_opening_hint(DrawList& list, const sim::State& state, std::string_view hint) {
    if (state.outcome == sim::Outcome::Playing && state.tick < 6 * sim::ticks_per_second) {
        constexpr std::int32_t size = 20;
        const Length width = text_width(list, hint, size) + Length::whole(24);
        // The console's narrow screen has no room for it between the panels.
        const Length top = Length::whole(list.is_lean() ? 200 : 60);
        list.add_box({(list.screen_width() - width) / 2, top, {}}, width, Length::whole(32), colours::panel);
        draw_caption(list, hint, top + Length::whole(16), {size, colours::text});
    }
}

void draw_banner(DrawList& list, std::string_view headline, Rgba colour, std::string_view help) {
    list.add_box(screen_point(0, 190), list.screen_width(), Length::whole(120), colours::panel);
    draw_caption(list, headline, Length::whole(234), {56, colour});
    draw_caption(list, help, Length::whole(282), {22, colours::label});
}

} // namespace orrery::game
