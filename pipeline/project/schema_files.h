#pragma once

#include "formats/io/files.h"
#include "formats/source/schema.h"

namespace orrery {

/// A project keeps its own copy of the JSON Schemas. They then hold its own types, and every clone has them at the
/// same relative path, wherever Orrery is installed.
inline constexpr std::string_view schemas_folder = "schemas";

/// Replaces `project.schema.json` and `level.schema.json` in `folder`.
bool write_schemas(const fs::path& folder, const Schema& schema, Diagnostics& problems);

/// Writes whichever are missing of a project's schemas and `.vscode/settings.json`, which maps its files to them.
bool set_up_text_editors(const fs::path& project, const Schema& schema, Diagnostics& problems);

} // namespace orrery
