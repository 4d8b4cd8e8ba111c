#pragma once

#include "editor/document/edits.h"
#include "editor/document/removal.h"
#include "editor/document/workspace.h"

/// Levels name an object of a prefab as `INSTANCE/ID`, and override it, so a new id there is a change to their
/// files too. Such an edit is a step of the project's history if another file names the object, and else one of the
/// document's.
namespace orrery::editor {

/// As `rename_object`, but also updates other files.
bool rename_object_everywhere(Workspace& workspace, Document& document, ObjectKey key, const std::string& id,
                              Diagnostics& problems);

/// The first of `problems` as a sentence, with its file if that is not the document's.
QString as_refusal(const Diagnostics& problems, const Document& document);

/// Whether a rewrite would change any file. Also true if one that may need it cannot be read.
bool reaches_files(const Workspace& workspace, Rewrite rewrite);

/// As `remove_selection`. Instances lose their overrides of what is removed, and the arguments that set only that.
std::optional<RemovalEffects> remove_selection_everywhere(Workspace& workspace, Document& document,
                                                          Diagnostics& problems);

/// For each object that moves into or out of a prefab, by its old id: from its old coordinates to its new ones.
using Frames = std::map<std::string, Transform>;

/// As `replace_objects`, where each state adds or removes an object. `follow` owns what it captures.
bool replace_objects_everywhere(Workspace& workspace, Document& document, const QString& label, ObjectStates states,
                                const IdChange& follow, Diagnostics& problems,
                                const std::vector<Variable>& declared = {}, Frames frames = {});

} // namespace orrery::editor
