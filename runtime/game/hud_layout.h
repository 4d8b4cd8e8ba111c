#pragma once

#include "formats/pack/hud_data.h"
#include "runtime/game/hud_panel.h"
#include "runtime/sim/world.h"

#include <optional>

namespace orrery::game {

using pack::HudElement;
using pack::HudPlace;

// The heights of what stands by itself.
inline constexpr std::int32_t name_height = 34;
inline constexpr std::int32_t boss_bar_height = 18;
inline constexpr std::int32_t weather_line_height = 22;
inline constexpr std::int32_t systems_height = 42;
inline constexpr std::int32_t gain_height = 28;
inline constexpr std::int32_t warning_height = 48;
inline constexpr std::int32_t hint_height = 32;

/// The strip of the screen that is kept for one part of the HUD.
struct HudSlot {
    HudPlace place = HudPlace::Hidden;
    std::int16_t top = 0;
    std::int16_t height = 0;

    bool is_at_bottom() const { return place >= HudPlace::BottomLeft && place <= HudPlace::BottomRight; }
    Align align() const;

    /// The top left of something that wide. What is lower than the slot keeps to the screen's edge.
    Point corner(const DrawList& list, Length width, std::int32_t used_height) const;
    Point corner(const DrawList& list, Length width) const { return corner(list, width, height); }
};

/// Where each part of a level's HUD goes. What shares a corner or an edge is stacked, from the screen's edge
/// inwards. All this is worked out once for a run.
class HudLayout {
public:
    HudLayout(const sim::World& world, const HudMetrics& metrics);

    /// Null for an element that is hidden, or that the level has no use for.
    const HudSlot* slot_of(HudElement element) const {
        const HudSlot& slot = slots_[static_cast<std::size_t>(element)];
        return slot.place != HudPlace::Hidden ? &slot : nullptr;
    }

    /// Nothing for a row that is not shown. The first row of each panel draws that panel.
    std::optional<PanelRow> row(DrawList& list, HudElement element) const;

    /// The panel of the project's own counters, bars and timers at each place.
    std::span<const HudSlot> readout_slots() const { return readout_slots_; }
    bool has_readouts() const { return has_readouts_; }

    /// Where a message can start, under what is at the top of the screen.
    std::int32_t message_top() const { return message_top_; }

private:
    class Stacks;

    void place_elements(const sim::World& world, const HudMetrics& metrics);
    void stack_rows(HudElement first, HudElement last, Stacks& stacks);

    std::array<HudSlot, pack::hud_element_count> slots_; ///< A row has the slot of its whole panel.
    std::array<std::uint8_t, pack::hud_element_count> row_numbers_{};
    std::array<HudSlot, pack::hud_place_count> readout_slots_;
    bool has_readouts_ = false;
    std::int32_t message_top_ = 0;
};

/// The minimap's units for one of the level's.
Fixed<22> map_scale(const pack::LevelView& level, const HudMetrics& metrics);

} // namespace orrery::game
