#pragma once

#include "editor/document/search.h"

namespace orrery::editor {

/// Changes the values that `query` found, as one step of the project's history. If the query names a field, `text`
/// is each hit's new value, and an empty one gives the default. Otherwise it takes the place of the query's text.
///
/// Changes nothing, and names the hit, if a value would be invalid or would give its file a new error.
bool replace_hits(ProjectSearch& search, const Query& query, std::span<const FileHits> files,
                  const std::string& text, Diagnostics& problems);

} // namespace orrery::editor
