#include "formats/base/palette.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

struct Wanderer {
    std::int32_t radius_percent;
    std::int32_t size_percent;
    std::int32_t period_ticks;
    std::int32_t start_deg;
    Rgba colour;
};

constexpr std::int32_t orbit_pieces = 48;

constexpr std::array wanderers{
    Wanderer{52, 5, 700, 230, Rgba::hex(0xF0A070)},
    Wanderer{68, 8, 1'100, 100, Rgba::hex(0x62B8F0)},
    Wanderer{84, 6, 1'600, 300, Rgba::hex(0x7CE0B0)},
    Wanderer{100, 10, 2'300, 160, Rgba::hex(0xC8A0F0)},
};

/// A point on a tilted circle that is seen from a little above.
Point on_orbit(Angle angle, Length radius) {
    const Length across = radius * sine(angle);
    const Length down = -radius * cosine(angle) * Scalar::ratio(2, 5);
    return {across + down / 4, down - across / 4, {}};
}

void draw_stroke(game::DrawList& list, Point from, Point to, Rgba colour) {
    list.add({.centre = (from + to) / 2,
              .size = Length::whole(2),
              .height = length(to - from),
              .angle = heading_of(to - from),
              .colour = colour});
}

/// The half of each orbit that is in front of the middle, or the half behind it.
void draw_orbit_halves(game::DrawList& list, Point centre, std::int32_t radius, std::uint32_t ticks, bool is_near) {
    const auto is_in_half = [is_near](Angle angle) { return (cosine(angle).raw < 0) == is_near; };
    for (const Wanderer& world : wanderers) {
        const Length reach = Length::whole(radius) * world.radius_percent / 100;
        for (std::int32_t piece = 0; piece < orbit_pieces; ++piece) {
            constexpr Angle half_piece{INT32_MAX / orbit_pieces};
            const Angle middle = half_piece * (2 * piece + 1);
            if (is_in_half(middle)) {
                draw_stroke(list, centre + on_orbit(middle - half_piece, reach),
                            centre + on_orbit(middle + half_piece, reach), world.colour.with_alpha(70));
            }
        }
        const Angle angle = Angle::degrees(world.start_deg) -
                            Angle{INT32_MAX / world.period_ticks * 2} * static_cast<std::int32_t>(ticks);
        if (is_in_half(angle)) {
            const Point at = centre + on_orbit(angle, reach);
            const std::int32_t size = radius * world.size_percent / 100;
            list.add(
                {.sprite = builtin::disc.key, .centre = at, .size = Length::whole(size), .colour = world.colour});
            draw_glow(list, at, size * 4, world.colour.with_alpha(120));
        }
    }
}

void draw_sun(game::DrawList& list, Point centre, std::int32_t radius) {
    draw_glow(list, centre, radius * 3, colours::fire.with_alpha(130));
    list.add({.sprite = builtin::disc.key,
              .centre = centre,
              .size = Length::whole(radius) * 3 / 10,
              .colour = Rgba::hex(0xFFD890)});
    draw_glow(list, centre, radius * 5 / 4, list.theme().accent);
}

} // namespace

void draw_orrery(const Context& context, game::DrawList& list, Point centre, std::int32_t radius,
                 pack::SpriteKey picture) {
    if (list.theme().is_in_space == 0) {
        draw_picture(context, list, picture, centre, radius * 5 / 4);
        return;
    }
    draw_orbit_halves(list, centre, radius, context.clock_ticks, false);
    if (picture == game::no_sprite) {
        draw_sun(list, centre, radius);
    } else {
        draw_glow(list, centre, radius * 5 / 2, colours::shields.with_alpha(70));
        draw_picture(context, list, picture, centre, radius * 9 / 10);
    }
    draw_orbit_halves(list, centre, radius, context.clock_ticks, true);
}

} // namespace orrery::shell
