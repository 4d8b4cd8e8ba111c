#pragma once

#include "formats/io/files.h"
#include "formats/platform/program_file.h"

namespace orrery {

std::optional<SystemNeeds> read_system_needs(ByteView program, const Reporter& report);

/// Follows Debian's rule for naming a library's package.
std::string debian_package_of(std::string_view library);

} // namespace orrery
