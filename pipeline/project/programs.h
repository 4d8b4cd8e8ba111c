#pragma once

#include "formats/io/files.h"

namespace orrery {

/// Orrery's programs are built and installed side by side, so each finds the others beside itself.
inline fs::path sibling_program(std::string_view name) {
    return fs::read_symlink("/proc/self/exe").parent_path() / name;
}

} // namespace orrery
