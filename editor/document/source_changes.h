#pragma once

#include "formats/source/prefab.h"
#include "formats/source/record_references.h"
#include "pipeline/project/catalogue.h"
#include "pipeline/project/journal.h"

#include <QString>

#include <functional>
#include <set>

namespace orrery::editor {

/// A change to the contents of a project's files. Any part may be unset.
/// Redo runs the functions later, so they must capture by value.
struct Rewrite {
    /// A level is rewritten only if its text has one of `mentions`, or its path is in `paths`.
    std::vector<std::string> mentions;
    std::set<std::string> paths;

    std::function<void(Record& project)> of_project;
    std::function<void(const std::string& path, Level& level)> of_level;
    std::function<std::optional<std::string>(const std::string& text)> of_level_text;

    /// The new bytes of files that are not sources, by their paths before any move.
    std::function<std::vector<Output>()> of_other_files;
};

/// A change to any of a project's files, and to where they lie.
struct SourceChange {
    QString label;
    Rewrite rewrite;

    /// How to undo the rewrite in a file that has changed since. If unset, the old values are merged back in.
    std::optional<Rewrite> inverse;

    /// The first move is of the main file. The other files may go missing before an Undo or a Redo.
    std::vector<FileMove> moves;
};

/// Applies `rewrite` to a text. Nothing if the text may need it, but does not parse or would not read back right.
std::optional<std::string> rewritten(const std::string& path, const std::string& text, const Rewrite& rewrite,
                                     const Schema& schema);

void change_level_references(Level& level, Referent referent, const IdChange& follow, const PrefabFinder& prefabs);

/// The project's file, its levels and its prefabs.
std::vector<std::string> yaml_paths_of(const Catalogue& catalogue);

/// A folder in the project's trash that is not yet used.
std::string new_trash_folder();
bool is_in_trash(const std::string& path);

} // namespace orrery::editor
