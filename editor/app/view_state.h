#pragma once

#include "editor/app/document_tabs.h"

#include <QSettings>

namespace orrery::editor {

/// Remembers a project's open tabs, and each level's view and layers, in its private folder and never in its
/// levels.
class ViewState {
public:
    explicit ViewState(const fs::path& root);

    void save(const DocumentPage& page);
    void restore(DocumentPage& page);

    /// With each of their pages.
    void save_tabs(const DocumentTabs& tabs);

    /// Those of the files that still exist.
    void restore_tabs(DocumentTabs& tabs, const Catalogue& catalogue) const;

private:
    QSettings file_;
};

} // namespace orrery::editor
