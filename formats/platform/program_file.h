#pragma once

#include "formats/base/bytes.h"

#include <optional>
#include <string>
#include <vector>

/// Reads the headers of the programs and libraries that are installed with Orrery. binutils is not used, since a
/// machine that only bakes need not have it, and starting `readelf` would slow every idle bake.
namespace orrery {

/// The linker's hash of a program or a library, as raw bytes. Empty if it has none.
std::string build_id_of_program(ByteView file);

/// The same, from one of its note segments.
std::string build_id_in_notes(ByteView notes);

/// What a program asks of the system that runs it.
struct SystemNeeds {
    std::vector<std::string> libraries; ///< By the names that the loader looks for, such as `libfmt.so.9`.
    std::string glibc;                  ///< The oldest version that will do, such as `2.34`.
};

/// Nothing if the program is damaged.
std::optional<SystemNeeds> needs_of_program(ByteView file);

} // namespace orrery
