#pragma once

#include "formats/io/files.h"

namespace orrery {

/// What a program asks of the system that runs it.
struct SystemNeeds {
    std::vector<std::string> libraries; ///< By the names that the loader looks for, such as `libfmt.so.9`.
    std::string glibc;                  ///< The oldest version that will do, such as `2.34`.
};

/// From the dynamic section of a 64-bit ELF file.
std::optional<SystemNeeds> read_system_needs(ByteView program, const Reporter& report);

/// By Debian's rule for naming a library's package.
std::string debian_package_of(std::string_view library);

} // namespace orrery
