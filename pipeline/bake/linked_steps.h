#pragma once

/// What the build found out from `orrery-steps`. See cmake/WriteBuildId.cmake.
namespace orrery {

extern const char* const steps_code_hash;

/// The sonames of the libraries that `orrery-steps` needs, with spaces between them.
extern const char* const steps_library_names;

} // namespace orrery
