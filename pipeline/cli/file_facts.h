#pragma once

#include "formats/elevation/heightmap.h"
#include "formats/io/files.h"
#include "formats/io/json.h"
#include "formats/psx/tim.h"

namespace orrery::cli {

struct FileFacts {
    std::string summary;
    Json json; ///< Always has `type`.
};

FileFacts facts_of(const psx::Tim& tim);

// Each gives nothing, and reports nothing, for an extension that it does not handle.
std::optional<FileFacts> sound_facts(const fs::path& path, ByteView file, const Reporter& report);
std::optional<FileFacts> model_facts(const fs::path& path, const Reporter& report);

/// Goes by the file's extension.
std::optional<FileFacts> facts_of_file(const fs::path& path, const HeightmapSettings& settings,
                                       const Reporter& report);

} // namespace orrery::cli
