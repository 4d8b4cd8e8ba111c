#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

/// A way to mend a problem with one click.
struct Fix {
    QString label;

    /// One undo step in the problem's file. It does nothing if the problem is no longer there.
    std::function<void(Document&)> apply;

    /// In place of that, the user is to pick a file, which is imported with the id that was missing.
    std::optional<Referent> wanted_file;
};

/// The best comes first. They refer to `workspace`.
std::vector<Fix> fixes_for(const Diagnostic& problem, Workspace& workspace);

} // namespace orrery::editor
