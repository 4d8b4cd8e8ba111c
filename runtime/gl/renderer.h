#pragma once

#include "formats/baked/loaded_pack.h"
#include "runtime/game/play.h"
#include "runtime/gl/aircraft_renderer.h"
#include "runtime/gl/landscape.h"
#include "runtime/gl/model_renderer.h"
#include "runtime/gl/runway_renderer.h"
#include "runtime/gl/sprite_renderer.h"

#include <optional>

namespace orrery::gl {

/// The pictures and models that a surface level needs beside its own data. Bakes of a level share those that stay.
struct GroundPictures {
    std::shared_ptr<const SurfacePictures> surfaces;
    std::vector<Grid<land::Paint>> paints; ///< One for each terrain. Ignored if not the size of the terrain's grid.
    std::vector<std::shared_ptr<const Pixels>> photos; ///< For each terrain, as `land::Relief::photo`.
    std::map<std::string, std::shared_ptr<const pack::LoadedModel>> models; ///< By id.
};

/// Draws whole frames into whichever framebuffer is bound.
class Renderer {
public:
    Renderer(SpriteSheets sheets, Quality quality) : sprites_(std::move(sheets)), quality_(quality) {}

    SpriteRenderer& sprites() { return sprites_; }

    /// Keeps whatever the last level had too, down to the unchanged parts of a terrain.
    void load_level(const pack::LevelView& level, const GroundPictures& pictures);
    void draw(const game::Play& play, const game::Camera& camera, const game::DrawList& list, glm::ivec2 size_px);

private:
    struct Surface {
        Landscape landscape;
        AircraftRenderer aircraft;
        RunwayRenderer runways;
        ModelRenderer models;
    };

    void draw_flat(const game::DrawList& list, const View& view);
    void load_reliefs(const pack::LevelView& level, const GroundPictures& pictures);

    SpriteRenderer sprites_;
    Quality quality_;
    std::optional<Offscreen> backdrop_;
    std::optional<Surface> surface_; ///< Made for the first surface level, so that orbit levels start sooner.

    // What `surface_` has been given.
    std::vector<std::shared_ptr<land::Relief>> reliefs_;
    std::shared_ptr<const SurfacePictures> surfaces_;
    std::shared_ptr<const land::Planting> planting_;
    Length texture_size_;
    std::map<std::string, std::shared_ptr<const pack::LoadedModel>> models_;
};

} // namespace orrery::gl
