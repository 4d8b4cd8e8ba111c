#include "editor/app/document_tabs.h"

#include "editor/app/dialogs.h"
#include "editor/document/qt_text.h"

#include <QTabBar>

namespace orrery::editor {

DocumentTabs::DocumentTabs(Workspace& workspace, QWidget* parent) : QTabWidget(parent), workspace_(workspace) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setDrawBase(false);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::close_tab);
    connect(this, &QTabWidget::currentChanged, this, &DocumentTabs::front_changed);
}

DocumentPage* DocumentTabs::open(const std::string& path) {
    Diagnostics problems;
    Document* document = workspace_.open_document(path, problems);
    if (document == nullptr) {
        show_failure(this, tr("The file could not be opened."), problems);
        return nullptr;
    }
    int index = 0;
    while (index < count() && &page(index)->document() != document) {
        ++index;
    }
    if (index == count()) {
        auto* added = new DocumentPage(workspace_, *document);
        connect(added, &QStackedWidget::currentChanged, this, &DocumentTabs::front_changed);
        connect(&document->history(), &QUndoStack::cleanChanged, added, [this] { update_titles(); });
        addTab(added, {});
        update_titles();
        Q_EMIT page_opened(added);
    }
    setCurrentIndex(index);
    current()->setFocus();
    return current();
}

void DocumentTabs::update_titles() {
    for (int index = 0; index < count(); ++index) {
        const Document& document = page(index)->document();
        const QString name = to_qt(document.level_id().empty() ? document.path() : document.level_id());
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
    return std::ranges::all_of(workspace_.documents(),
                               [this](const std::unique_ptr<Document>& document) { return settle(*document); });
}

bool DocumentTabs::close_tab(int index) {
    DocumentPage* closing = page(index);
    closing->setFocus(); // So that the inspector takes in what was being typed.
    Document& document = closing->document();
    if (!settle(document)) {
        return false;
    }
    removeTab(indexOf(closing));
    delete closing;
    workspace_.close_document(document);
    return true;
}

void DocumentTabs::paintEvent(QPaintEvent* event) {
    QTabWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("Double-click a level on the left, or press Ctrl+N for a new one."));
    }
}

} // namespace orrery::editor
