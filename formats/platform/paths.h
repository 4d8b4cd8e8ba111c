#pragma once

#include <filesystem>
#include <string>

namespace orrery {

namespace fs = std::filesystem;

/// A path as UTF-8 with forward slashes, on every system.
std::string to_text(const fs::path& path);

} // namespace orrery
