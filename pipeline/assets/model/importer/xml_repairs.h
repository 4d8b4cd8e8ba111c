#pragma once

#include "formats/io/buffer.h"

#include <optional>

namespace orrery::importer {

/// Rewrites a Collada or X3D file so that Assimp reads it correctly. Nothing for any other format.
std::optional<Bytes> repaired_xml_model(ByteView file);

/// Whether the program that wrote a Collada file binds a skin to the mesh where its node puts it. The specification
/// says that the node has no effect.
bool binds_through_nodes(std::string_view tool);

} // namespace orrery::importer
