#pragma once

#include "formats/baked/pack_writer.h"
#include "formats/source/record.h"
#include "pipeline/engine/memo.h"
#include "pipeline/level/shapes/tiles.h"

namespace orrery {

/// Collects the sections that walls, pads and zones are drawn from, and counts the most that the console must draw.
class MeshPacker {
public:
    /// `memo` may be null.
    MeshPacker(Pair level_size, Memo* memo);

    /// Adds walls that never change, in the level's frame. `mesh` has their texture and colour.
    void add_still(const geometry::Region& region, pack::Mesh mesh);

    /// Adds a body's own mesh, and returns its index. `region` is relative to the object's `at`.
    std::uint32_t add(const Record& object, const geometry::Region& region, geometry::Box travel_box,
                      pack::Mesh mesh);

    /// Adds a body's mark on the minimap, and returns its patch. `pack::none` if it does better as a dot.
    std::uint32_t add_mark(const Record& object, const geometry::Region& region, bool moves);

    void write(pack::Writer& writer);

private:
    /// How much the console draws while its camera is at a place.
    struct Load {
        geometry::Box seen_from;
        glm::ivec3 amounts; ///< Patches, those with no texture, and faces.
    };

    static glm::ivec3 heaviest(const std::vector<Load>& loads);

    /// Returns a load for each patch, in the mesh's frame.
    std::vector<Load> add_mesh(const Tiles& tiles, pack::Mesh mesh, glm::dvec2 half_screen_px);
    std::uint32_t add_patch(glm::dvec2 corner, const Tile& tile);

    Pair level_size_;
    Memo* memo_;
    double map_scale_;
    std::vector<pack::Mesh> meshes_;
    std::vector<pack::BoxNode> trees_;
    std::vector<pack::Patch> patches_;
    std::vector<pack::Face> faces_;
    std::vector<pack::Rim> rims_;
    Tile still_map_;
    std::uint32_t mark_faces_ = 0;
    std::vector<Load> loads_;
};

} // namespace orrery
