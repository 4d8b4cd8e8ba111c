#include "pipeline/console/vram_map.h"

namespace orrery {

std::string VramPiece::name() const {
    return (is_clut() ? "the CLUT of " : "") + pictures.front();
}

std::string VramMap::fault_of_move(std::size_t piece, VramPoint to) const {
    const VramPiece& moved = pieces.at(piece);
    std::vector<VramArea> taken = areas;
    // Pinned pieces come first, as they would not make way.
    for (const bool is_pinned : {true, false}) {
        for (const VramPiece& other : pieces) {
            if (&other != &moved && other.is_pinned == is_pinned &&
                (!is_shared || are_loaded_together(moved.loads, other.loads))) {
                taken.push_back({other.name(), other.rect});
            }
        }
    }
    return fault_of_place({to.x, to.y, moved.rect.width, moved.rect.height},
                          moved.is_clut() ? std::nullopt : std::optional(moved.bits_per_pixel), taken);
}

} // namespace orrery
