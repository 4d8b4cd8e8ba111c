#include "editor/app/document_tabs.h"

#include "editor/document/qt_text.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/icons.h"

#include <QTabBar>

namespace orrery::editor {

DocumentTabs::DocumentTabs(Workspace& workspace, QWidget* parent) : QTabWidget(parent), workspace_(workspace) {
    setMinimumSize(360, 320); // Or the widest tab, even one behind, would push the window off a small screen.
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setDrawBase(false);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::close_tab);
    connect(this, &QTabWidget::currentChanged, this, &DocumentTabs::front_changed);
    connect(&workspace, &Workspace::document_leaving, this,
            [this](const Document* document) { remove_page(*document); });
    connect(&workspace, &Workspace::document_returned, this, [this](const Document* document) {
        // The front tab stays in front, as the next Undo is meant for it.
        const DocumentPage* const front = current();
        open(document->path());
        if (front != nullptr) {
            open(front->document().path());
        }
    });
    connect(&workspace, &Workspace::conflict_found, this, [this](const Document* document) {
        if (DocumentPage* const page = page_of(*document)) {
            page->ask_about_disk();
        }
    });
}

DocumentPage* DocumentTabs::open(const std::string& path) {
    Diagnostics problems;
    Document* document = workspace_.open_document(path, problems);
    if (document == nullptr) {
        show_failure(this, tr("The file could not be opened."), problems);
        return nullptr;
    }
    if (page_of(*document) == nullptr) {
        auto* added = new DocumentPage(workspace_, *document);
        connect(added, &DocumentPage::view_changed, this, &DocumentTabs::front_changed);
        connect(&document->history(), &QUndoStack::cleanChanged, added, [this] { update_titles(); });
        connect(document, &Document::path_changed, added, [this] { update_titles(); });
        addTab(added, {});
        update_titles();
        Q_EMIT page_opened(added);
    }
    setCurrentWidget(page_of(*document));
    current()->setFocus();
    return current();
}

void DocumentTabs::update_titles() {
    for (int index = 0; index < count(); ++index) {
        const Document& document = page(index)->document();
        const QString name =
            document.is_project() ? tr("Project Settings") : to_qt(to_text(fs::path(document.path()).stem()));
        setTabIcon(index, named_icon(document.is_project()         ? "settings"
                                     : document.level_id().empty() ? "prefab"
                                                                   : ""));
        setTabText(index, without_mnemonics(name) + (document.is_modified() ? " •" : ""));
        setTabToolTip(index, plain_tool_tip(to_qt(document.path())));
    }
}

bool DocumentTabs::save(Document& document) {
    if (!document.is_modified() && document.has_changed_on_disk()) {
        document.reload();
    } else if (document.has_changed_on_disk()) {
        const ConflictChoice choice = ask_about_conflict(this, to_qt(document.path()));
        if (choice == ConflictChoice::LoadTheirs) {
            document.reload();
        } else if (choice == ConflictChoice::Merge) {
            document.merge_with_disk();
        }
        if (choice != ConflictChoice::KeepMine) {
            return false;
        }
    }
    Diagnostics problems;
    const bool is_saved = document.save(problems);
    if (!is_saved) {
        show_failure(this, tr("The file was not saved. Your changes are still open."), problems);
    }
    return is_saved;
}

bool DocumentTabs::save_all() {
    return std::ranges::all_of(workspace_.documents(), [this](const std::unique_ptr<Document>& document) {
        return !document->is_modified() || save(*document);
    });
}

bool DocumentTabs::settle(Document& document) {
    if (!document.is_modified()) {
        return true;
    }
    open(document.path());
    const QMessageBox::StandardButton answer =
        ask(this, tr("Save the changes to %1?").arg(to_qt(document.path())), tr("They are lost if you do not."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

bool DocumentTabs::settle_unsaved_changes() {
    QStringList paths;
    for (const std::unique_ptr<Document>& document : workspace_.documents()) {
        if (document->is_modified()) {
            paths << to_qt(document->path());
        }
    }
    if (paths.size() < 2) {
        return paths.isEmpty() || settle(*workspace_.find_document(paths.front().toStdString()));
    }
    const QMessageBox::StandardButton answer =
        ask(this, tr("Save the changes to these %1 files? They are lost if you do not.").arg(paths.size()),
            listed_briefly(paths), QMessageBox::SaveAll | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::SaveAll && save_all());
}

bool DocumentTabs::close_tab(int index) {
    DocumentPage* closing = page(index);
    closing->setFocus(); // So that the inspector takes in what was being typed.
    Document& document = closing->document();
    if (!settle(document)) {
        return false;
    }
    remove_page(document);
    workspace_.close_document(document);
    return true;
}

void DocumentTabs::remove_page(const Document& document) {
    if (DocumentPage* const closing = page_of(document)) {
        Q_EMIT page_closing(closing);
        removeTab(indexOf(closing));
        delete closing;
    }
}

std::vector<DocumentPage*> DocumentTabs::pages() const {
    std::vector<DocumentPage*> all;
    all.reserve(static_cast<std::size_t>(count()));
    for (int index = 0; index < count(); ++index) {
        all.push_back(page(index));
    }
    return all;
}

DocumentPage* DocumentTabs::page_of(const Document& document) const {
    const std::vector<DocumentPage*> all = pages();
    const auto found =
        std::ranges::find(all, &document, [](const DocumentPage* each) { return &each->document(); });
    return found != all.end() ? *found : nullptr;
}

void DocumentTabs::paintEvent(QPaintEvent* event) {
    QTabWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("Double-click a level in Project, or press Ctrl+N for a new one."));
    }
}

} // namespace orrery::editor
