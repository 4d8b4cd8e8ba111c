#pragma once

#include "runtime/gl/view.h"
#include "runtime/land/cover.h"
#include "runtime/land/light.h"

namespace orrery::gl {

/// Every quality has the four surfaces, reflection and refraction. `Medium` has plainer shaders and fewer triangles
/// than `High`. `Low` suits a software renderer: it is `Medium` at two thirds of the size, stretched.
enum class Quality { Low, Medium, High };

/// The climate, light and weather of a whole surface level.
struct Conditions {
    land::Climate climate;
    land::Light light;
    pack::Weather weather;

    static Conditions of(Length sea_level, const pack::SurfaceLook& look, const pack::Weather& weather);

    /// The way that the air moves, in metres a second.
    glm::vec2 wind() const;
};

/// One drawing of the scene: the picture itself, or one of the two that its water shows.
struct Pass {
    enum class Kind { Picture, Reflection, Refraction };

    View view;
    const Conditions& conditions;
    Quality quality = Quality::Low;
    double time_s = 0;
    Kind kind = Kind::Picture;

    /// Negative for an eye above the sea.
    float sea_from_eye_m() const { return static_cast<float>(conditions.climate.sea_level_m - view.eye_m.z); }
    /// The water's two pictures are blurred by ripples, so they are never drawn finely.
    bool is_fine() const { return quality == Quality::High && kind == Kind::Picture; }
};

} // namespace orrery::gl
