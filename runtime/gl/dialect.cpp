#include "runtime/gl/dialect.h"

#include "runtime/gl/api.h"

namespace orrery::gl {

bool load_functions([[maybe_unused]] FunctionFinder find) {
#ifdef _WIN32
    const auto find_for_glad = [](void* finder, const char* name) {
        return reinterpret_cast<GLADapiproc>((*static_cast<FunctionFinder*>(finder))(name));
    };
    return gladLoadGLUserPtr(find_for_glad, &find) >= GLAD_MAKE_VERSION(3, 3);
#else
    return true; // Each function is found when it is first called.
#endif
}

#ifdef __EMSCRIPTEN__

// ES has no clip planes, so its fragment shaders discard what is clipped.
std::string_view vertex_shader_head() {
    return R"(#version 300 es
precision highp sampler2D;
out float clip_distance;
#define CLIP_BELOW_ZERO(distance) clip_distance = (distance)
)";
}

std::string_view fragment_shader_head() {
    return R"(#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
in float clip_distance;
#define DISCARD_CLIPPED() if (clip_distance < 0.0) discard
)";
}

void enable_clipping(bool /*is_on*/) {}

void set_depth_range(float nearest, float furthest) {
    glDepthRangef(nearest, furthest);
}

#else

std::string_view vertex_shader_head() {
    return "#version 330 core\n#define CLIP_BELOW_ZERO(distance) gl_ClipDistance[0] = (distance)\n";
}

std::string_view fragment_shader_head() {
    return "#version 330 core\n#define DISCARD_CLIPPED()\n";
}

void enable_clipping(bool is_on) {
    (is_on ? glEnable : glDisable)(GL_CLIP_DISTANCE0);
}

void set_depth_range(float nearest, float furthest) {
    glDepthRange(nearest, furthest);
}

#endif

} // namespace orrery::gl
