#pragma once

#include "runtime/hosts/psx/program/arena.h"
#include "runtime/hosts/psx/program/flat_painter.h"

namespace orrery::console {

/// The slow layers of a level's picture. Each frame draws one layer afresh, in turn, and reuses the others.
class Layers {
public:
    /// Also forgets what was drawn.
    void set_aside(const DrawingSpace& space, Arena& arena);
    void forget();

    /// Hides the layers that depend on where the camera is, and puts them first in the queue.
    void note_camera_cut();

    /// Picks the layer to redraw: the one that has waited longest, of those that last took no more than
    /// `spare_scanlines`. No layer waits for ever, and none waits long for a frame with a wide margin, as on a
    /// surface.
    game::Layer begin_frame(std::int32_t spare_scanlines, bool has_wide_margin);

    /// Whether the next frame must redraw a layer, even with no time to spare.
    bool is_one_overdue() const;

    void repaint(game::Layer name, std::span<const game::Shape> shapes, FlatPainter& flat, Point camera_at);
    void note_time(game::Layer name, std::int32_t scanlines) { at(name).scanlines = scanlines; }

    /// Puts a layer next in `frame`.
    void show(game::Layer name, Packets& frame, Point camera_at);

    /// Links the shown layers into the frame. Call once the GPU has finished the frame before.
    void link();

private:
    struct Kept {
        Packets shown;
        Packets spare; ///< The GPU may be reading `shown`.
        Point camera_at;
        std::uint32_t* end = nullptr;   ///< The layer's last tag, if it has been drawn.
        std::uint32_t next_address = 0; ///< Where that tag must lead in the frame that is being built.
        std::int32_t scanlines = 0;
        std::int32_t waited_frames = 0;
        bool is_in_picture = false;
    };

    Kept& at(game::Layer name) { return layers_[static_cast<std::size_t>(name)]; }

    std::array<Kept, game::layer_count> layers_;
};

} // namespace orrery::console
