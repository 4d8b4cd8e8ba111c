#pragma once

#include "formats/elevation/heightmap.h"
#include "tests/support/testing.h"

namespace orrery::test {

/// Runs one of GDAL's programs, and throws if it fails. `options` are parted at spaces, but not within quotes.
std::string run_gdal(const std::string& program, const std::vector<std::string>& files, const QString& options,
                     std::string_view input = "");

/// With its side files. It throws at any problem, unless it is given a list for them.
Heightmap read_heightmap(const fs::path& path, const HeightmapSettings& settings = {}, Problems* noted = nullptr);

} // namespace orrery::test
