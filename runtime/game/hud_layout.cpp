#include "runtime/game/hud_layout.h"

#include "runtime/draw/map_canvas.h"
#include "runtime/sim/surface_physics.h"
#include "runtime/things/shown_data.h"

namespace orrery::game {
namespace {

constexpr std::int32_t hud_margin = 16;
constexpr std::int32_t hud_gap = 6;

HudPlace usual_place_of(HudElement element) {
    using enum HudElement;
    if (element <= Heading || element == Systems) {
        return HudPlace::TopLeft;
    }
    if (element <= Credits || element == Gains) {
        return HudPlace::TopRight;
    }
    if (element == Name || element == Boss || element == Hint) {
        return HudPlace::Top;
    }
    if (element == Weather || element == Horizon || element == Objectives) {
        return HudPlace::BottomLeft;
    }
    if (element == Map || element == Bearings) {
        return element == Map ? HudPlace::BottomRight : HudPlace::Bottom;
    }
    return HudPlace::Usual; // The warning and the pointers are near the craft.
}

bool has_use_for(HudElement element, const sim::World& world) {
    using enum HudElement;
    const pack::LevelView& level = world.level;
    switch (element) {
    case Fuel:
    case Pointers:
        return level.is_orbit();
    case Throttle:
        return !level.is_orbit() && !sim::is_glider(world);
    case Climb:
        return !level.is_orbit() && (sim::is_glider(world) || !level.runways.empty());
    case Altitude:
    case Clearance:
    case Heading:
    case Horizon:
    case Bearings:
        return !level.is_orbit();
    case Weather:
        return !level.is_orbit() && world.weather.sky.is_reported != 0;
    case Par:
        return level.rules->par_ticks > 0;
    case Beacons:
        return !level.beacons.empty();
    case Enemies:
    case Credits:
        return world.enemy_count > 0;
    case Boss:
        return !level.stages.empty();
    case Objectives:
        return !level[things::shown::objectives].empty();
    case Hint:
        return level.cues.empty();
    default:
        return true;
    }
}

} // namespace

/// Gives each slot its distance from the edge, and once all are in, its place on the screen.
class HudLayout::Stacks {
public:
    void add(HudSlot& slot, std::int32_t height) {
        if (slot.place < HudPlace::Usual) {
            std::int32_t& used = used_[static_cast<std::size_t>(slot.place)];
            slot.top = static_cast<std::int16_t>(used);
            slot.height = static_cast<std::int16_t>(height);
            used += height + hud_gap;
        }
    }

    /// What is added from here on comes and goes, so it has no part in centring a stack at the side.
    void note_steady_heights() { steady_ = used_; }

    std::int32_t steady_height(HudPlace place) const { return steady_[static_cast<std::size_t>(place)]; }

