#include "runtime/game/hud_panel.h"

namespace orrery::game {
namespace {

constexpr std::int32_t row_gap = 6;

/// Measuring takes the console as long as drawing, so it is spared for a built-in label as it comes.
bool is_known_to_fit(const DrawList& list, const Text& label) {
    return label.is_builtin() && label.in(list.words()).data() == label.original().data();
}

} // namespace

void PanelRow::show_value(const Text& label, std::string_view value, Rgba colour) const {
    constexpr std::int32_t size = 22;
    draw_text(list_, value, start_ + screen_point(width(), 0), {size, colour, Align::Right});
    if (is_known_to_fit(list_, label)) {
        draw_text(list_, label, start_, label_style());
    } else {
        const Length room = Length::whole(width() - row_gap) - text_width(list_, value, size);
        draw_text_within(list_, label, start_, label_style(), room);
    }
}

void PanelRow::show_bar(const Text& label, Scalar share, Rgba colour) const {
    constexpr Length shortest_bar = Length::whole(64);
    Length bar = Length::whole(hud_metrics(list_).bar_width);
    if (is_known_to_fit(list_, label)) {
        draw_text(list_, label, start_, label_style());
    } else {
        const Length room = Length::whole(width() - row_gap);
        bar = std::clamp(room - text_width(list_, label, label_style().size), shortest_bar, bar);
        draw_text_within(list_, label, start_, label_style(), room - bar);
    }
    const Point corner = start_ + screen_point(width(), -4) - Point{bar};
    list_.add_box(corner, bar, Length::whole(8), list_.theme().label.with_alpha(60));
    list_.add_box(corner, bar * share, Length::whole(8), colour);
}

void PanelRow::show_gauge(const Text& label, Scalar value, Scalar full, Rgba colour) const {
    const Scalar share = full.raw > 0 ? value / full : Scalar{};
    show_bar(label, share, share < Scalar::ratio(1, 4) ? colours::danger : colour);
}

} // namespace orrery::game
