#pragma once

#include "formats/io/json.h"
#include "formats/io/scratch_file.h"
#include "pipeline/project/sources.h"

#include <functional>

namespace orrery {

enum class Target { Desktop, Psx };

/// As on the command line. It is also the name of the target's folder in the output.
std::string_view name_of(Target target);

/// What a step found out or made for later steps, as CBOR. It is only parsed when it is needed.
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
    std::unique_ptr<ScratchFile> file; ///< Closed.

    /// Throws `fs::filesystem_error`.
    Output read() const;
};

struct StepResult {
    std::vector<Output> outputs; ///< Each path starts with its target's folder.
    std::vector<LargeOutput> large_outputs;
    Diagnostics problems;
    Facts facts;
    bool is_repeatable = true; ///< False keeps it out of the cache, as for a program that ran out of time.

    void add(Target target, std::string_view path, Bytes bytes);

    /// Closes the file.
    void add(Target target, std::string_view path, std::unique_ptr<ScratchFile> file);
};

/// A pure function of its settings and of what it asks its inputs.
struct Step {
    std::string name;      ///< Unique in a bake, and fit to show.
    std::string level;     ///< The level that its outputs belong to, or empty for shared data.
    std::string source;    ///< The path of the file that it starts from, if there is one.
    std::string settings;  ///< All else that the result depends on.
    bool is_bulky = false; ///< Its outputs would crowd out the cache, so it is redone unless they are in place.
    std::function<StepResult(StepInputs&)> run;
};

/// What a user is told when a step or the output folder throws.
Diagnostic write_failure(const fs::filesystem_error& error);

/// A hash, for the settings of a step that builds on others.
std::string settings_from(std::span<const Facts> facts);

} // namespace orrery
