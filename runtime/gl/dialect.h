#pragma once

#include <string_view>

/// All that differs between OpenGL 3.3 and ES 3.0.
namespace orrery::gl {

/// Finds one of the current context's functions by its name.
using FunctionFinder = void* (*)(const char* name);

/// A host calls this once it has a context. Returns false if the driver lacks OpenGL 3.3.
bool load_functions(FunctionFinder find);

/// What a shader's source follows. A vertex shader calls `CLIP_BELOW_ZERO(distance)`, and its fragment shader
/// calls `DISCARD_CLIPPED()` once it has taken its derivatives.
std::string_view vertex_shader_head();
std::string_view fragment_shader_head();

/// Turn it on only for shaders that clip.
void enable_clipping(bool is_on);

void set_depth_range(float nearest, float furthest);

} // namespace orrery::gl
