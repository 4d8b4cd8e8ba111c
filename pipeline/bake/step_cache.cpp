#include "pipeline/bake/step_cache.h"

#include "formats/io/json.h"
#include "pipeline/bake/content_hash.h"

namespace orrery {

/// A hash of the pipeline's source, which the build writes.
extern const char* const build_id;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, line, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnostic, file, position, severity, message, object)

namespace {

std::string cache_key(const Step& step) {
    return content_hash(to_bytes(fmt::format("{}\n{}\n{}", build_id, step.name, step.settings)));
}

bool are_inputs_unchanged(const Json& hashes, const ProjectFiles& files) {
    Diagnostics ignored;
    return std::all_of(hashes.items().begin(), hashes.items().end(), [&](const auto& input) {
        const std::optional<Bytes> bytes = files.read(input.key(), ignored);
        return bytes && input.value() == content_hash(*bytes);
    });
}

} // namespace

// An entry is the hash of the rest of it, the length of its index, the index as CBOR, and then the outputs' bytes.

fs::path StepCache::entry_path(const Step& step) const {
    return folder_ / (content_hash(to_bytes(step.name)) + ".step");
}

std::optional<StepResult> StepCache::find(const Step& step, const ProjectFiles& files) const {
    Diagnostics ignored;
    const std::optional<Bytes> entry = read_file(entry_path(step), Reporter(ignored, ""));
    if (!entry || entry->size() < content_hash_digits + 4) {
        return std::nullopt;
    }
    ByteView rest = ByteView(*entry).subspan(content_hash_digits);
    if (!as_text(*entry).starts_with(content_hash(rest)) || !fits(rest, 4, read_u32(rest, 0))) {
        return std::nullopt;
    }
    const ByteView index_bytes = rest.subspan(4, read_u32(rest, 0));
    const Json index =
        Json::from_cbor(index_bytes.begin(), index_bytes.end(), /*strict=*/true, /*allow_exceptions=*/false);
    if (!index.is_object() || index.value("key", "") != cache_key(step) ||
        !are_inputs_unchanged(index.at("inputs"), files)) {
        return std::nullopt;
    }
    rest = rest.subspan(4 + index_bytes.size());
    StepResult result{.problems = index.at("problems").get<Diagnostics>()};
    for (const Json& output : index.at("outputs")) {
        const ByteView bytes = rest.first(std::min(rest.size(), output.at("bytes").get<std::size_t>()));
        result.outputs.push_back({output.at("path"), {bytes.begin(), bytes.end()}});
        rest = rest.subspan(bytes.size());
    }
    return result;
}

void StepCache::keep(const Step& step, const StepInputs& inputs, const StepResult& result) const {
    Json index{{"key", cache_key(step)},
               {"inputs", inputs.hashes()},
               {"problems", result.problems},
               {"outputs", Json::array()}};
    for (const Output& output : result.outputs) {
        index["outputs"].push_back({{"path", output.path}, {"bytes", output.bytes.size()}});
    }
    const Bytes index_bytes = Json::to_cbor(index);
    Bytes entry(content_hash_digits);
    append_u32(entry, index_bytes.size());
    append(entry, index_bytes);
    for (const Output& output : result.outputs) {
        append(entry, output.bytes);
    }
    std::ranges::copy(content_hash(ByteView(entry).subspan(content_hash_digits)), entry.begin());
    Diagnostics ignored;
    write_file(entry_path(step), entry, Reporter(ignored, ""), Durability::Cached);
}

} // namespace orrery
