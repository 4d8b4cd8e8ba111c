#include "runtime/hosts/psx/program/patch_painter.h"

#include "runtime/hosts/psx/program/flat_painter.h"

namespace orrery::console {
namespace {

constexpr std::int32_t steps_per_screen_px = pack::MeshCorner::steps_per_px * units_per_px;

/// Rounds down on both sides of 0, so that tiles which meet in the level meet on the screen.
constexpr std::int32_t floor_divide(std::int32_t value, std::int32_t divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

/// Puts a patch's corners on the screen.
class PatchPlacing {
public:
    explicit PatchPlacing(const game::Shape& shape)
        : x_(floor_divide(shape.centre.x.raw, Length::one * units_per_px / 16) + 8),
          y_(floor_divide(shape.centre.y.raw, Length::one * units_per_px / 16) + 8),
          is_turned_(shape.angle.raw != 0) {
        if (is_turned_) {
            along_ = (cosine(shape.angle).raw >> 10) / steps_per_screen_px;
            across_ = (sine(shape.angle).raw >> 10) / steps_per_screen_px;
        }
    }

    /// A patch that is not turned moves by whole pixels, so that its edges do not wobble.
    [[gnu::always_inline]] std::uint32_t point_of(pack::MeshCorner corner) const {
        if (is_turned_) {
            return gp0::point((x_ + ((corner.x * along_ - corner.y * across_) >> 16)) >> 4,
                              (y_ + ((corner.x * across_ + corner.y * along_) >> 16)) >> 4);
        }
        return gp0::point((x_ >> 4) + to_px(corner.x), (y_ >> 4) + to_px(corner.y));
    }

    [[gnu::always_inline]] static std::int32_t to_px(std::int32_t steps) {
        constexpr std::int32_t per_step = (1 << 20) / steps_per_screen_px + 1;
        return (steps * per_step + (1 << 19)) >> 20;
    }

private:
    std::int32_t x_; ///< In sixteenths of a pixel.
    std::int32_t y_;
    bool is_turned_;
    std::int32_t along_ = 0; ///< Pixels a step, with 20 fraction bits.
    std::int32_t across_ = 0;
};

void use_adding_blend(Packets& packets) {
    if (std::uint32_t* const words = packets.add(1)) {
        words[0] = gp0::draw_mode | gp0::blend_add;
    }
}

void paint_plain_faces(const game::Shape& shape, std::span<const pack::Face> faces, Packets& packets) {
    constexpr std::uint8_t least_opaque = 170;
    const PatchPlacing placing(shape);
    const std::uint32_t command =
        gp0::triangle |
        (shape.colour.a >= least_opaque ? to_bgr(shape.colour)
                                        : dimmed(to_bgr(shape.colour), shape.colour.a) | gp0::blended);
    use_adding_blend(packets);
    for (const pack::Face& face : faces) {
        if (std::uint32_t* const words = packets.add(4)) {
            words[0] = command;
            words[1] = placing.point_of(face[0]);
            words[2] = placing.point_of(face[1]);
            words[3] = placing.point_of(face[2]);
        }
    }
}

} // namespace

void paint_faces(const game::Shape& shape, std::span<const pack::Face> faces, const pack::SpriteFrame* texture,
                 Packets& packets) {
    constexpr std::uint32_t unlit = 0x0100'0000; // The texture's colours are used as they are, which is quicker.
    constexpr std::int32_t tile_screen_px = pack::tile_px / units_per_px;
    if (texture == nullptr) {
        paint_plain_faces(shape, faces, packets);
        return;
    }
    const PatchPlacing placing(shape);
    // Only a turned face samples its far edge, which lies past the texture's last texel.
    const std::int32_t inset = shape.angle.raw != 0 ? 1 : 0;
    const std::int32_t width = std::min<std::int32_t>(texture->width - inset, 255 - texture->x);
    const std::int32_t height = std::min<std::int32_t>(texture->height - inset, 255 - texture->y);
    const auto texel_of = [&](pack::MeshCorner corner) {
        return static_cast<std::uint32_t>(texture->x + PatchPlacing::to_px(corner.x) * width / tile_screen_px) |
               static_cast<std::uint32_t>(texture->y + PatchPlacing::to_px(corner.y) * height / tile_screen_px)
                   << 8;
    };
    for (const pack::Face& face : faces) {
        if (std::uint32_t* const words = packets.add(7)) {
            words[0] = gp0::triangle | gp0::textured | unlit;
            words[1] = placing.point_of(face[0]);
            words[2] = texel_of(face[0]) | texture->clut << 16;
            words[3] = placing.point_of(face[1]);
            words[4] = texel_of(face[1]) | texture->page << 16;
            words[5] = placing.point_of(face[2]);
            words[6] = texel_of(face[2]);
        }
    }
}

void paint_rims(const game::Shape& shape, std::span<const pack::Rim> rims, Packets& packets) {
    const PatchPlacing placing(shape);
    const std::uint32_t colour = dimmed(to_bgr(shape.colour), shape.colour.a);
    use_adding_blend(packets);
    for (const pack::Rim& rim : rims) {
        if (std::uint32_t* const words = packets.add(8)) {
            words[0] = gp0::triangle | gp0::quad | gp0::gouraud | gp0::blended | dimmed(colour, rim.light[0]);
            words[1] = placing.point_of(rim.outer[0]);
            words[2] = dimmed(colour, rim.light[1]);
            words[3] = placing.point_of(rim.outer[1]);
            words[4] = 0;
            words[5] = placing.point_of(rim.inner[0]);
            words[6] = 0;
            words[7] = placing.point_of(rim.inner[1]);
        }
    }
}

} // namespace orrery::console
