#include "runtime/land/colours.h"

namespace orrery::land {

glm::vec3 mean_colour(const Grid<Rgba>& picture, Rect area) {
    glm::dvec3 sum(0);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            sum += glm::dvec3(to_shares(picture.at(x, y)));
        }
    }
    return sum / static_cast<double>(area.size().area());
}

Grid<Rgba> squared(const Grid<Rgba>& picture, int side_px) {
    Grid<Rgba> square({side_px, side_px});
    for (int y = 0; y < side_px; ++y) {
        for (int x = 0; x < side_px; ++x) {
            const Rect under{x * picture.width / side_px, y * picture.height / side_px,
                             std::max(picture.width / side_px, 1), std::max(picture.height / side_px, 1)};
            square.at(x, y) = from_shares({mean_colour(picture, under), 1});
        }
    }
    return square;
}

} // namespace orrery::land
