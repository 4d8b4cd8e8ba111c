#pragma once

#include "runtime/gl/atmosphere.h"
#include "runtime/gl/surface_textures.h"
#include "runtime/land/ground_map.h"
#include "runtime/land/quadtree.h"

#include <list>
#include <memory>

namespace orrery::gl {

using SharedRelief = std::shared_ptr<const land::Relief>;

/// Draws reliefs as quadtrees of patches, which are finer where the ground is near or rough.
class TerrainRenderer {
public:
    TerrainRenderer();

    /// Each picture spans `size_m` on the ground, and repeats.
    void set_textures(const SurfacePictures& pictures, float size_m);
    /// What was worked out for a relief is kept for as long as it stays in the list.
    void set_reliefs(std::span<const SharedRelief> reliefs);
    /// Call after changing a relief's samples or its paint. Moving a relief needs no call.
    void note_change(const land::Relief& relief, Rect samples);

    /// The ground above the sea, or in a refraction, the sea bed as it looks through the water.
    void draw(const Atmosphere& atmosphere, const Pass& pass);

private:
    struct Land {
        explicit Land(SharedRelief shared) : relief(std::move(shared)), tree(*relief) {}

        SharedRelief relief;
        land::Quadtree tree;
        Rect changed_samples;

        // `map` was made for these three values.
        land::Climate climate;
        land::Light light;
        land::Footprint footprint;
        std::optional<land::GroundMap> map;
        std::optional<Texture> map_texture;

        void catch_up(const Conditions& conditions);
    };

    void draw_land(const Land& land, const Program& program, const Pass& pass) const;

    OutdoorShader ground_;
    OutdoorShader sea_bed_;
    Triangles triangles_{3, 2, 1};
    std::optional<SurfaceTextures> textures_;
    float texture_size_m_ = 1;
    std::list<Land> lands_;
};

} // namespace orrery::gl
