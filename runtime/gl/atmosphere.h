#pragma once

#include "runtime/gl/objects.h"
#include "runtime/gl/pass.h"

#include <optional>

namespace orrery::gl {

/// A program for things in the open air. Both of its stages can use the light, the haze and the noise that
/// atmosphere.cpp declares. The program is compiled when first needed, with `FINE` defined for a fine pass.
class OutdoorShader {
public:
    OutdoorShader(std::string_view vertex_source, std::string_view fragment_source, std::string_view defines = "")
        : vertex_source_(vertex_source), fragment_source_(fragment_source), defines_(defines) {}

    const Program& for_pass(const Pass& pass) const;

private:
    std::string_view vertex_source_;
    std::string_view fragment_source_;
    std::string_view defines_;
    mutable std::array<std::optional<Program>, 2> programs_;
};

/// What the sky, the sea and the ground share.
class Atmosphere {
public:
    Atmosphere();

    /// Puts the shader's program in use, with the shared uniforms set. Uses texture unit 0.
    const Program& use(const OutdoorShader& shader, const Pass& pass) const;

    /// Rings around the eye out to the horizon, as a vec2 at location 0: the place on a level plane one metre above
    /// or below the eye.
    void draw_rings() const;
    /// The same at the furthest depth, so only where no solid has been drawn.
    void draw_rings_behind_all() const;

    /// Where a layer of cloud is drawn.
    static float cloud_from_eye_m(const pack::Clouds& layer, const Pass& pass);
    /// The layer that covers the most.
    static const pack::Clouds& main_clouds(const pack::Sky& sky);

private:
    Texture noise_;
    Triangles rings_{2};
    std::size_t ring_indices_ = 0;
};

} // namespace orrery::gl
