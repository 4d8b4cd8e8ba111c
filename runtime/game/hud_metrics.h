#pragma once

#include "runtime/draw/draw_list.h"

namespace orrery::game {

/// The sizes of the HUD's parts, in screen units.
struct HudMetrics {
    std::int32_t margin_x = 16; ///< From the screen's edge.
    std::int32_t margin_y = 16;
    std::int32_t panel_width = 236;
    std::int32_t padding_x = 12; ///< From a panel's edge to its rows.
    std::int32_t padding_y = 6;
    std::int32_t row_height = 26;
    std::int32_t bar_width = 120;
    std::int32_t horizon_side = 140;
    std::int32_t bearing_height = 38;
    std::int32_t weather_lines = 3;
    std::int32_t message_top = 116;
    bool is_compact = false; ///< What a player can do without is left out, unless the project places it.

    constexpr std::int32_t height_of_panel(std::int32_t rows) const { return rows * row_height + 2 * padding_y; }
};

inline constexpr HudMetrics full_hud;

/// For a television: each size is whole pixels of 3 units, and the letters keep 5% of the screen from its edges.
inline constexpr HudMetrics compact_hud{.margin_x = 42,
                                        .margin_y = 33,
                                        .panel_width = 210,
                                        .padding_x = 6,
                                        .padding_y = 3,
                                        .row_height = 24,
                                        .bar_width = 84,
                                        .horizon_side = 108,
                                        .bearing_height = 27,
                                        .weather_lines = 1,
                                        .message_top = 72,
                                        .is_compact = true};

inline const HudMetrics& hud_metrics(const DrawList& list) {
    return list.is_lean() ? compact_hud : full_hud;
}

} // namespace orrery::game
