#include "runtime/game/hud.h"

#include "formats/pack/builtin_sprites.h"
#include "runtime/game/message.h"
#include "runtime/game/nearest.h"
#include "runtime/game/presentation.h"
#include "runtime/game/readouts.h"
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

void draw_progress(DrawList& list, const sim::World& world, const HudLayout& layout) {
    const sim::Score score = sim::score_of(world);
    const std::int32_t par = score.par_ticks;
    if (const auto row = layout.row(list, HudElement::Time)) {
        row->show_value("Time", Line().add_time(score.clock_ticks),
                        par > 0 && score.clock_ticks > par ? colours::fire : colours::text);
    }
    if (const auto row = layout.row(list, HudElement::Par)) {
        row->show_value("Par", Line().add_time(par), list.theme().label);
    }
    if (const auto row = layout.row(list, HudElement::Beacons)) {
        row->show_value("Beacons", tally(score.beacons_lit, score.beacon_count),
                        score.beacons_lit == score.beacon_count ? colours::goal : colours::beacon);
    }
    if (const auto row = layout.row(list, HudElement::Enemies)) {
        row->show_value("Enemies", tally(score.enemies_destroyed, score.enemy_count),
                        score.enemies_destroyed == score.enemy_count ? colours::goal : colours::text);
    }
    if (const auto row = layout.row(list, HudElement::Credits)) {
        row->show_value("Credits", Line().add(score.credits_picked_up));
    }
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
    for (const pack::Runway& runway : world.level.runways) {
        if (runway.is_goal != 0 && world.is_active(runway.body)) {
            keep_nearer(nearest, runway.at, world.craft().at);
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
void draw_loadout(DrawList& list, const sim::World& world, const HudSlot& slot) {
    constexpr std::int32_t pitch = 40;
    const auto count = std::ranges::count_if(world.state->loadout.grades, [](auto grade) { return grade > 0; });
    Point at = slot.corner(list, Length::whole(pitch * static_cast<std::int32_t>(count) - 4));
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        const std::int32_t grade = world.state->loadout.grades[system];
        if (grade == 0) {
            continue;
        }
        list.add_box(at, Length::whole(36), Length::whole(systems_height), list.theme().panel);
        list.add({.sprite = world.level.system_sprites[system],
                  .centre = at + screen_point(18, 17),
                  .size = Length::whole(28)});
        for (std::int32_t pip = 0; pip < grade; ++pip) {
            list.add_box(at + screen_point(19 - 3 * grade + 6 * pip, 34), Length::whole(4), Length::whole(4),
                         colours::beacon);
        }
        at.x += Length::whole(pitch);
    }
}

/// Shows what was just gained.
void draw_gains(DrawList& list, const sim::World& world, const Effects& effects, const HudSlot& slot) {
    constexpr std::int32_t width = 110;
    constexpr std::int32_t inset = 12; // A gain slides in from the slot's edge, and never lies beyond it.
    Point at =
        slot.corner(list, Length::whole(width), gain_height) + screen_point(width - inset, gain_height / 2 + 2);
    for (const Gain& gain : effects.gains()) {
        if (gain.ticks_left == 0) {
            continue;
        }
        const std::int32_t alpha = std::min(255, 12 * gain.ticks_left);
        const Point slid = at + screen_point(std::max(0, gain.ticks_left + inset - Gain::life_ticks), 0);
        Line line;
        if (gain.kind == Gain::Kind::Ticks) {
            const std::int32_t tenths = gain.value * 10 / sim::ticks_per_second;
            line = phrase(list.words(), "-{seconds} s", Line().add_tenths(tenths));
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
        at.y += Length::whole(slot.is_at_bottom() ? -gain_height : gain_height);
    }
}

/// A bar for each stage of the first boss that is in play and near.
void draw_boss_bar(DrawList& list, const sim::World& world, const HudSlot& slot) {
    constexpr std::int32_t width = 380;
    const Length range = Length::whole(presentation_of(world.level).boss_bar_range);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const auto stages = static_cast<std::int32_t>(world.level.enemies[index].stage_count);
        if (stages == 0 || !world.enemies[index].is_alive() ||
            !within(world.enemies[index].at - world.craft().at, range)) {
            continue;
        }
        const Point corner = slot.corner(list, Length::whole(width + 8)) + screen_point(4, 4);
        const Length each = Length::whole(width + 4) / stages;
        const std::int32_t present = stages - 1 - static_cast<std::int32_t>(world.enemies[index].stage);
        list.add_box(corner - screen_point(4, 4), Length::whole(width + 8), Length::whole(boss_bar_height),
                     list.theme().panel);
        for (std::int32_t bar = 0; bar <= present; ++bar) {
            const Scalar share = bar == present ? things::enemy::stage_share_left(world, index) : Scalar::whole(1);
            list.add_box(corner + Point{each * bar}, (each - Length::whole(4)) * share, Length::whole(10),
                         colours::danger.with_alpha(bar == present ? 255 : 130));
        }
        return;
    }
}

void draw_caption(DrawList& list, const Text& text, Length y, const TextStyle& style) {
    draw_text_within(list, text, {list.screen_width() / 2, y, {}},
                     {.size = style.size, .colour = style.colour, .align = Align::Centre, .has_shadow = true},
                     list.screen_width() - Length::whole(32));
}

/// One line in its slot, with a panel behind it if the sky may be as white as the letters.
void draw_plate(DrawList& list, const Text& text, const HudSlot& slot, const TextStyle& style, bool has_panel) {
    constexpr Length padding = Length::whole(13);
    const Length width = text_width(list, text, style.size) + padding * 2;
    const Point corner = slot.corner(list, width);
    if (has_panel) {
        list.add_box(corner, width, Length::whole(slot.height), list.theme().panel);
    }
    draw_text(list, text, corner + Point{padding, Length::whole(slot.height / 2)},
              {.size = style.size, .colour = style.colour, .has_shadow = true});
}

void draw_captions(DrawList& list, const sim::World& world, const HudLayout& layout) {
    const Presentation& presentation = presentation_of(world.level);
    if (const HudSlot* const slot = layout.slot_of(HudElement::Boss)) {
        draw_boss_bar(list, world, *slot);
    }
    if (const HudSlot* const slot = layout.slot_of(HudElement::Name)) {
        draw_plate(list, list.words().translated(world.level.name), *slot, {28, colours::text},
                   !presentation.is_flat);
    }
    const HudSlot* const slot = layout.slot_of(HudElement::Warning);
    if (slot != nullptr && world.state->outcome == sim::Outcome::Playing) {
        constexpr HudSlot under_the_craft{HudPlace::Usual, 540 - warning_height / 2, warning_height};
        draw_plate(list, presentation.warning(world), slot->place == HudPlace::Usual ? under_the_craft : *slot,
                   {44, colours::danger}, false);
    }
}

} // namespace

void draw_hud(DrawList& list, const sim::World& world, const HudLayout& layout, const Camera& camera,
              const Effects& effects) {
    presentation_of(world.level).draw_instruments(list, world, layout, camera, nearest_goal(world));
    list.in_layer(Layer::Progress, [&] {
        if (const HudSlot* const slot = layout.slot_of(HudElement::Systems)) {
            draw_loadout(list, world, *slot);
        }
        draw_progress(list, world, layout);
        if (const HudSlot* const slot = layout.slot_of(HudElement::Gains)) {
            draw_gains(list, world, effects, *slot);
        }
    });
    draw_minimap(list, world, layout.slot_of(HudElement::Map));
    if (layout.has_readouts()) {
        list.in_layer(Layer::Readouts, [&] { draw_readouts(list, world, layout); });
    }
    if (const HudSlot* const slot = layout.slot_of(HudElement::Objectives)) {
        list.in_layer(Layer::Objectives, [&] { draw_objectives(list, world, *slot); });
    }
    list.in_layer(Layer::Captions, [&] { draw_captions(list, world, layout); });
}

bool shows_opening_hint(const sim::State& state, const HudLayout& layout) {
    return state.outcome == sim::Outcome::Playing && state.tick < 6 * sim::ticks_per_second &&
           layout.slot_of(HudElement::Hint) != nullptr;
}

void draw_opening_hint(DrawList& list, const HudLayout& layout, std::string_view hint) {
    HudSlot slot = *layout.slot_of(HudElement::Hint);
    if (list.is_lean() && slot.place == HudPlace::Top) { // The console's screen has no room between the panels.
        slot.top = std::max<std::int16_t>(slot.top, 200);
    }
    draw_plate(list, hint, slot, {20, colours::text}, true);
}

void draw_banner(DrawList& list, const Text& headline, Rgba colour, std::string_view help) {
    list.add_box(screen_point(0, 190), list.screen_width(), Length::whole(120), list.theme().panel);
    const Length room = list.screen_width() - Length::whole(64);
    if (text_width(list, headline, 40) <= room) {
        draw_caption(list, headline, Length::whole(234), {56, colour});
    } else {
        constexpr std::uint32_t settled_ticks = 6'000;
        Message message{headline, pack::MessageStyle::Fade, {}, {28, colour, Align::Centre}, room};
        message.at = {list.screen_width() / 2, Length::whole(244) - message_height(list, message) / 2, {}};
        draw_message(list, message, settled_ticks);
    }
    draw_caption(list, help, Length::whole(282), {22, list.theme().label});
}

} // namespace orrery::game
