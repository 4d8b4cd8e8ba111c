#include "runtime/hosts/psx/program/flat_painter.h"

#include "runtime/hosts/psx/program/patch_painter.h"

namespace orrery::console {
namespace {

using Corners = std::array<std::uint32_t, 4>;

constexpr std::int32_t to_sixteenths(Length length) {
    return length.raw / (Length::one * units_per_px / 16);
}

/// A rectangle about a place, from sixteenths to the GPU's points, in Z order.
[[gnu::always_inline]] inline Corners corners_of(const FlatPainter::Placing& place, Angle angle, std::int32_t left,
                                                 std::int32_t top, std::int32_t width, std::int32_t height) {
    if (angle.raw == 0) {
        // The size is rounded by itself, so that it does not flicker as the place moves.
        const std::int32_t x = (place.x + left + 8) >> 4;
        const std::int32_t y = (place.y + top + 8) >> 4;
        const std::int32_t right = x + std::max(1, (width + 8) >> 4);
        const std::int32_t bottom = y + std::max(1, (height + 8) >> 4);
        return {gp0::point(x, y), gp0::point(right, y), gp0::point(x, bottom), gp0::point(right, bottom)};
    }
    constexpr int drop_bits = Unit::fraction_bits - 12;
    const std::int32_t across = sine(angle).raw >> drop_bits;
    const std::int32_t along = cosine(angle).raw >> drop_bits;
    const std::int32_t x = ((place.x + 8) << 12) + left * along - top * across;
    const std::int32_t y = ((place.y + 8) << 12) + left * across + top * along;
    const auto at = [&](std::int32_t right, std::int32_t down) {
        return gp0::point((x + right * along - down * across) >> 16, (y + right * across + down * along) >> 16);
    };
    return {at(0, 0), at(width, 0), at(0, height), at(width, height)};
}

void paint_box(const game::Shape& shape, const FlatPainter::Placing& place, Packets& packets) {
    const Rgba colour = shape.colour;
    const bool is_dark = colour.r + colour.g + colour.b < 150;
    const bool is_opaque = shape.blend == game::Blend::Over && colour.a >= (is_dark ? 200 : 170);
    std::uint32_t mode = gp0::blend_mean;
    std::uint32_t command = to_bgr(colour) | (is_opaque ? 0 : gp0::blended);
    if (!is_opaque && (shape.blend == game::Blend::Add || colour.a < 100)) {
        mode = is_dark ? gp0::blend_subtract : gp0::blend_add;
        command = dimmed(is_dark ? 0x90'9090 : to_bgr(colour), colour.a) | gp0::blended;
    }

    const std::int32_t height = to_sixteenths(shape.height);
    if (shape.angle.raw != 0) {
        const Corners corners =
            corners_of(place, shape.angle, -place.size / 2, -height / 2, place.size, std::max(16, height));
        if (std::uint32_t* const words = packets.add(6)) {
            words[0] = gp0::draw_mode | mode;
            words[1] = gp0::triangle | gp0::quad | command;
            std::ranges::copy(corners, words + 2);
        }
        return;
    }
    const auto edges = [](std::int32_t middle, std::int32_t size, std::int32_t limit) {
        const std::int32_t low = (middle - size / 2 + 8) >> 4;
        return std::pair(std::max(0, low), std::min(limit, std::max(low + 1, (middle + size / 2 + 8) >> 4)));
    };
    const auto [left, right] = edges(place.x, place.size, screen_width_px);
    const auto [top, bottom] = edges(place.y, height, screen_height_px);
    if (std::uint32_t* const words = left < right && top < bottom && place.size > 0 ? packets.add(4) : nullptr) {
        words[0] = gp0::draw_mode | mode;
        words[1] = gp0::rectangle | command;
        words[2] = gp0::point(left, top);
        words[3] = gp0::point(right - left, bottom - top);
    }
}

} // namespace

const pack::SpriteFrame* FlatPainter::frame_of(const game::Shape& shape) {
    const pack::SpriteFrame* frame = shape.time_ms == 0 ? sprites_.find_frame(shape.sprite) : nullptr;
    frame = frame != nullptr ? frame : sprites_.frame_at(shape.sprite, shape.time_ms);
    return frame != nullptr && pictures_.has_frame(static_cast<std::size_t>(frame - sprites_.frames.data()))
               ? frame
               : nullptr;
}

void FlatPainter::write_sprite(const game::Shape& shape, const pack::SpriteFrame& frame, const Placing& place,
                               std::uint32_t* words) {
    // The GPU drops a polygon that is over 511 px high.
    const std::int32_t texel = (std::min(place.size, 16 * 500) << 7) / frame.span; // In 2,048ths of a pixel.
    const Corners corners = corners_of(place, shape.angle, (2 * frame.trim_x - frame.twice_pivot_x) * texel >> 8,
                                       (2 * frame.trim_y - frame.twice_pivot_y) * texel >> 8,
                                       frame.width * texel >> 7, frame.height * texel >> 7);
    const bool is_added = shape.blend == game::Blend::Add;
    const std::uint32_t page = is_added ? (frame.page & ~gp0::blend_mask) | gp0::blend_add : frame.page;
    const std::uint32_t blending = is_added || frame.is_blended != 0 ? gp0::blended : 0;
    const std::uint32_t alpha = shape.edge == game::Edge::Soft ? 255 : shape.colour.a;

    // Only a turned or stretched picture could reach past its last texel.
    const std::uint32_t inset = shape.angle.raw != 0 || texel > 2'300 ? 1 : 0;
    const std::uint32_t right = std::min<std::uint32_t>(255, frame.x + frame.width - inset);
    const std::uint32_t bottom = std::min<std::uint32_t>(255, frame.y + frame.height - inset);
    // The GPU samples a pixel at its corner, where a dot would be clear. This moves a shrunken picture's to the
    // middle.
    const std::uint32_t half_px = texel < 1'024 ? 1'024 / std::max(texel, 1) : 0;
    const std::uint32_t left = frame.x + std::min<std::uint32_t>(half_px, frame.width / 2);
    const std::uint32_t top = frame.y + std::min<std::uint32_t>(half_px, frame.height / 2);
    words[0] = gp0::triangle | gp0::quad | gp0::textured | blending | dimmed(to_bgr(shape.colour), (alpha + 3) / 2);
    words[1] = corners[0];
    words[2] = left | top << 8 | frame.clut << 16;
    words[3] = corners[1];
    words[4] = right | top << 8 | page << 16;
    words[5] = corners[2];
    words[6] = left | bottom << 8;
    words[7] = corners[3];
    words[8] = right | bottom << 8;
}

[[gnu::noinline]] void FlatPainter::paint_patch(const game::Shape& shape, Packets& packets) {
    const pack::Patch& patch = patches_.patches[shape.patch];
    if (shape.form == game::Form::Rims) {
        paint_rims(shape, patches_.rims_of(patch), packets);
    } else {
        paint_faces(shape, patches_.faces_of(patch), shape.sprite != game::no_sprite ? frame_of(shape) : nullptr,
                    packets);
    }
}

void FlatPainter::paint(std::span<const game::Shape> shapes, Packets& packets) {
    constexpr std::uint8_t faintest = 12;
    for (const game::Shape& shape : shapes) {
        if (shape.space != game::Space::Screen || shape.colour.a < faintest) {
            continue;
        }
        if (shape.form != game::Form::Sprite) {
            paint_patch(shape, packets);
            continue;
        }
        const Placing place{to_sixteenths(shape.centre.x), to_sixteenths(shape.centre.y),
                            to_sixteenths(shape.size)};
        if (shape.sprite == game::no_sprite) {
            paint_box(shape, place, packets);
            continue;
        }
        const bool is_in_sight = magnitude(place.x - 8 * screen_width_px) < 8 * screen_width_px + place.size &&
                                 magnitude(place.y - 8 * screen_height_px) < 8 * screen_height_px + place.size;
        const pack::SpriteFrame* const frame = is_in_sight ? frame_of(shape) : nullptr;
        if (std::uint32_t* const words =
                frame != nullptr && frame->width > 0 ? packets.add(sprite_words) : nullptr) {
            write_sprite(shape, *frame, place, words);
        }
    }
}

} // namespace orrery::console
