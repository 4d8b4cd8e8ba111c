#pragma once

#include "formats/base/palette.h"
#include "runtime/game/hud_metrics.h"
#include "runtime/game/text.h"

namespace orrery::game {

/// The rows of the status panel.
inline constexpr std::int32_t ship_status_rows = 3;
inline constexpr std::int32_t aircraft_status_rows = 7;

/// One row of a panel: a label, and a value or a bar.
class PanelRow {
public:
    /// Where a row's label begins, from its panel's top left.
    static constexpr Point start_of(const HudMetrics& metrics, std::int32_t row) {
        return screen_point(metrics.padding_x, metrics.padding_y + (2 * row + 1) * metrics.row_height / 2);
    }

    PanelRow(DrawList& list, Point start) : list_(list), start_(start) {}

    void show_value(const Text& label, std::string_view value, Rgba colour = colours::text) const;
    void show_bar(const Text& label, Scalar share, Rgba colour) const;

    /// A bar that turns red when it is low.
    void show_gauge(const Text& label, Scalar value, Scalar full, Rgba colour) const;

private:
    std::int32_t width() const { return hud_metrics(list_).panel_width - 2 * hud_metrics(list_).padding_x; }
    TextStyle label_style() const { return {19, list_.theme().label}; }

    DrawList& list_;
    Point start_;
};

} // namespace orrery::game
