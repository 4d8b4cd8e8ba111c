#pragma once

#include "formats/source/level.h"
#include "formats/source/record_references.h"
#include "pipeline/project/catalogue.h"
#include "pipeline/project/journal.h"

#include <QString>

#include <functional>
#include <set>

namespace orrery::editor {

/// What to do to the contents of a project's files. Any part may be unset. It is kept for Redo, so its functions
/// own what they capture.
struct Rewrite {
    /// Only a level that has one of these in its text, or is one of `paths`, can need it.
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

    /// For Undo, in a file that has changed since. With none, the old values are merged back in.
    std::optional<Rewrite> inverse;

    /// The first is the subject's own file. Any other may go missing before an Undo or a Redo.
    std::vector<FileMove> moves;
};

/// Nothing if the text may need the change, and cannot be read or would not read back as it should.
std::optional<std::string> rewritten(const std::string& path, const std::string& text, const Rewrite& rewrite,
                                     const Schema& schema);

void change_level_references(Level& level, Referent referent, const IdChange& follow);

/// The project's file, its levels and its prefabs.
std::vector<std::string> yaml_paths_of(const Catalogue& catalogue);

/// A folder in the project's trash that is not yet used.
std::string new_trash_folder();
bool is_in_trash(const std::string& path);

} // namespace orrery::editor
