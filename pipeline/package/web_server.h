#pragma once

#include "formats/io/files.h"

#include <functional>

namespace orrery {

/// Serves a folder on the loopback address until the process ends. Port 0 takes any that is free. `on_ready` is
/// given the page's address. Returns false if the port cannot be had.
bool serve_folder(const fs::path& folder, int port, const std::function<void(const std::string& url)>& on_ready);

} // namespace orrery
