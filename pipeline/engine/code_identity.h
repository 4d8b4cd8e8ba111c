#pragma once

#include "formats/io/files.h"

/// Texts that change whenever a program or a library is replaced by another build of it.
namespace orrery {

/// Identifies the libraries with these sonames, and all that they need, as this process loaded them. A file that
/// has been upgraded since does not count.
std::string identity_of_loaded_libraries(std::vector<std::string> sonames);

/// Identifies one of Orrery's helper programs, and the libraries that it would load if it were started now.
std::string identity_of_helper(std::string_view name);

} // namespace orrery
