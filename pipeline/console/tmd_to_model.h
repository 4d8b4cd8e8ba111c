#pragma once

#include "formats/io/files.h"
#include "formats/media/model.h"
#include "formats/psx/tim.h"
#include "formats/psx/tmd.h"

#include <glm/glm.hpp>

namespace orrery {

/// A textured polygon takes the first TIM that lies where its TSB, UVs and CBA point, and is grey if none does.
/// Lines and sprites are left out. The TMD's indices must be valid.
std::optional<Model> tmd_to_model(const psx::Tmd& tmd, std::span<const psx::Tim> tims, double units_per_metre,
                                  const Reporter& report);

/// The TIMs in a TMD's folder. Many models use the same place in VRAM, so those that are named after it come first.
std::vector<psx::Tim> tims_beside(const fs::path& tmd_path);

} // namespace orrery
