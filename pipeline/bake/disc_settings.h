#pragma once

#include "pipeline/project/sources.h"

namespace orrery {

/// What `psx` in the project's settings says of the disc, with the defaults filled in.
struct DiscSettings {
    std::string boot_file;
    std::string label;
    Bytes system_area; ///< Empty with no licence file.
    bool is_pal = false;
    std::array<char, 12> product_code{}; ///< Starts the name of the game's save. Zeros with no `serial`.
};

/// A setting that is reported is left at its default.
DiscSettings read_disc_settings(StepInputs& inputs, Diagnostics& problems);

} // namespace orrery
