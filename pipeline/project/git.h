#pragma once

#include "formats/io/files.h"
#include "formats/merge/merge.h"

namespace orrery {

/// Git's own three-way merge, of text in any encoding. Nothing if git is missing, or takes the text for binary.
std::optional<Merged> merge_lines_with_git(std::string_view base, std::string_view ours, std::string_view theirs);

/// The text of a `.gitattributes` file, with Orrery's merge driver named for its own files and no others.
std::string with_merge_attributes(std::string_view attributes);

/// Has the clone that holds `folder` merge with `program`, which is a command for the shell.
bool set_merge_driver(const fs::path& folder, const std::string& program, const Reporter& report);

} // namespace orrery
