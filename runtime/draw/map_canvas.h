#pragma once

#include "formats/base/palette.h"
#include "formats/pack/builtin_sprites.h"
#include "runtime/draw/draw_list.h"

#include <algorithm>

namespace orrery::game {

inline constexpr Length map_side = Length::whole(170); ///< The minimap's longer side.

/// The area that the craft's scanner covers.
struct Scan {
    Point centre;
    Length range;

    bool finds(Point at) const { return within(at - centre, range); }
};

/// Draws marks on the minimap, given their places in the level.
struct MapCanvas {
    DrawList& list;
    Point corner; ///< On the screen.
    Point size;
    Fixed<22> scale;
    Scan scan;

    /// `diameter` is in screen units, and is clamped so that every mark can be seen.
    void mark(Point at, Rgba colour, Length diameter = {}, pack::SpriteKey sprite = builtin::disc.key,
              Angle angle = {}) const {
        const Point on_map{
            std::clamp(at.x * scale, {}, abs(size.x)), std::clamp(at.y * scale, {}, abs(size.y)), {}};
        list.add({.sprite = sprite,
                  .centre = corner + on_map,
                  .size = std::clamp(diameter, Length::whole(4), map_side / 4),
                  .angle = angle,
                  .colour = colour});
    }

    /// A line about `at`, along `heading`. `length` is in the level's unit.
    void mark_line(Point at, Length length, Angle heading, Rgba colour) const {
        list.add({.centre = corner + Point{at.x * scale, at.y * scale, {}},
                  .size = Length::whole(3),
                  .height = std::max(length * scale, Length::whole(10)),
                  .angle = heading,
                  .colour = colour});
    }

    /// `patch` is already in the map's units. One whose place is outside the level is left out.
    void mark_patch(Point at, std::uint32_t patch, Rgba colour, Angle angle = {}) const {
        if (const Point on_map = at * scale;
            std::min(on_map.x, on_map.y).raw >= 0 && on_map.x <= size.x && on_map.y <= size.y) {
            list.add(
                {.centre = corner + on_map, .angle = angle, .colour = colour, .form = Form::Faces, .patch = patch});
        }
    }
};

constexpr Rgba goal_mark_colour(bool is_open) {
    return is_open ? colours::goal : colours::text;
}

} // namespace orrery::game
