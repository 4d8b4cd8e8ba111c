#pragma once

#include "pipeline/assets/model/importer/model_folder.h"

#include <assimp/IOSystem.hpp>
#include <assimp/MemoryIOWrapper.h>

namespace orrery::importer {

/// Lets Assimp read only what a `ModelFolder` has read, and write nothing.
class AssimpFiles : public Assimp::IOSystem {
public:
    /// `model` stands in for the model's own file.
    AssimpFiles(ModelFolder& folder, ByteView model) : folder_(&folder), model_(model) {}

    bool Exists(const char* name) const override { return folder_->find(name) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* mode) override {
        const ModelFile* const file = mode[0] == 'r' ? folder_->find(name) : nullptr;
        if (file == nullptr || !file->bytes) {
            return nullptr;
        }
        const ByteView bytes = file == folder_->find(folder_->model().filename()) ? model_ : *file->bytes;
        return new Assimp::MemoryIOStream(bytes.data(), bytes.size());
    }

private:
    ModelFolder* folder_;
    ByteView model_;
};

} // namespace orrery::importer
