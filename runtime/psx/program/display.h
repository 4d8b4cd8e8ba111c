#pragma once

#include "runtime/psx/program/world_painter.h"
#include "runtime/shell/shell.h"

namespace orrery::console {

/// Builds each frame's packets, and hands them to the GPU. The slow layers of a level's picture take turns to be
/// drawn afresh, one a frame, and are otherwise repeated.
class Display {
public:
    Display(Gpu& gpu, const pack::SpriteTable& sprites, Pictures& pictures, Arena& arena);

    FlatPainter& flat() { return flat_; }

    /// `play` is null between levels, and `world` unless a surface level shows.
    void build(const shell::Shell& shell, const game::Play* play, WorldPainter* world);
    void build_notice(std::string_view text);
    void present();

    /// Of the frame that was last built.
    std::size_t packet_bytes() const { return frames_[back_].used().size_bytes(); }

    /// So that every layer is drawn afresh.
    void forget_layers() { kept_layers_ = 0; }

private:
    struct KeptLayer {
        Packets packets;
        Point camera_at;
    };

    std::uint32_t layers_to_draw();
    void repeat(const KeptLayer& layer, Point shift);

    Gpu& gpu_;
    const pack::SpriteTable& sprites_;
    FlatPainter flat_;
    std::span<game::Shape> shapes_;
    std::array<Packets, 2> frames_;
    std::array<std::span<std::uint32_t>, 2> tables_;
    std::size_t back_ = 0;
    std::array<KeptLayer, game::layer_count> layers_;
    std::uint32_t kept_layers_ = 0; ///< A bit for each that the last frame had.
    std::uint32_t turn_ = 0;
};

} // namespace orrery::console
