#include "formats/platform/paths.h"

namespace orrery {

std::string to_text(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace orrery
