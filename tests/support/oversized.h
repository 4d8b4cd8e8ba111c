#pragma once

#include "formats/io/files.h"

#include <functional>

namespace orrery::test {

/// A file that is past a limit, or whose header lies about its size.
struct Oversized {
    std::string path; ///< Relative to the project.
    std::function<std::string()> start;
    std::string refusal;      ///< A part of the error.
    std::uintmax_t bytes = 0; ///< If set, zeros that take no room on the disk follow the start, up to this length.

    /// Makes a project that holds only this file, and uses it in a bake for psx.
    void write_project(const fs::path& folder) const;
};

std::vector<Oversized> oversized_files();

} // namespace orrery::test
