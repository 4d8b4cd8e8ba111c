#pragma once

// OpenGL's functions: ES 3.0 in a browser, and 3.3 elsewhere. Only .cpp files include this, as it clashes with Qt.
#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#elif defined(_WIN32)
#include <glad/gl.h>
#else
#include <epoxy/gl.h>
#endif
