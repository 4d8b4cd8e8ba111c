#pragma once

#include "formats/base/palette.h"
#include "runtime/game/text.h"

namespace orrery::game {

/// The rows of the status panel.
inline constexpr std::int32_t ship_status_rows = 3;
inline constexpr std::int32_t aircraft_status_rows = 7;

/// One row of a panel: a label, and a value or a bar.
class PanelRow {
public:
    static constexpr std::int32_t width = 236;
    static constexpr std::int32_t height = 26;
    static constexpr std::int32_t padding = 12;

    static constexpr std::int32_t height_of_panel(std::int32_t rows) { return rows * height + padding; }

    /// Where a row's label begins, from its panel's top left.
    static constexpr Point start_of(std::int32_t row) {
        return screen_point(padding, (padding + height) / 2 + row * height);
    }

    PanelRow(DrawList& list, Point start) : list_(list), start_(start) {}

    void show_value(const Text& label, std::string_view value, Rgba colour = colours::text) const;
    void show_bar(const Text& label, Scalar share, Rgba colour) const;

    /// A bar that turns red when it is low.
    void show_gauge(const Text& label, Scalar value, Scalar full, Rgba colour) const;

private:
    DrawList& list_;
    Point start_;
};

} // namespace orrery::game
