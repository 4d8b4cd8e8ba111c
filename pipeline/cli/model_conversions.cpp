#include "pipeline/cli/conversions.h"
#include "pipeline/cli/file_facts.h"

namespace orrery::cli {

std::optional<Conversion> find_model_conversion(const std::string&, const std::string&) {
    return std::nullopt;
}

std::optional<FileFacts> model_facts(const fs::path&, const Reporter&) {
    return std::nullopt;
}

} // namespace orrery::cli
