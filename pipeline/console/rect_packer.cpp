#include "pipeline/console/rect_packer.h"

#include <algorithm>

namespace orrery {

void RectPacker::occupy(const Rect& used) {
    std::vector<Rect> pieces;
    std::erase_if(free_, [&](const Rect& area) {
        if (!area.overlaps(used)) {
            return false;
        }
        for (const Rect& piece : {Rect{area.x, area.y, used.x - area.x, area.height},
                                  Rect{used.right(), area.y, area.right() - used.right(), area.height},
                                  Rect{area.x, area.y, area.width, used.y - area.y},
                                  Rect{area.x, used.bottom(), area.width, area.bottom() - used.bottom()}}) {
            if (piece.width > 0 && piece.height > 0) {
                pieces.push_back(piece);
            }
        }
        return true;
    });
    // Largest first, so that a piece can only lie inside one that has been kept already.
    std::ranges::stable_sort(pieces, std::greater{}, [](const Rect& piece) { return piece.size().area(); });
    for (const Rect& piece : pieces) {
        if (std::none_of(free_.rbegin(), free_.rend(), [&](const Rect& area) { return area.contains(piece); })) {
            free_.push_back(piece);
        }
    }
}

} // namespace orrery
