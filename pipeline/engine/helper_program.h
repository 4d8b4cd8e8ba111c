#pragma once

#include "formats/io/buffer.h"

#include <chrono>
#include <map>

namespace orrery {

struct HelperRequest {
    std::string name;                   ///< A program in the same folder as this one.
    std::vector<std::string> arguments; ///< UTF-8.
    /// The helper's whole environment, except that the library search path is passed on.
    std::map<std::string, std::string> environment;
    std::chrono::milliseconds time;
};

enum class HelperEnd { Succeeded, Failed, TimedOut, NotStarted };

struct HelperResult {
    HelperEnd end = HelperEnd::Failed;
    Bytes output; ///< Standard output, as far as the helper got.
    std::string start_error;
};

/// Runs a helper program, drops its standard error, and kills it when its time is up. No event loop is needed, and
/// any number of threads may call this at once.
HelperResult run_helper(const HelperRequest& request);

} // namespace orrery
