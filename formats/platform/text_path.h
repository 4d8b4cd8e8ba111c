#pragma once

#include "formats/platform/paths.h"

namespace orrery {

/// The path that UTF-8 text names. On Windows, a path that is made from a plain string reads it in another
/// encoding.
inline fs::path to_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace orrery
