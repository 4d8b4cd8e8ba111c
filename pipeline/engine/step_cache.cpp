#include "pipeline/engine/step_cache.h"

#include "formats/io/hash/content_hash.h"

#include <fmt/ranges.h>

namespace orrery {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, line, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnostic, file, position, severity, message, object, cause, unknown_noun,
                                   unknown_id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Question, kind, subject, id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CachedOutput, path, hash)

namespace {

std::string result_name(std::string key, const Answers& answers) {
    for (const auto& [question, answer] : answers) {
        fmt::format_to(std::back_inserter(key), "\n{}\t{}\t{}\t{}", question.kind, question.subject, question.id,
                       answer);
    }
    return content_hash(to_bytes(key)) + ".result";
}

} // namespace

std::string StepCache::step_key(const BoundStep& step, const std::string& source_hash) const {
    return content_hash(
        Json::to_cbor(Json::array({build_id_, step.name, step.source, source_hash, step.settings})));
}

/// With the build in its name, a record is never read by code that lays it out otherwise.
std::string StepCache::last_name(const BoundStep& step) const {
    return content_hash(to_bytes(build_id_ + step.name)) + ".last";
}

std::optional<CachedResult> StepCache::find(const BoundStep& step, const InputSource& inputs) const {
    const std::string key =
        step_key(step, step.source.empty() ? "" : inputs.answer({Question::file_kind, step.source}));
    const std::optional<Bytes> asks = folder_.read(key + ".asks");
    if (!asks) {
        return std::nullopt;
    }
    Answers answers;
    for (const Question& question : Json::from_cbor(*asks).get<std::vector<Question>>()) {
        answers[question] = inputs.answer(question);
    }
    std::optional<Bytes> entry = folder_.read(result_name(key, answers));
    if (!entry) {
        return std::nullopt;
    }
    // The facts follow the index, whose length comes first.
    const ByteView index_bytes = ByteView(*entry).subspan(4, read_u32(*entry, 0));
    const Json index = Json::from_cbor(index_bytes.begin(), index_bytes.end());
    CachedResult result{index.at("outputs"), index.at("problems"), {}, std::move(answers)};
    entry->erase(entry->begin(), entry->begin() + 4 + std::ssize(index_bytes));
    result.facts.cbor = std::move(*entry);
    return result;
}

void StepCache::keep(const BoundStep& step, const Answers& answers, const StepResult& result) const {
    std::vector<CachedOutput> outputs;
    for (const Output& output : result.outputs) {
        outputs.push_back({output.path, content_hash(output.bytes)});
        if (!step.is_bulky) {
            folder_.write(outputs.back().hash + ".output", output.bytes);
        }
    }
    for (const LargeOutput& output : result.large_outputs) {
        outputs.push_back({output.path, content_hash_of_file(output.file->path())});
        if (!step.is_bulky) {
            folder_.write(outputs.back().hash + ".output", output.read().bytes);
        }
    }
    const Bytes index = Json::to_cbor({{"outputs", outputs}, {"problems", result.problems}});
    Bytes entry;
    append_u32(entry, index.size());
    append(entry, index);
    append(entry, result.facts.cbor);

    std::vector<Question> questions;
    for (const auto& [question, answer] : answers) {
        questions.push_back(question);
    }
    const auto source = answers.find({Question::file_kind, step.source});
    const std::string key = step_key(step, source != answers.end() ? source->second : "");
    folder_.write(result_name(key, answers), entry);
    folder_.write(key + ".asks", Json::to_cbor(Json(questions)));
}

std::optional<Bytes> StepCache::read_output(const CachedOutput& output) const {
    return folder_.read(output.hash + ".output");
}

void StepCache::touch_output(const CachedOutput& output) const {
    folder_.touch(output.hash + ".output");
}

StepResult StepCache::run(const BoundStep& step, const InputSource& inputs) const {
    if (const std::optional<CachedResult> cached = find(step, inputs)) {
        StepResult result{.problems = cached->problems, .facts = cached->facts};
        for (const CachedOutput& output : cached->outputs) {
            if (std::optional<Bytes> bytes = read_output(output)) {
                result.outputs.push_back({output.path, std::move(*bytes)});
            }
        }
        if (result.outputs.size() == cached->outputs.size()) {
            return result;
        }
    }
    try {
        Answers answers;
        StepResult result = step.run(answers);
        if (result.is_repeatable) {
            keep(step, answers, result);
        }
        std::ranges::transform(std::exchange(result.large_outputs, {}), std::back_inserter(result.outputs),
                               &LargeOutput::read);
        return result;
    } catch (const fs::filesystem_error& error) {
        return {.problems = {write_failure(error)}};
    }
}

std::string StepCache::explain(const BoundStep& step, const InputSource& inputs) const {
    const std::optional<Bytes> record = folder_.read(last_name(step));
    if (!record) {
        return "this build of Orrery has not done it with this cache";
    }
    const Json last = Json::from_cbor(*record);
    std::vector<std::string> changes;
    for (const auto& [question, answer] : last.at("answers").get<Answers>()) {
        if (inputs.answer(question) != answer) {
            changes.push_back(inputs.describe(question));
        }
    }
    if (last.at("settings") != step.settings) {
        changes.emplace_back("what it takes from other steps");
    }
    if (!changes.empty()) {
        return fmt::format("{} changed", fmt::join(changes, " and "));
    }
    return step.is_bulky ? "it is too large to keep in the cache, and the output does not hold it"
                         : "its result is missing from the cache, or damaged";
}

void StepCache::remember(const BoundStep& step, const Answers& answers) const {
    const Bytes record = Json::to_cbor({{"settings", step.settings}, {"answers", answers}});
    if (folder_.read(last_name(step)) != record) {
        folder_.write(last_name(step), record);
    }
}

} // namespace orrery
