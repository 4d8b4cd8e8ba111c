#pragma once

#include "formats/media/model.h"
#include "pipeline/assets/model/native_model.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// A model of `models/`, turned as its asset rule says. Nothing, and no report, if there is no such id.
std::optional<Model> load_model(const std::string& id, StepInputs& inputs, Diagnostics& problems);

/// A TMD or an RSD, as it is.
std::optional<NativeModel> load_native_model(const std::string& path, StepInputs& inputs, Diagnostics& problems);

/// Writes a `pack::model_file`. A model that is too detailed for the game is simplified.
Bytes pack_model(const Model& model);

} // namespace orrery
