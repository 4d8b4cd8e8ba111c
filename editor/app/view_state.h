#pragma once

#include "editor/app/document_tabs.h"

#include <QSettings>

namespace orrery::editor {

/// Remembers the open tabs and each level's view and layers, in the project's private folder.
class ViewState {
public:
    explicit ViewState(const fs::path& root);

    void save(const DocumentPage& page);
    void restore(DocumentPage& page);

    /// Saves the list of tabs, and each page's view.
    void save_tabs(const DocumentTabs& tabs);

    /// Reopens the tabs whose files still exist.
    void restore_tabs(DocumentTabs& tabs, const Catalogue& catalogue) const;

private:
    QSettings file_;
};

} // namespace orrery::editor
