#include "pipeline/bake/step.h"

#include "pipeline/project/content_hash.h"

namespace orrery {

std::string_view name_of(Target target) {
    return target == Target::Desktop ? "desktop" : "psx";
}

void StepResult::add(Target target, std::string_view path, Bytes bytes) {
    outputs.push_back({fmt::format("{}/{}", name_of(target), path), std::move(bytes)});
}

std::string settings_from(std::span<const Facts> facts) {
    std::string hashes;
    for (const Facts& part : facts) {
        hashes += content_hash(part.cbor);
    }
    return content_hash(to_bytes(hashes));
}

} // namespace orrery