    void settle(HudSlot& slot) const {
        std::int32_t top = hud_margin + slot.top;
        if (slot.is_at_bottom()) {
            top = screen_height.floor() - top - slot.height;
        } else if (slot.place == HudPlace::Left || slot.place == HudPlace::Right) {
            top = (screen_height.floor() - steady_height(slot.place)) / 2 + slot.top;
        }
        slot.top = static_cast<std::int16_t>(top);
    }

private:
    std::array<std::int32_t, pack::hud_place_count> used_{};
    std::array<std::int32_t, pack::hud_place_count> steady_{};
};

Align HudSlot::align() const {
    using enum HudPlace;
    if (place == TopLeft || place == Left || place == BottomLeft) {
        return Align::Left;
    }
    return place == TopRight || place == Right || place == BottomRight ? Align::Right : Align::Centre;
}

Point HudSlot::corner(const DrawList& list, Length width, std::int32_t used_height) const {
    const Length margin = Length::whole(hud_margin);
    return {margin + lead_for(align(), list.screen_width() - margin * 2 - width),
            Length::whole(top + (is_at_bottom() ? height - used_height : 0)),
            {}};
}

HudLayout::HudLayout(const sim::World& world) {
    using enum HudElement;
    const auto slot = [this](HudElement element) -> HudSlot& { return slots_[static_cast<std::size_t>(element)]; };
    const pack::LevelView& level = world.level;
    place_elements(world);

    Stacks stacks;
    stacks.add(slot(Name), name_height);
    stack_rows(Shields, Heading, stacks);
    stack_rows(Time, Credits, stacks);
    stacks.add(slot(Weather), weather_height);
    stacks.add(slot(Horizon), horizon_side);
    stacks.add(slot(Map), (level.rules->height * map_scale(*level.rules)).rounded());
    stacks.add(slot(Bearings), 3 * bearing_height);
    stacks.add(slot(Objectives),
               PanelRow::height_of_panel(static_cast<std::int32_t>(level[things::shown::objectives].size())));
    for (std::size_t index = 0; index < readout_slots_.size(); ++index) {
        const auto place = static_cast<HudPlace>(index);
        if (const auto rows =
                std::ranges::count(level[things::shown::readouts], place, &things::shown::Readout::place)) {
            readout_slots_[index].place = place;
            stacks.add(readout_slots_[index], PanelRow::height_of_panel(static_cast<std::int32_t>(rows)));
            has_readouts_ = true;
        }
    }
    stacks.add(slot(Boss), boss_bar_height);
    stacks.note_steady_heights();
    stacks.add(slot(Systems), systems_height);
    stacks.add(slot(Warning), warning_height);
    stacks.add(slot(Hint), hint_height);
    stacks.add(slot(Gains), 4 * gain_height);

    for (const std::span<HudSlot> all : {std::span<HudSlot>(slots_), std::span<HudSlot>(readout_slots_)}) {
        for (HudSlot& each : all) {
            stacks.settle(each);
        }
    }
    message_top_ = std::max(116, hud_margin + stacks.steady_height(HudPlace::Top));
}

void HudLayout::place_elements(const sim::World& world) {
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        slots_[index].place = usual_place_of(static_cast<HudElement>(index));
    }
    for (const pack::HudMove& move : world.level[things::shown::hud_moves]) {
        slots_[static_cast<std::size_t>(move.element)].place = move.place;
    }
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        if (!has_use_for(static_cast<HudElement>(index), world)) {
            slots_[index].place = HudPlace::Hidden;
        }
    }
}

/// Those of the rows that are at one place share a panel.
void HudLayout::stack_rows(HudElement first, HudElement last, Stacks& stacks) {
    const auto begin = static_cast<std::size_t>(first);
    const std::span rows = std::span(slots_).subspan(begin, static_cast<std::size_t>(last) + 1 - begin);
    for (std::size_t place = 0; place < pack::hud_place_count; ++place) {
        HudSlot panel{static_cast<HudPlace>(place)};
        if (const auto count = std::ranges::count(rows, panel.place, &HudSlot::place); count > 0) {
            stacks.add(panel, PanelRow::height_of_panel(static_cast<std::int32_t>(count)));
        }
        std::uint8_t number = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row].place == panel.place) {
                rows[row] = panel;
                row_numbers_[begin + row] = number++;
            }
        }
    }
}

std::optional<PanelRow> HudLayout::row(DrawList& list, HudElement element) const {
    const HudSlot* const panel = slot_of(element);
    if (panel == nullptr) {
        return std::nullopt;
    }
    const Point corner = panel->corner(list, Length::whole(PanelRow::width));
    const std::int32_t number = row_numbers_[static_cast<std::size_t>(element)];
    if (number == 0) {
        list.add_box(corner, Length::whole(PanelRow::width), Length::whole(panel->height), colours::panel);
    }
    return PanelRow(list, corner + PanelRow::start_of(number));
}

Fixed<22> map_scale(const pack::Rules& rules) {
    return Fixed<22>::from(map_side) / std::max(rules.width, rules.height);
}

} // namespace orrery::game
