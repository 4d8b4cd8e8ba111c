#pragma once

#include "formats/io/buffer.h"

#include <chrono>
#include <system_error>

namespace orrery {

struct ChildRequest {
    std::vector<std::string> arguments; ///< The first is the program's path.
    std::vector<std::string> environment;
    std::chrono::milliseconds time;
    ByteView input;
};

enum class ChildEnd { Succeeded, Failed, TimedOut, NotStarted };

struct ChildResult {
    ChildEnd end = ChildEnd::Failed;
    Bytes output; ///< As far as it got.
    std::error_code start_error;
};

/// `variables`, and the only one of this process's own that a helper needs: where to find libraries.
std::vector<std::string> helper_environment(std::vector<std::string> variables = {});

/// Runs a program, drops its standard error, and kills it when its time is up. It needs no event
/// loop, and any number of threads may call it at once.
ChildResult run_child(const ChildRequest& request);

} // namespace orrery
