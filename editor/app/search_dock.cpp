#include "editor/app/menu_maker.h"
#include "editor/document/member_edits.h"
#include "editor/panels/search_panel.h"

namespace orrery::editor {
namespace {

void show_hit(ProjectView& view, const std::string& path, const Hit& hit) {
    view.commit_typing();
    DocumentPage* const page = view.tabs().open(path);
    if (page == nullptr) {
        return;
    }
    page->go_to({.file = path, .position = hit.position, .severity = Severity::Warning, .object = hit.object});
    if (selected_instance(page->document()) != nullptr) {
        page->document().select_member(hit.member);
    }
}

/// The room that a closed panel leaves goes to the level, and not to the panels beside it. The sizes are given
/// later, as the window may be in the middle of restoring a layout.
void keep_widths_beside(QMainWindow& window, QDockWidget& closed) {
    for (QDockWidget* other : window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        const auto give_width = [&window, &closed, other, width = other->width()] {
            if (!other->visibleRegion().isEmpty() &&
                window.dockWidgetArea(other) == window.dockWidgetArea(&closed)) {
                window.resizeDocks({other}, {width}, Qt::Horizontal);
            }
        };
        QMetaObject::invokeMethod(other, give_width, Qt::QueuedConnection);
    }
}

} // namespace

QAction* make_search_action(const MenuMaker& maker) {
    ProjectView* view = &maker.view;
    auto* panel = new SearchPanel(view->workspace());
    auto* dock = new QDockWidget(QObject::tr("Find in Project"), view);
    dock->setObjectName("Find in Project");
    dock->setWidget(panel);
    view->addDockWidget(Qt::LeftDockWidgetArea, dock, Qt::Horizontal);
    dock->hide();
    QObject::connect(dock->toggleViewAction(), &QAction::toggled, view, [view, dock](bool is_shown) {
        if (!is_shown && view->isVisible() && !dock->isFloating()) {
            keep_widths_beside(*view, *dock);
        }
    });

    QObject::connect(panel, &SearchPanel::chosen, view, [view, panel](const std::string& path, const Hit& hit) {
        show_hit(*view, path, hit);
        view->docks().show(*panel); // The settings have a layout of their own.
    });
    QObject::connect(panel, &SearchPanel::dismissed, view, [view, dock] {
        dock->hide();
        if (DocumentPage* const page = view->tabs().current()) {
            page->setFocus();
        }
    });
    return maker.make({"find in project", QObject::tr("Find in Pro&ject"), "", {Qt::CTRL | Qt::SHIFT | Qt::Key_F}},
                      [view, panel] {
                          view->commit_typing();
                          view->docks().show(*panel);
                          panel->start_search();
                      });
}

} // namespace orrery::editor
