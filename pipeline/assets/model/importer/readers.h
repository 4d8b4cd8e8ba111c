#pragma once

#include "pipeline/assets/model/importer/model_builder.h"

namespace orrery::importer {

/// Picks the reader and runs it. Changes the current folder to the model's.
std::optional<Model> read_model(ModelFolder& folder, const Reporter& report);

// These throw `Refusal`.
void read_gltf(ByteView bytes, ModelBuilder& builder);
void read_fbx(ByteView file, ModelBuilder& builder);
void read_obj(ByteView file, ModelBuilder& builder);
void read_3mf(ByteView file, ModelBuilder& builder);
void read_with_assimp(ByteView file, ModelBuilder& builder);

} // namespace orrery::importer
