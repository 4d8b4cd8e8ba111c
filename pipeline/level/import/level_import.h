#pragma once

#include "pipeline/assets/drawing/drawing.h"
#include "pipeline/project/project.h"

namespace orrery {

struct ImportedLevel {
    std::string name; ///< Empty unless the file names its levels.
    std::string text;
    std::size_t object_count = 0;
    Pair size;
    Pair shift; ///< How far everything was moved, so that a map with no edges starts at 0, 0.
    std::vector<drawing::Omission> left_out;
};

/// Makes an orbit level of each level of a Tiled map, an LDtk project or an SVG drawing, with the project's types.
/// Gives all of them, with no error in any, or else none.
std::vector<ImportedLevel> import_levels(const fs::path& source, const Project& project, const Reporter& report);

/// The same for a file that is in memory. `read` gives the files that it names.
std::vector<ImportedLevel> import_levels(ByteView file, const fs::path& source, const drawing::FileReader& read,
                                         const Project& project, const Reporter& report);

/// A line for each reason why something was left out, and one for any shift.
std::vector<std::string> describe_import(const ImportedLevel& level);

/// Whether a file is an imported level that nobody has changed since.
bool is_untouched_import(ByteView file);

} // namespace orrery
