#pragma once

#include "pipeline/assets/drawing/documents.h"

namespace orrery::drawing {

/// A map, a tileset or a template of Tiled's XML, laid out as Tiled's JSON is. Numbers and flags stay text.
Json tiled_json_of(pugi::xml_node element, int depth = 0);

/// Reads a tileset or a template in either format.
Json read_tiled_file(const fs::path& path, std::string_view noun, Reading& reading);

} // namespace orrery::drawing
