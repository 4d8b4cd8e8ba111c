#pragma once

#include "runtime/gl/objects.h"
#include "runtime/gl/view.h"

namespace orrery::gl {

/// The sky, the sea and the haze, which all that is drawn over a surface shares.
class Atmosphere {
public:
    Atmosphere();

    /// GLSL for a fragment shader: `hazed(colour, offset)`, `sea_colour(offset)` and `grain(offset, metres)`,
    /// where `offset` is from the eye. It uses texture unit 0.
    static std::string_view shader_functions();

    /// Gives a program that uses those functions what they need.
    void prepare(const Program& program, const View& view, float time_s) const;

    /// Fills whatever nothing else has covered with sky and open sea.
    void draw_backdrop(const View& view, Length sea_level, float time_s) const;

private:
    Texture grain_;
    Program backdrop_;
    Triangles screen_{2};
};

} // namespace orrery::gl
