#pragma once

#include "runtime/gl/atmosphere.h"
#include "runtime/gl/surface_textures.h"
#include "runtime/land/ground_map.h"
#include "runtime/land/planting.h"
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

    /// Its woods tint the ground.
    void set_planting(std::shared_ptr<const land::Planting> planting);

    /// Brings all that depends on the reliefs and the light up to date. Call it before the functions below.
    void catch_up(const Conditions& conditions);
    /// Grows whenever `spot_at` may have changed.
    std::size_t revision() const { return revision_; }

    struct Spot {
        double altitude_m = 0; ///< Of the ground, or of the sea over it.
        float sun = 1;         ///< The share that the hills leave.
    };
    Spot spot_at(glm::dvec2 place_m) const;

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

        // `drape` was made for these three values.
        std::shared_ptr<const land::Planting> planting;
        std::shared_ptr<const Pixels> photo;
        land::Footprint draped_footprint;
        std::optional<Texture> drape;

        /// Returns whether the heights or the light have changed.
        bool catch_up(const Conditions& conditions);
        void renew_drape(const std::shared_ptr<const land::Planting>& wanted);
    };

    const Program& use_program(const Land& land, const Atmosphere& atmosphere, const Pass& pass) const;
    void draw_land(const Land& land, const Program& program, const Pass& pass) const;

    OutdoorShader ground_;
    OutdoorShader draped_ground_;
    OutdoorShader sea_bed_;
    Triangles triangles_{3, 2, 1};
    std::optional<SurfaceTextures> textures_;
    float texture_size_m_ = 1;
    std::list<Land> lands_;
    std::shared_ptr<const land::Planting> planting_ = std::make_shared<const land::Planting>();
    float sea_level_m_ = 0;
    std::size_t revision_ = 0;
};

} // namespace orrery::gl
