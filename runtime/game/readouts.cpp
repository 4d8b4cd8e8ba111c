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
              .colour = is_ticked ? colours::goal.with_alpha(50) : colours::label.with_alpha(90)});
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

} // namespace

void draw_readouts(DrawList& list, const sim::World& world, const HudLayout& layout) {
    constexpr Length width = Length::whole(PanelRow::width);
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
        const std::int32_t height = PanelRow::height_of_panel(static_cast<std::int32_t>(count));
        const Point corner = slot.corner(list, width, height);
        list.add_box(corner, width, Length::whole(height), colours::panel);
        for (std::size_t row = 0; row < count; ++row) {
            show_readout({list, corner + PanelRow::start_of(static_cast<std::int32_t>(row))},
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
        const bool is_done =
            objective.done.exists() ? sim::holds(world, objective.done) : world.state->outcome == sim::Outcome::Won;
        draw_tick_box(list, at + screen_point(8, 0), is_done);
        draw_text_within(list, shown_line(list.words(), world, objective.text), at + Point{tick_box_room},
                         {look.size, is_done ? colours::goal : colours::text}, look.width - tick_box_room);
        at.y += Length::whole(look.pitch);
    }
}

void draw_objectives(DrawList& list, const sim::World& world, const HudSlot& slot) {
    constexpr std::int32_t size = 19;
    constexpr Length padding = Length::whole(2 * PanelRow::padding);
    const Length width = std::clamp(width_of_objectives(list, world, size) + padding,
                                    Length::whole(PanelRow::width), Length::whole(460));
    const Point corner = slot.corner(list, width);
    list.add_box(corner, width, Length::whole(slot.height), colours::panel);
    list_objectives(list, world, corner + PanelRow::start_of(0), {size, PanelRow::height, width - padding});
}

} // namespace orrery::game
