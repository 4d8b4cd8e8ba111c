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

/// Reads a file that a setting names by its path in the project. `what` starts a message, as in "the licence file".
std::optional<Bytes> read_file_in_project(const std::string& written, std::string_view what, StepInputs& inputs,
                                          const Reporter& report);

/// A setting that is reported is left at its default.
DiscSettings read_disc_settings(StepInputs& inputs, Diagnostics& problems);

} // namespace orrery
