#pragma once

#include "formats/io/files.h"
#include "formats/media/model.h"

#include <glm/glm.hpp>

#include <chrono>
#include <map>

namespace orrery {

/// The helper program that reads models, as a damaged one may crash its reader.
inline constexpr std::string_view importer_name = "orrery-import";

/// Whether a file in a project's models folder is a model, and not a file that goes with one. The extension is in
/// lower case, with its dot.
bool is_model_extension(std::string_view extension);

struct ImportLimits {
    std::chrono::milliseconds time{30'000};
    std::chrono::milliseconds time_per_mebibyte{1'000}; ///< Extra time, by the size of the model's file.
    std::size_t memory_bytes = 4'096 * limits::mebibyte;
};

struct ImportedModel {
    std::optional<Model> model;
    /// Every other file that was opened or looked for, even if it is missing. Absolute and sorted.
    std::vector<fs::path> files_tried;
    /// The `content_hash` of the bytes used, for the model and each of `files_tried`. The hash is empty for a file
    /// that was absent or unreadable.
    std::map<fs::path, std::string> hashes;
};

/// Reads the model in the program `orrery-import`, so that a crash or a hang is only an error. With a root, nothing
/// outside that folder is read. With none, it also takes a TMD or an RSD. Any thread may call it.
ImportedModel import_model(const fs::path& file, const std::optional<fs::path>& root, const Reporter& report,
                           const ImportLimits& limits = {});

} // namespace orrery
