#pragma once

namespace orrery::cli {

/// Returns 0 for success, 1 for a problem in the input, and 2 for a wrong call.
int run_command_line(int argc, const char* const* argv);

} // namespace orrery::cli
