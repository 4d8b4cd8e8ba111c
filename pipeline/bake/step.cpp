#include "pipeline/bake/step.h"

#include "pipeline/bake/content_hash.h"

namespace orrery {

std::string_view name_of(Target target) {
    return target == Target::Desktop ? "desktop" : "psx";
}

std::optional<Bytes> StepInputs::read(const std::string& path, Diagnostics& problems) {
    std::optional<Bytes> bytes = files_.read(path, problems);
    std::string hash = bytes ? content_hash(*bytes) : "";
    const std::lock_guard lock(mutex_);
    hashes_[path] = std::move(hash);
    return bytes;
}

void StepResult::add(Target target, std::string_view path, Bytes bytes) {
    outputs.push_back({fmt::format("{}/{}", name_of(target), path), std::move(bytes)});
}

std::string settings_text(const PathsById& paths) {
    std::string text;
    for (const auto& [id, path] : paths) {
        text += path + '\0';
    }
    return text;
}

} // namespace orrery
