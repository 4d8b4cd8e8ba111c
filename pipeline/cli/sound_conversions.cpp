#include "pipeline/cli/conversions.h"
#include "pipeline/cli/file_facts.h"

namespace orrery::cli {

std::optional<Conversion> find_sound_conversion(const std::string&, const std::string&) {
    return std::nullopt;
}

std::optional<FileFacts> sound_facts(const fs::path&, ByteView, const Reporter&) {
    return std::nullopt;
}

} // namespace orrery::cli
