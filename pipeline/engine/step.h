#pragma once

#include "formats/io/json.h"
#include "formats/io/scratch_file.h"
#include "pipeline/engine/inputs.h"

#include <functional>

namespace orrery {

/// What a step found out or made for later steps, as CBOR that is parsed only when needed.
struct Facts {
    Bytes cbor;

    Facts() = default;

    template <typename T>
    static Facts of(const T& value) {
        Facts facts;
        facts.cbor = Json::to_cbor(Json(value));
        return facts;
    }

    /// A step that failed, or that had nothing to say, gives the default.
    template <typename T>
    T as() const {
        return cbor.empty() ? T{} : Json::from_cbor(cbor).get<T>();
    }
};

/// Facts within facts stay unparsed until they are needed too.
void to_json(Json& json, const Facts& facts);
void from_json(const Json& json, Facts& facts);

/// An output that waits on the disk, since a step's outputs may together be too large for memory.
struct LargeOutput {
    std::string path;
    std::unique_ptr<ScratchFile> file; ///< Already closed.

    /// Throws `fs::filesystem_error`.
    Output read() const;
};

struct StepResult {
    std::vector<Output> outputs; ///< Each path starts with the name of one of the build's output folders.
    std::vector<LargeOutput> large_outputs;
    Diagnostics problems;
    Facts facts;
    bool is_repeatable = true; ///< False keeps it out of the cache, as for a program that ran out of time.

    /// `folder` is any value for which `name_of` gives the name of an output folder.
    template <typename Folder>
    void add(Folder folder, std::string_view path, Bytes bytes) {
        outputs.push_back({fmt::format("{}/{}", name_of(folder), path), std::move(bytes)});
    }

    /// Closes the file.
    template <typename Folder>
    void add(Folder folder, std::string_view path, std::unique_ptr<ScratchFile> file) {
        file->close();
        large_outputs.push_back({fmt::format("{}/{}", name_of(folder), path), std::move(file)});
    }
};

/// A pure function of its settings and of what it asks its inputs.
template <typename Inputs>
struct BasicStep {
    std::string name;      ///< Unique in a build, and fit to show.
    std::string group;     ///< Outputs are kept or dropped by group. Empty for shared data.
    std::string source;    ///< The path of the file that it starts from, if there is one.
    std::string settings;  ///< All else that the result depends on.
    bool is_bulky = false; ///< Too large to cache, so the step is redone unless its outputs are in place.
    std::function<StepResult(Inputs&)> run;
};

/// A step as the cache and the runner take it: one that has its inputs, and hands back what it asked them.
using BoundStep = BasicStep<Answers>;

/// Each run gets new `Inputs`, which are made from `source` and have `answers()`. The source outlives the step.
template <typename Inputs, typename Source>
BoundStep bind_step(BasicStep<Inputs> step, const Source& source) {
    auto run = [&source, run_on = std::move(step.run)](Answers& answers) {
        Inputs inputs(source);
        StepResult result = run_on(inputs);
        answers = inputs.answers();
        return result;
    };
    return {std::move(step.name),     std::move(step.group), std::move(step.source),
            std::move(step.settings), step.is_bulky,         std::move(run)};
}

/// What a user is told when a step or the output folder throws.
Diagnostic write_failure(const fs::filesystem_error& error);

/// A hash, for the settings of a step that builds on others.
std::string settings_from(std::span<const Facts> facts);

} // namespace orrery
