#pragma once

#include "formats/elevation/heightmap.h"
#include "tests/support/testing.h"

namespace orrery::test {

/// Runs one of GDAL's programs, and throws if it fails. `options` are parted at spaces, but not within quotes.
std::string run_gdal(const std::string& program, const std::vector<std::string>& files, const QString& options,
                     std::string_view input = "");

/// Reads a heightmap with its side files. Throws at any problem, unless `noted` is given to collect them.
Heightmap read_heightmap(const fs::path& path, const HeightmapSettings& settings = {}, Problems* noted = nullptr);

} // namespace orrery::test
