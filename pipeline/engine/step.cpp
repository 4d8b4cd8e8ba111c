#include "pipeline/engine/step.h"

#include "formats/io/hash/content_hash.h"

namespace orrery {

Output LargeOutput::read() const {
    return {path, read_generated_file(file->path())};
}

void to_json(Json& json, const Facts& facts) {
    json = Json::binary(facts.cbor);
}

void from_json(const Json& json, Facts& facts) {
    facts.cbor = json.get_binary();
}

Diagnostic write_failure(const fs::filesystem_error& error) {
    const std::string reason =
        error.code() == std::errc::file_exists
            ? "this file is in the way, and manifest.json does not list it as an output; move it"
            : error.code().message();
    return {.file = to_text(error.path1()),
            .severity = Severity::Error,
            .message = "cannot write the output: " + reason};
}

std::string settings_from(std::span<const Facts> facts) {
    std::string hashes;
    for (const Facts& part : facts) {
        hashes += content_hash(part.cbor);
    }
    return content_hash(to_bytes(hashes));
}

} // namespace orrery
