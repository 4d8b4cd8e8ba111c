#pragma once

#include "formats/source/field.h"
#include "formats/source/yaml_patch.h"

namespace orrery {

/// Changes `map`, which reads as `before`, so that it reads as `after`. Only the values that differ are written,
/// however deep they lie, so comments and unknown keys stay.
void patch_record(YamlPatch& patch, const YamlNode& map, const Record& before, const Record& after);

} // namespace orrery
