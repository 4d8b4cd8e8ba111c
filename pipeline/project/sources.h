#pragma once

#include "pipeline/engine/inputs.h"
#include "pipeline/project/project.h"

namespace orrery {

/// The kinds of `Question` about a project. The subject is a path, a key of the settings, a folder, a `Referent`'s
/// noun or a program.
namespace ask {
enum Kind : int { File = Question::file_kind, Folder, Setting, Item, Rule, Asset, Assets, Helper, Letters };
}

/// A project as one bake sees it. Several threads may use it at once.
class Sources : public InputSource {
public:
    Sources(const ProjectFiles& files, const Project& project);

    const ProjectFiles& files() const { return files_; }
    const Project& project() const { return project_; }
    const std::vector<std::string>& ids(Referent referent) const { return ids_.at(referent); }

    std::string describe(const Question& question) const override;

private:
    std::string find_answer(const Question& question) const override;
    std::string work_out(const Question& question) const;

    const ProjectFiles& files_;
    const Project& project_;
    std::map<Referent, std::vector<std::string>> ids_;
};

/// A step's window on the project, which notes each thing that is asked. Several threads may use it at once.
class StepInputs {
public:
    explicit StepInputs(const Sources& sources) : sources_(sources) {}

    std::optional<Bytes> read(const std::string& path, Diagnostics& problems);

    /// A missing file is no error, and the step is redone when the file appears.
    std::optional<Bytes> read_if_present(const std::string& path, Diagnostics& problems);

    /// The files below a folder. The step is redone when one at its top comes or goes.
    std::vector<std::string> list(const std::string& folder, Diagnostics& problems);

    /// As `orrery::translated_letters`. The step is not redone for a translation that brings no new letter.
    std::u32string translated_letters();

    /// Adds a dependency on a file whose content reaches the step in another way.
    void depend_on(const std::string& path) { note({ask::File, path}); }

    /// Adds a dependency on a file that was looked for in any letter case, and not found.
    void depend_on_spellings_of(fs::path missing);

    /// Adds a dependency on a helper program that the step runs.
    void depend_on_helper(std::string_view name) { note({ask::Helper, std::string(name)}); }
    const fs::path& root() const { return sources_.files().root(); }

    /// The project's settings with only these keys set.
    Record settings(std::initializer_list<FieldKey> keys);

    /// The record with that id in a list of the settings, or null.
    const Record* item(Key<List> list, const std::string& id);

    /// The asset rules that match, merged.
    Record rule(Referent asset, const std::string& id);

    bool has(Referent referent, const std::string& id);

    /// Nothing if no file has that id.
    std::optional<std::string> path_of(Referent asset, const std::string& id);

    /// The ids are sorted. Asking makes the step depend on the whole list.
    const std::vector<std::string>& ids(Referent referent);
    const Catalogue& sprite_catalogue();

    const Answers& answers() const { return log_.answers(); }

private:
    void note(const Question& question);
    void note(const Question& question, const std::string& answer);

    const Sources& sources_;
    AnswerLog log_;
};

} // namespace orrery
