#pragma once

#include "formats/pack/level_view.h"
#include "runtime/gl/atmosphere.h"

namespace orrery::gl {

/// Draws the simulation's own height grids, as a quadtree of patches that are finer near the eye.
class TerrainRenderer {
public:
    TerrainRenderer();

    /// `colour_maps` has one lit picture for each of the level's terrains.
    void load(const pack::LevelView& level, std::span<const Pixels> colour_maps);

    void draw(const View& view, const Atmosphere& atmosphere, float time_s) const;

private:
    struct Land {
        pack::Terrain terrain;
        Texture heights;
        Texture colours;
    };

    void draw_patch(const View& view, const pack::Terrain& terrain, glm::ivec2 first_sample, int stride) const;

    Program program_;
    Triangles patch_{3};
    std::size_t patch_indices_ = 0;
    std::vector<Land> lands_;
    Length sea_level_;
};

} // namespace orrery::gl
