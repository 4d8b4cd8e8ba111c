#pragma once

#include "formats/io/files.h"

namespace orrery {

// The helpers, which read what may crash its reader.
inline constexpr std::string_view importer_name = "orrery-import";
inline constexpr std::string_view font_reader_name = "orrery-font";

/// Orrery's programs are built and installed side by side, so each finds the others beside itself.
inline fs::path sibling_program(std::string_view name) {
    return fs::read_symlink("/proc/self/exe").parent_path() / name;
}

} // namespace orrery
