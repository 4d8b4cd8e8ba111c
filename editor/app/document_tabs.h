#pragma once

#include "editor/app/document_page.h"

#include <QTabWidget>

namespace orrery::editor {

/// A tab for each open document. Asks before a close or a save would lose anyone's work.
class DocumentTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit DocumentTabs(Workspace& workspace, QWidget* parent = nullptr);

    /// Brings the file's tab to the front, opening it if need be. Null if it cannot be read.
    DocumentPage* open(const std::string& path);

    DocumentPage* current() const { return page(currentIndex()); }
    DocumentPage* page(int index) const { return static_cast<DocumentPage*>(widget(index)); }

    std::vector<DocumentPage*> pages() const;

    /// Null if the document has no tab.
    DocumentPage* page_of(const Document& document) const;

    // Each returns false if it failed or the user cancelled.
    bool save(Document& document);
    bool save_all();
    bool close_tab(int index);
    bool settle_unsaved_changes();

Q_SIGNALS:
    void page_opened(orrery::editor::DocumentPage* page);

    void page_closing(orrery::editor::DocumentPage* page);

    /// Another tab is in front, or the front one has changed between canvas and text.
    void front_changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool settle(Document& document);
    void remove_page(const Document& document);
    void update_titles();

    Workspace& workspace_;
};

} // namespace orrery::editor
