#pragma once

#include "runtime/draw/draw_list.h"
#include "runtime/hosts/psx/program/packets.h"
#include "runtime/hosts/psx/program/pictures.h"

namespace orrery::console {

inline constexpr std::int32_t units_per_px = 3;

/// Turns shapes into packets. The GPU has no alpha, so a faint shape is dimmed, halved, added or subtracted.
class FlatPainter {
public:
    /// In sixteenths of a pixel.
    struct Placing {
        std::int32_t x = 0;
        std::int32_t y = 0;
        std::int32_t size = 0;
    };

    FlatPainter(const pack::SpriteTable& sprites, Pictures& pictures) : sprites_(sprites), pictures_(pictures) {}

    /// The patches that the next shapes name.
    void set_patches(const pack::PatchView& patches) { patches_ = patches; }

    /// Paints the shapes in screen space, and skips those in the world.
    void paint(std::span<const game::Shape> shapes, Packets& packets);

    /// Null if the shape has no frame, or the frame is not in VRAM.
    const pack::SpriteFrame* frame_of(const game::Shape& shape);

    static constexpr std::uint32_t sprite_words = 9;
    static void write_sprite(const game::Shape& shape, const pack::SpriteFrame& frame, const Placing& place,
                             std::uint32_t* words);

private:
    void paint_patch(const game::Shape& shape, Packets& packets);

    pack::PatchView patches_;
    const pack::SpriteTable& sprites_;
    Pictures& pictures_;
};

} // namespace orrery::console
