#pragma once

#include "formats/io/files.h"
#include "pipeline/assets/model/tmd_textures.h"

#include <functional>

namespace orrery {

/// A model in one of the console's own formats, TMD and RSD, with the TIMs that it uses.
struct NativeModel {
    psx::Tmd tmd;
    std::vector<psx::Tim> tims;
    TextureBindings bindings;
    std::optional<double> units_per_metre; ///< Nothing for a TMD, whose units are whatever its game takes them for.
    std::vector<std::string> tim_names;    ///< One for each of `tims`.
    std::vector<std::string> text_names;   ///< An RSD's PLY and MAT.
};

/// The files in a model's folder.
struct ModelNeighbours {
    std::vector<std::string> names;
    std::function<std::optional<Bytes>(const std::string& name)> read;

    static ModelNeighbours on_disk(const fs::path& model);
};

bool is_native_model_path(const fs::path& path);

/// A TMD takes the TIMs that lie where it points. Many models use the same place in VRAM, so those that are named
/// after it come first. A unit of an RSD is a metre.
std::optional<NativeModel> read_native_model(const fs::path& path, ByteView file, const ModelNeighbours& neighbours,
                                             const Reporter& report);

} // namespace orrery
