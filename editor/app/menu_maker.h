#pragma once

#include "editor/app/project_menus.h"
#include "editor/forms/icons.h"

#include <QToolBar>

namespace orrery::editor {

/// Makes a project's actions, and keeps each enabled only while it can be used.
class MenuMaker {
public:
    struct Entry {
        QString name; ///< The action's key in the user's settings.
        QString text;
        QString icon;
        QList<QKeySequence> keys;
    };

    MenuMaker(ProjectView& project, const WindowMenus& window_menus);

    ProjectView& view;
    const WindowMenus menus;
    QToolBar& tool_bar;
    QToolBar& option_bar; ///< Below `tool_bar`. Holds the options of the front level and of the tool.

    template <typename Slot>
    QAction* make(const Entry& entry, Slot slot) const {
        auto* action = new QAction(entry.text, &view);
        configure(*action, entry);
        QObject::connect(action, &QAction::triggered, &view, std::move(slot));
        return action;
    }

    /// An action that is enabled only in the canvas or the 3D view, with `least_selected` objects selected.
    QAction* on_level(const Entry& entry, std::size_t least_selected,
                      const std::function<void(DocumentPage&)>& act) const;

    /// A checkable action whose state is kept in the user's settings.
    QAction* setting(const Entry& entry, bool is_on_at_first) const;

    /// Calls `update` now, and whenever the front page or its selection changes.
    void follow_front(QObject* owner, const std::function<void()>& update) const;

    /// Limits the actions' shortcuts to the tabs and the object list, as the keys mean other things elsewhere.
    void keep_keys_to_level(const QList<QAction*>& actions) const;

    QAction* separator() const;
    QMenu* add_menu(const QString& title, const QList<QAction*>& actions) const;

    static void configure(QAction& action, const Entry& entry);
    static void add_labelled(QToolBar& bar, const QList<QAction*>& actions, QAction* before = nullptr);
};

void add_edit_menus(const MenuMaker& maker);
QMenu* make_shape_menu(const MenuMaker& maker);

/// Also adds the panel that the action shows.
QAction* make_search_action(const MenuMaker& maker);

void add_view_menu(const MenuMaker& maker);

/// The commands for a level that is played in its tab.
QList<QAction*> make_live_actions(const MenuMaker& maker);

} // namespace orrery::editor
