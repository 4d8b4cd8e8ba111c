#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

/// A way to mend a problem with one click.
struct Fix {
    QString label;

    /// One undo step in the problem's file. Does nothing if the problem is no longer there.
    std::function<void(Document&)> apply;

    /// Set in place of `apply` when the user is to pick a file, which is imported with the missing id.
    std::optional<Referent> wanted_file;
};

/// The fixes for a problem, best first. `workspace` must outlive them.
std::vector<Fix> fixes_for(const Diagnostic& problem, Workspace& workspace);

} // namespace orrery::editor
