#pragma once

#include "editor/views/viewport.h"
#include "pipeline/level/gravity/gravity_bake.h"

#include <QImage>

#include <memory>

namespace orrery::editor {

struct GravityLayers {
    bool heat = true;
    bool arrows = true;
    bool contours = false;
    bool cells = false;
    bool error = false; ///< Shows the table's error in place of the heat map.

    bool any() const { return heat || arrows || contours || cells || error; }
    bool operator==(const GravityLayers&) const = default;
};

/// A level's gravity at the start of play, from a table baked as the game's is and read by the game's own look-up.
struct GravityField {
    std::vector<Body> fixed;
    std::vector<Body> moving;
    glm::dvec2 size_px{};
    glm::dvec2 level_pull{};
    BakedGravity table;

    /// In px/s^2.
    glm::dvec2 pull_at(glm::dvec2 at_px) const;
};

/// A picture that covers `view`, and is transparent outside the level.
QImage draw_gravity(const GravityField& field, const Viewport& view, GravityLayers layers, double pixel_ratio);

} // namespace orrery::editor
