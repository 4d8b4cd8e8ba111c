#pragma once

#include "editor/tools/level_shapes.h"
#include "runtime/gl/landscape.h"
#include "runtime/gl/model_renderer.h"
#include "runtime/gl/runway_renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace orrery::editor {

/// The player's renderer, on a separate OpenGL context. The result is an image, so that QPainter can paint over it
/// and the rest of the window needs no OpenGL.
class SceneRenderer {
public:
    /// Null if the system has no OpenGL 3.3.
    static std::unique_ptr<SceneRenderer> create();
    ~SceneRenderer();

    bool is_software() const { return is_software_; }

    struct Ground {
        const Topography& topography;
        std::shared_ptr<const Artwork::Surfaces> surfaces;
        double texture_size_m = 1;
    };

    /// Takes in what has changed since the last call, and returns whether anything has.
    bool follow(const Ground& ground);
    /// As `follow`, for the objects that have a model, the scatters and the runways.
    bool follow_models(const LevelShapes& shapes);

    QImage draw(const gl::Pass& pass);

private:
    struct Followed {
        std::shared_ptr<TerrainModel> model;
        std::size_t revision = 0;
        land::Footprint footprint;

        bool operator==(const Followed&) const = default;
    };

    SceneRenderer() = default;

    QOffscreenSurface surface_;
    QOpenGLContext context_;
    bool is_software_ = false;
    std::optional<gl::Landscape> landscape_;
    std::optional<gl::ModelRenderer> model_renderer_;
    std::map<std::string, std::shared_ptr<const pack::LoadedModel>> models_;
    std::vector<gl::PlacedModel> placed_models_;
    std::optional<gl::RunwayRenderer> runway_renderer_;
    std::vector<pack::Runway> runways_;
    std::shared_ptr<const land::Planting> planting_;
    std::optional<gl::Offscreen> target_;
    std::vector<Followed> terrains_;
    std::shared_ptr<const Artwork::Surfaces> surfaces_;
    double texture_size_m_ = 0;
};

} // namespace orrery::editor
