#pragma once

#include "pipeline/console/vram_layout.h"

namespace orrery {

/// A picture's pixels, or a CLUT, where the bake put it.
struct VramPiece {
    std::vector<std::string>
        pictures;           ///< As a pin names them. Pictures may share a CLUT, and equal ones their pixels.
    int bits_per_pixel = 0; ///< 0 for a CLUT.
    psx::VramRect rect;
    bool is_pinned = false;
    std::set<std::size_t> loads; ///< Indices into `VramMap::loads`.

    bool is_clut() const { return bits_per_pixel == 0; }
    std::string name() const;
};

struct VramMap {
    std::vector<VramArea> areas;
    std::vector<VramPiece> pieces;
    std::vector<std::string> loads; ///< The levels and the groups.
    bool is_shared = false;         ///< Pieces that are never loaded together may lie on each other.

    /// Why that piece cannot be moved there, as in "overlaps the frame buffers". Empty if it can.
    std::string fault_of_move(std::size_t piece, VramPoint to) const;
};

} // namespace orrery
