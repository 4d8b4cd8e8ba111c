#pragma once

#include "formats/media/model.h"
#include "pipeline/assets/model/native_model.h"

namespace orrery {

/// A textured polygon with no TIM is grey. Lines and sprites are left out. With no scale, a unit is a metre.
std::optional<Model> tmd_to_model(const NativeModel& native, const Reporter& report);

} // namespace orrery
