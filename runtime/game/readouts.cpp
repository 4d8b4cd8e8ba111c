#include "runtime/game/readouts.h"

#include "runtime/game/shown_text.h"
#include "runtime/sim/expression.h"

namespace orrery::game {
namespace {

using things::shown::Objective;
using things::shown::Readout;

constexpr Length tick_box_room = Length::whole(28);

/// `value / full`, from 0 to 1, for numbers of any size.
Scalar share_of(std::int32_t value, std::int32_t full) {
    const std::int32_t unit = full / 16'384 + 1;
    return full > 0 ? Scalar::ratio(std::clamp(value, 0, full) / unit, full / unit) : Scalar{};
}

void show_readout(const PanelRow& row, std::string_view label, const Readout& readout, const sim::World& world) {
    const std::int32_t value = sim::evaluate(world, readout.value);
    const std::int32_t full = readout.of.exists() ? sim::evaluate(world, readout.of) : 100;
    if (readout.kind == pack::ReadoutKind::Bar) {
        row.show_bar(label, share_of(value, full), colours::beacon);
    } else if (readout.kind == pack::ReadoutKind::Timer) {
        const std::int32_t seconds = std::max(value, 0);
        row.show_value(label, Line().add(seconds / 60).add(":").add(seconds % 60, 2));
    } else if (readout.of.exists()) {
        row.show_value(label, Line().add(value).add("/").add(full), value >= full ? colours::goal : colours::text);
    } else {
        row.show_value(label, Line().add(value));
    }
}

void draw_tick_box(DrawList& list, Point centre, bool is_ticked) {
    constexpr Length side = Length::whole(15);
    list.add({.centre = centre,
              .size = side,
              .height = side,
              .colour = is_ticked ? colours::goal.with_alpha(50) : list.theme().label.with_alpha(90)});
    if (is_ticked) {
        const auto stroke = [&](Point middle, std::int32_t length, std::int32_t degrees) {
            list.add({.centre = centre + middle,
                      .size = Length::whole(length),
                      .height = Length::whole(list.is_lean() ? 4 : 3),
                      .angle = Angle::degrees(degrees),
                      .colour = colours::goal});
        };
        stroke(screen_point(-4, 2), 9, 45);
        stroke(screen_point(3, -2), 17, -52);
    }
}

bool is_done(const Objective& objective, const sim::World& world) {
    return objective.done.exists() ? sim::holds(world, objective.done) : world.state->outcome == sim::Outcome::Won;
}

/// The pause menu has the whole list.
void draw_next_objective(DrawList& list, const sim::World& world, const HudSlot& slot) {
    constexpr std::int32_t size = 19;
    const std::span<const Objective> objectives = world.level[things::shown::objectives];
    const auto next =
        std::ranges::find_if(objectives, [&](const Objective& each) { return !is_done(each, world); });
    if (next == objectives.end()) {
        return;
    }
    const Line text = shown_line(list.words(), world, next->text);
    const Length room = std::min(text_width(list, text, size), Length::whole(480));
    const Length width = room + Length::whole(2 * compact_hud.padding_x);
    const Point corner = slot.corner(list, width);
    list.add_box(corner, width, Length::whole(slot.height), list.theme().panel);
    draw_text_within(list, text, corner + PanelRow::start_of(compact_hud, 0), {size, colours::text}, room);
}

} // namespace

void draw_readouts(DrawList& list, const sim::World& world, const HudLayout& layout) {
    const HudMetrics& metrics = hud_metrics(list);
    const Length width = Length::whole(metrics.panel_width);
    const std::span<const Readout> readouts = world.level[things::shown::readouts];
    for (const HudSlot& slot : layout.readout_slots()) {
        std::array<const Readout*, pack::most_readouts> shown;
        std::size_t count = 0;
        for (const Readout& readout : readouts) {
            if (readout.place == slot.place && sim::holds(world, readout.condition)) {
                shown[count++] = &readout;
            }
        }
        if (count == 0) {
            continue;
        }
        const std::int32_t height = metrics.height_of_panel(static_cast<std::int32_t>(count));
        const Point corner = slot.corner(list, width, height);
        list.add_box(corner, width, Length::whole(height), list.theme().panel);
        for (std::size_t row = 0; row < count; ++row) {
            show_readout({list, corner + PanelRow::start_of(metrics, static_cast<std::int32_t>(row))},
                         shown_line(list.words(), world, shown[row]->label), *shown[row], world);
        }
    }
}

Length width_of_objectives(const DrawList& list, const sim::World& world, std::int32_t size) {
    Length widest;
    for (const Objective& objective : world.level[things::shown::objectives]) {
        widest = std::max(widest, text_width(list, shown_line(list.words(), world, objective.text), size));
    }
    return tick_box_room + widest;
}

void list_objectives(DrawList& list, const sim::World& world, Point at, const ObjectivesLook& look) {
    for (const Objective& objective : world.level[things::shown::objectives]) {
        const bool is_ticked = is_done(objective, world);
        draw_tick_box(list, at + screen_point(8, 0), is_ticked);
        draw_text_within(list, shown_line(list.words(), world, objective.text), at + Point{tick_box_room},
                         {look.size, is_ticked ? colours::goal : colours::text}, look.width - tick_box_room);
        at.y += Length::whole(look.pitch);
    }
}

void draw_objectives(DrawList& list, const sim::World& world, const HudSlot& slot) {
    if (hud_metrics(list).is_compact) {
        draw_next_objective(list, world, slot);
        return;
    }
    constexpr std::int32_t size = 19;
    constexpr Length padding = Length::whole(2 * full_hud.padding_x);
    const Length width = std::clamp(width_of_objectives(list, world, size) + padding,
                                    Length::whole(full_hud.panel_width), Length::whole(460));
    const Point corner = slot.corner(list, width);
    list.add_box(corner, width, Length::whole(slot.height), list.theme().panel);
    list_objectives(list, world, corner + PanelRow::start_of(full_hud, 0),
                    {size, full_hud.row_height, width - padding});
}

} // namespace orrery::game
