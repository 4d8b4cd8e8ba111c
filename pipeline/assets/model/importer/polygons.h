#pragma once

#include "pipeline/assets/model/importer/source_mesh.h"

namespace orrery::importer {

/// Adds the corners as vertices, in their order, and two triangles fewer. The polygon may be concave, and may touch
/// itself, as one with a hole does.
void add_polygon(SourceMesh& mesh, std::span<const Corner> corners);

} // namespace orrery::importer
