#include "runtime/land/ground_map.h"

#include "runtime/land/exposure.h"

#include <utility>

namespace orrery::land {

GroundMap::GroundMap(const Relief& relief, const Climate& climate, const Light& light)
    : climate_(climate), light_(light), texels_(at_most(relief.altitudes_m.size(), most_samples)) {
    update(relief, relief.altitudes_m.bounds());
}

Rect GroundMap::update(const Relief& relief, Rect samples) {
    const glm::vec3 to_sun(relief.footprint.unturned(glm::dvec2(light_.to_light)), light_.to_light.z);
    const Rect changed = texels_around(samples, relief.altitudes_m.size()).united(update_exposure(relief, to_sun));
    const glm::vec2 to_exposure =
        glm::vec2(exposure_.width - 1, exposure_.height - 1) / glm::vec2(texels_.width - 1, texels_.height - 1);
    for (int y = changed.y; y < changed.bottom(); ++y) {
        const int row = nearest_sample(y, texels_.height, relief.altitudes_m.height);
        for (int x = changed.x; x < changed.right(); ++x) {
            const int column = nearest_sample(x, texels_.width, relief.altitudes_m.width);
            const glm::vec3 normal = relief.normal_at(column, row);
            const glm::vec2 exposure = bilinear(exposure_, glm::vec2(x, y) * to_exposure);
            const float sun =
                std::max(glm::dot(normal, to_sun), 0.0F) * glm::mix(1.0F, exposure.x, light_.clearness);
            const glm::vec4 cover = cover_at(relief, column, row, climate_);
            texels_.at(x, y) =
                from_shares({cover.x, cover.z, cover.w, light_.brightness(sun, exposure.y * normal.z)});
        }
    }
    return changed;
}

glm::vec4 GroundMap::cover_of(Rgba texel) {
    const glm::vec4 shares = to_shares(texel);
    return {shares.r, std::max(0.0F, 1 - shares.r - shares.g - shares.b), shares.g, shares.b};
}

Rect GroundMap::update_exposure(const Relief& relief, glm::vec3 to_sun) {
    const Grid<glm::vec2> before = std::exchange(exposure_, exposure_of(relief, to_sun, climate_.sea_level_m));
    if (before.size() != exposure_.size()) {
        return texels_.bounds();
    }
    Rect changed;
    for (int y = 0; y < before.height; ++y) {
        for (int x = 0; x < before.width; ++x) {
            if (before.at(x, y) != exposure_.at(x, y)) {
                changed = changed.united({x, y, 1, 1});
            }
        }
    }
    return texels_around(changed, before.size());
}

/// The texels that `area` of another grid over the relief has a part in.
Rect GroundMap::texels_around(Rect area, Size grid) const {
    if (area.is_empty()) {
        return {};
    }
    const Rect reach = area.grown(1).within(grid);
    const auto texel_at = [&](int x, int y) {
        return Rect{nearest_sample(x, grid.width, texels_.width), nearest_sample(y, grid.height, texels_.height), 1,
                    1};
    };
    return texel_at(reach.x, reach.y)
        .united(texel_at(reach.right() - 1, reach.bottom() - 1))
        .grown(1)
        .within(texels_.size());
}

} // namespace orrery::land
