#pragma once

#include "formats/baked/loaded_pack.h"
#include "runtime/game/play.h"
#include "runtime/gl/aircraft_renderer.h"
#include "runtime/gl/landscape.h"
#include "runtime/gl/model_renderer.h"
#include "runtime/gl/sprite_renderer.h"

#include <optional>

namespace orrery::gl {

/// The pictures and models that a surface level needs beside its own data.
struct GroundPictures {
    SurfacePictures surfaces;
    std::vector<Grid<land::Paint>> paints; ///< One for each terrain. Ignored if not the size of the terrain's grid.
    std::vector<pack::LoadedModel> models; ///< One for each that the level lists.
};

/// Draws whole frames into whichever framebuffer is bound.
class Renderer {
public:
    Renderer(SpriteSheets sheets, Quality quality) : sprites_(std::move(sheets)), quality_(quality) {}

    void load_level(const pack::LevelView& level, const GroundPictures& pictures);
    void draw(const game::Play& play, const game::DrawList& list, glm::ivec2 size_px);

private:
    struct Surface {
        Landscape landscape;
        AircraftRenderer aircraft;
        ModelRenderer models;
    };

    SpriteRenderer sprites_;
    Quality quality_;
    std::optional<Surface> surface_; ///< Made for the first surface level, so that orbit levels start sooner.
};

} // namespace orrery::gl
