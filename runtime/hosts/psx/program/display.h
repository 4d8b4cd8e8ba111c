#pragma once

#include "runtime/hosts/psx/program/layers.h"
#include "runtime/hosts/psx/program/world_painter.h"
#include "runtime/shell/shell.h"

namespace orrery::console {

/// Builds each frame's packets, and hands them to the GPU.
class Display {
public:
    Display(Gpu& gpu, const pack::SpriteTable& sprites, Pictures& pictures)
        : gpu_(gpu), sprites_(sprites), flat_(sprites, pictures) {}

    FlatPainter& flat() { return flat_; }

    /// Takes memory for drawing. Call before `build`, and again after the arena has released that memory. The GPU
    /// must be idle, or showing a notice.
    void set_aside(const DrawingSpace& space, Arena& arena);

    /// `play` is null between levels, and `world` is null unless a surface level shows. Tries to finish
    /// in `scanlines`.
    void build(const shell::Shell& shell, const game::Play* play, WorldPainter* world, std::int32_t scanlines);
    void present();

    /// Shows the text at once, using no memory from the arena.
    void show_notice(std::string_view text);

    /// The size of the frame that was last built.
    std::size_t packet_bytes() const { return frames_[back_].used().size_bytes(); }

    void forget_layers() { layers_.forget(); }
    bool has_overdue_layer() const { return layers_.is_one_overdue(); }

private:
    /// Returns the scanlines that the layer took, or 0 if the list does not have it.
    std::int32_t repaint_layer(const game::DrawList& list, game::Layer fresh, Point camera_at);

    static constexpr std::size_t notice_shapes = 64;

    Gpu& gpu_;
    const pack::SpriteTable& sprites_;
    FlatPainter flat_;
    std::span<game::Shape> shapes_;
    std::array<Packets, 2> frames_;
    std::array<std::array<std::uint32_t, depth_slots + 1>, 2> tables_{};
    std::size_t back_ = 0;
    Layers layers_;
    std::int32_t live_scanlines_ = 0; ///< What the last frame took, beside its layer.
    std::uint32_t camera_cuts_ = 0;
    std::array<std::uint32_t, notice_shapes * words_per_shape> notice_words_{};
};

} // namespace orrery::console
