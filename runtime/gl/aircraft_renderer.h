#pragma once

#include "runtime/gl/objects.h"
#include "runtime/gl/view.h"

namespace orrery::gl {

/// The built-in aircraft, a flat-shaded delta.
class AircraftRenderer {
public:
    AircraftRenderer();

    void draw(const View& view, const sim::Craft& craft) const;

private:
    Program program_;
    Triangles triangles_{3, 3, 3};
    std::size_t vertex_count_ = 0;
};

} // namespace orrery::gl
