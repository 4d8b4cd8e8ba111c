#include "editor/app/menu_maker.h"

#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace orrery::editor {
namespace {

QToolBar& new_tool_bar(ProjectView& view, const QString& name) {
    QToolBar* bar = view.addToolBar(name);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    view.addToolBarBreak();
    return *bar;
}

} // namespace

MenuMaker::MenuMaker(ProjectView& project, const WindowMenus& window_menus)
    : view(project),
      menus(window_menus),
      tool_bar(new_tool_bar(project, "Tools")),
      option_bar(new_tool_bar(project, "Options")) {
    view.setContextMenuPolicy(Qt::NoContextMenu);
}

void MenuMaker::configure(QAction& action, const Entry& entry) {
    action.setObjectName(entry.name);
    action.setIcon(named_icon(entry.icon));
    action.setShortcuts(entry.keys);
}

QAction* MenuMaker::on_level(const Entry& entry, std::size_t least_selected,
                             const std::function<void(DocumentPage&)>& act) const {
    ProjectView* project = &view;
    QAction* action = make(entry, [project, act] {
        project->commit_typing();
        act(*project->tabs().current());
    });
    follow_front(action, [=] {
        action->setEnabled(project->level_view() != nullptr &&
                           project->tabs().current()->document().selection().size() >= least_selected);
    });
    return action;
}

QAction* MenuMaker::setting(const Entry& entry, bool is_on_at_first) const {
    const QString key = "view/" + entry.name;
    QAction* action = make(entry, [key](bool is_on) { QSettings().setValue(key, is_on); });
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, is_on_at_first).toBool());
    return action;
}

void MenuMaker::follow_front(QObject* owner, const std::function<void()>& update) const {
    QObject::connect(&view, &ProjectView::selection_changed, owner, update);
    update();
}

void MenuMaker::keep_keys_to_level(const QList<QAction*>& actions) const {
    for (QAction* action : actions) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        view.tabs().addAction(action);
        view.docks().outliner->addAction(action);
    }
}

QAction* MenuMaker::separator() const {
    auto* action = new QAction(&view);
    action->setSeparator(true);
    return action;
}

QMenu* MenuMaker::add_menu(const QString& title, const QList<QAction*>& actions) const {
    auto* menu = new QMenu(title, &view);
    menu->addActions(actions);
    menus.bar.insertMenu(menus.window.menuAction(), menu);
    return menu;
}

void MenuMaker::add_labelled(QToolBar& bar, const QList<QAction*>& actions, QAction* before) {
    for (QAction* action : actions) {
        bar.insertAction(before, action);
        static_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace orrery::editor
