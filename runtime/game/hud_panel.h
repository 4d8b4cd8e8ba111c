#pragma once

#include "formats/base/palette.h"
#include "runtime/game/text.h"

namespace orrery::game {

inline constexpr std::int32_t hud_margin = 16;

/// The rows of the panel at the top left.
inline constexpr std::int32_t ship_status_rows = 3;
inline constexpr std::int32_t aircraft_status_rows = 6;

/// A panel that is filled from the top, a row at a time.
class Panel {
public:
    static constexpr std::int32_t width = 236;

    static constexpr std::int32_t height_of(std::int32_t rows) { return rows * row_height + padding; }

    Panel(DrawList& list, Point top_left, std::int32_t rows)
        : list_(list), row_(top_left + screen_point(padding, padding / 2 + row_height / 2)) {
        list.add_box(top_left, Length::whole(width), Length::whole(height_of(rows)), colours::panel);
    }

    void add_value(std::string_view label, const Line& value, Rgba colour = colours::text) {
        draw_text(list_, value.view(), row_ + screen_point(width - 2 * padding, 0), {22, colour, Align::Right});
        finish_row(label);
    }

    void add_bar(std::string_view label, Scalar share, Rgba colour) {
        constexpr std::int32_t bar_width = 120;
        const Point corner = row_ + screen_point(width - 2 * padding - bar_width, -4);
        list_.add_box(corner, Length::whole(bar_width), Length::whole(8), colours::label.with_alpha(60));
        list_.add_box(corner, Length::whole(bar_width) * share, Length::whole(8), colour);
        finish_row(label);
    }

    /// A bar that turns red when it is low.
    void add_gauge(std::string_view label, Scalar value, Scalar full, Rgba colour) {
        const Scalar share = full.raw > 0 ? value / full : Scalar{};
        add_bar(label, share, share < Scalar::ratio(1, 4) ? colours::danger : colour);
    }

private:
    static constexpr std::int32_t padding = 12;
    static constexpr std::int32_t row_height = 26;

    void finish_row(std::string_view label) {
        draw_text(list_, label, row_, {19, colours::label});
        row_.y += Length::whole(row_height);
    }

    DrawList& list_;
    Point row_;
};

} // namespace orrery::game
