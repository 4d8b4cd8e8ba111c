#pragma once

#include "editor/document/edits.h"
#include "editor/document/workspace.h"

/// Levels name an object of a prefab as `INSTANCE/ID`, so a new id there is a change to their files too. Such an
/// edit is a step of the project's history if another file names the object, and else one of the document's.
namespace orrery::editor {

/// As `rename_object`, but also updates other files.
bool rename_object_everywhere(Workspace& workspace, Document& document, ObjectKey key, const std::string& id,
                              Diagnostics& problems);

/// The first of `problems` as a sentence, with its file if that is not the document's.
QString as_refusal(const Diagnostics& problems, const Document& document);

/// As `replace_objects`, where each state adds or removes an object. `follow` owns what it captures.
bool replace_objects_everywhere(Workspace& workspace, Document& document, const QString& label, ObjectStates states,
                                const IdChange& follow, Diagnostics& problems,
                                const std::vector<Variable>& declared = {});

} // namespace orrery::editor
