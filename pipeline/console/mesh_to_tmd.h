#pragma once

#include "formats/media/mesh.h"
#include "formats/psx/tmd.h"

namespace orrery {

/// A mesh's point p is at (p - origin) * units_per_metre in the TMD, with y and z negated.
struct TmdFrame {
    glm::dvec3 origin_m{};
    double units_per_metre = 1;
};

/// Centres the mesh in x and z, keeps y = 0 where it is, and takes the largest scale that fits an int16.
TmdFrame fitted_frame(const Mesh& mesh);

/// Gouraud triangles with a colour at each corner. Unlit ones show those colours as they are. It is one object,
/// unless that would need more vertices than an index can name. The frame's scale is at most the fitted one.
psx::Tmd mesh_to_tmd(const Mesh& mesh, const TmdFrame& frame, bool is_lit);

} // namespace orrery
