#pragma once

#include "runtime/gl/precipitation_renderer.h"
#include "runtime/gl/scatter_renderer.h"
#include "runtime/gl/sea_renderer.h"
#include "runtime/gl/sky_renderer.h"
#include "runtime/gl/terrain_renderer.h"

#include <functional>

namespace orrery::gl {

/// The ground, the sea, the sky and the weather of a surface level. The player and the editor both draw with it.
class Landscape {
public:
    /// What the caller adds to the scene. Each is optional.
    struct Extras {
        /// Opaque things, which the water reflects too.
        std::function<void(const Atmosphere&, const Pass&)> draw_solids;
        /// Things that the scene shows through.
        std::function<void(const Atmosphere&, const Pass&)> draw_blended;
        /// What is drawn last, over the finished scene and with its depths.
        std::function<void()> draw_overlay;
        glm::vec3 eye_velocity_m_s{};
        const ModelRenderer* models = nullptr; ///< Has those that are scattered.
    };

    TerrainRenderer& terrain() { return terrain_; }
    void set_planting(const std::shared_ptr<const land::Planting>& planting);

    /// Fills the bound framebuffer, which has a depth buffer and is of the view's size.
    void draw(const Pass& wanted, const Extras& extras);

private:
    void draw_reflection(const Pass& picture, const Extras& extras);
    void draw_refraction(const Pass& picture);
    void draw_picture(const Pass& pass, const Extras& extras);

    Atmosphere atmosphere_;
    TerrainRenderer terrain_;
    ScatterRenderer scatter_;
    SkyRenderer sky_;
    SeaRenderer sea_;
    PrecipitationRenderer precipitation_;
    std::optional<Offscreen> reflection_;
    std::optional<Offscreen> refraction_;
    std::optional<Offscreen> smoothed_;
    std::optional<Offscreen> shrunk_;
};

} // namespace orrery::gl
