#include "runtime/game/hud_layout.h"

#include "runtime/draw/map_canvas.h"
#include "runtime/sim/surface_physics.h"
#include "runtime/things/body.h"
#include "runtime/things/shown_data.h"

namespace orrery::game {
namespace {

constexpr std::int32_t hud_gap = 6;
constexpr Length compact_map_side = Length::whole(132);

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

/// The name and the par time are on the level's card, the credits are among the gains, and the map has the heading.
HudPlace compact_place_of(HudElement element) {
    using enum HudElement;
    if (element == Name || element == Par || element == Credits || element == Heading) {
        return HudPlace::Hidden;
    }
    return element == Weather ? HudPlace::Top : usual_place_of(element);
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
    explicit Stacks(const HudMetrics& metrics) : metrics_(metrics) {}

    void add_panel(HudSlot& slot, std::ptrdiff_t rows) {
        add(slot, metrics_.height_of_panel(static_cast<std::int32_t>(rows)));
    }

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
        std::int32_t top = metrics_.margin_y + slot.top;
        if (slot.is_at_bottom()) {
            top = screen_height.floor() - top - slot.height;
        } else if (slot.place == HudPlace::Left || slot.place == HudPlace::Right) {
            top = (screen_height.floor() - steady_height(slot.place)) / 2 + slot.top;
        }
        slot.top = static_cast<std::int16_t>(top);
    }

private:
    const HudMetrics& metrics_;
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
    const Length margin = Length::whole(hud_metrics(list).margin_x);
    return {margin + lead_for(align(), list.screen_width() - margin * 2 - width),
            Length::whole(top + (is_at_bottom() ? height - used_height : 0)),
            {}};
}

HudLayout::HudLayout(const sim::World& world, const HudMetrics& metrics) {
    using enum HudElement;
    const auto slot = [this](HudElement element) -> HudSlot& { return slots_[static_cast<std::size_t>(element)]; };
    const pack::LevelView& level = world.level;
    place_elements(world, metrics);

    Stacks stacks(metrics);
    stacks.add(slot(Name), name_height);
    stack_rows(Shields, Heading, stacks);
    stack_rows(Time, Credits, stacks);
    stacks.add(slot(Weather), metrics.weather_lines * weather_line_height + 10);
    stacks.add(slot(Horizon), metrics.horizon_side);
    stacks.add(slot(Map), (level.rules->height * map_scale(level, metrics)).rounded());
    stacks.add(slot(Bearings), 3 * metrics.bearing_height);
    stacks.add_panel(slot(Objectives), metrics.is_compact ? 1 : std::ssize(level[things::shown::objectives]));
    for (std::size_t index = 0; index < readout_slots_.size(); ++index) {
        const auto place = static_cast<HudPlace>(index);
        if (const auto rows =
                std::ranges::count(level[things::shown::readouts], place, &things::shown::Readout::place)) {
            readout_slots_[index].place = place;
            stacks.add_panel(readout_slots_[index], rows);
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
    message_top_ = std::max(metrics.message_top, metrics.margin_y + stacks.steady_height(HudPlace::Top));
}

void HudLayout::place_elements(const sim::World& world, const HudMetrics& metrics) {
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        const auto element = static_cast<HudElement>(index);
        slots_[index].place = metrics.is_compact ? compact_place_of(element) : usual_place_of(element);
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
            stacks.add_panel(panel, count);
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
    const HudMetrics& metrics = hud_metrics(list);
    const Point corner = panel->corner(list, Length::whole(metrics.panel_width));
    const std::int32_t number = row_numbers_[static_cast<std::size_t>(element)];
    if (number == 0) {
        list.add_box(corner, Length::whole(metrics.panel_width), Length::whole(panel->height), list.theme().panel);
    }
    return PanelRow(list, corner + PanelRow::start_of(metrics, number));
}

Fixed<22> map_scale(const pack::LevelView& level, const HudMetrics& metrics) {
    // The outlines of walls and zones are baked at the full size.
    const bool shrinks = metrics.is_compact && level[things::body::patches].empty();
    return Fixed<22>::from(shrinks ? compact_map_side : map_side) /
           std::max(level.rules->width, level.rules->height);
}

} // namespace orrery::game
