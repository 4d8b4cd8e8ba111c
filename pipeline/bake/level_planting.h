#pragma once

#include "pipeline/bake/level_job.h"

namespace orrery {

/// The form and the colour of a model that is scattered. Nothing if it cannot be read, which its own step reports.
std::optional<land::Specimen> load_specimen(const std::string& model_id, StepInputs& inputs);

/// The level's scatters, on the finished ground of `surface_data`.
land::Planting plant_level(const LevelJob& job, const SurfaceData& surface_data, StepInputs& inputs,
                           Diagnostics& problems);

} // namespace orrery
