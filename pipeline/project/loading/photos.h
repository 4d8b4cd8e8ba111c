#pragma once

#include "formats/elevation/photo.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// A file in `photos/`, as `drape_photo` gives it. Null, and no report, if there is no such id.
std::shared_ptr<const Image> load_photo(const std::string& id, const DrapedArea& area, StepInputs& inputs,
                                        Diagnostics& problems);

} // namespace orrery
