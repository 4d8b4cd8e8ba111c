#pragma once

#include "pipeline/model/importer/model_builder.h"

namespace orrery::importer {

/// Picks the reader. It changes the current folder to the model's.
std::optional<Model> read_model(ModelFolder& folder, const Reporter& report);

// These throw `Refusal`.
void read_with_tinygltf(ByteView file, ModelFolder& folder, ModelBuilder& builder);
void read_with_assimp(ModelFolder& folder, ModelBuilder& builder);

} // namespace orrery::importer
