#pragma once

#include "pipeline/model/importer/model_folder.h"

#include <assimp/DefaultIOSystem.h>

#include <map>

namespace orrery::importer {

/// Lets Assimp read only what a `ModelFolder` finds, and write nothing.
class AssimpFiles : public Assimp::DefaultIOSystem {
public:
    explicit AssimpFiles(ModelFolder& folder) : folder_(&folder) {}

    bool Exists(const char* name) const override { return find(name).has_value(); }
    Assimp::IOStream* Open(const char* name, const char* mode) override;

    /// The first material library that was asked for, unless one was found.
    std::string missing_library() const { return has_library_ ? "" : first_library_; }

    /// The name of an OBJ or MTL that was not opened for that reason, if any.
    const std::string& utf16_file() const { return utf16_file_; }

private:
    Assimp::IOStream* open_wavefront_text(const fs::path& path);
    std::optional<fs::path> find(const std::string& name) const;

    ModelFolder* folder_;
    std::map<fs::path, Bytes> marked_files_; ///< Those with a byte order mark, which Assimp reads from memory.
    std::string utf16_file_;
    mutable std::string first_library_;
    mutable bool has_library_ = false;
};

} // namespace orrery::importer
