#pragma once

#include "runtime/game/play.h"
#include "runtime/gl/aircraft_renderer.h"
#include "runtime/gl/sprite_renderer.h"
#include "runtime/gl/terrain_renderer.h"

namespace orrery::gl {

/// Draws whole frames into whichever framebuffer is bound.
class Renderer {
public:
    explicit Renderer(SpriteSheets sheets) : sprites_(std::move(sheets)) {}

    void load_level(const pack::LevelView& level, std::span<const Pixels> terrain_colours);

    void draw(const game::Play& play, const game::DrawList& list, glm::ivec2 size_px);

private:
    struct Surface {
        Atmosphere atmosphere;
        TerrainRenderer terrain;
        AircraftRenderer aircraft;
    };

    SpriteRenderer sprites_;
    std::optional<Surface> surface_; ///< Made for the first surface level, so that orbit levels start sooner.
};

} // namespace orrery::gl
