#pragma once

#include "runtime/gl/model_renderer.h"
#include "runtime/gl/terrain_renderer.h"
#include "runtime/land/plant_shapes.h"

namespace orrery::gl {

/// Draws a level's plants as instances, with three levels of detail. Each shrinks away when it is only a few pixels
/// high, and leaves the wood to the ground's tint.
class ScatterRenderer {
public:
    ScatterRenderer();

    void set_planting(std::shared_ptr<const land::Planting> planting);

    /// `terrain` has caught up with the pass. `models` has the project's models, and may be null.
    void draw(const Atmosphere& atmosphere, const Pass& pass, const TerrainRenderer& terrain,
              const ModelRenderer* models);

private:
    /// The plants of a square of cells, worked out when it first comes into sight.
    struct Block {
        std::vector<Instance> plants; ///< Placed in the level, and not from the eye.
        float lowest_m = 0;
        float highest_m = 0;
        std::size_t last_drawn = 0;
    };

    struct Shape {
        explicit Shape(const land::PlantMesh& mesh);

        Triangles triangles{3, 3, 3, 3};
        std::size_t index_count = 0;
    };

    struct Kept {
        std::vector<Shape> shapes; ///< In the order of `PlantDetail`.
        std::map<std::pair<int, int>, Block> blocks;
    };

    const Block& block_at(std::size_t stand, glm::ivec2 place, const TerrainRenderer& terrain);
    std::vector<const Block*> blocks_in_sight(std::size_t stand, const View& view, float reach_m,
                                              const TerrainRenderer& terrain);
    /// Fills `in_sight_`, with the nearest blocks first.
    void gather(std::size_t stand, const Pass& pass, const TerrainRenderer& terrain);

    OutdoorShader shader_;
    Instances instances_;
    std::shared_ptr<const land::Planting> planting_;
    std::vector<Kept> kept_; ///< For each stand.
    std::array<std::vector<Instance>, 3> in_sight_;
    std::size_t terrain_revision_ = 0;
    std::size_t draws_ = 0;
};

} // namespace orrery::gl
