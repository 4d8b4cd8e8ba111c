#pragma once

#include "formats/base/bytes.h"

#include <string>

/// Reads the headers of the programs and libraries that are installed with Orrery. binutils is not used, since a
/// machine that only bakes need not have it, and starting `readelf` would slow every idle bake.
namespace orrery {

/// The linker's hash of a program or a library, as raw bytes. Empty if it has none.
std::string build_id_of_program(ByteView file);

/// The same, from one of its note segments.
std::string build_id_in_notes(ByteView notes);

/// The oldest glibc that a program or a library can run with, such as `2.34`. Empty for any other file.
std::string glibc_needed_by(ByteView file);

} // namespace orrery
