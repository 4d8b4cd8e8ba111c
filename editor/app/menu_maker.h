#pragma once

#include "editor/app/project_menus.h"
#include "editor/forms/icons.h"

#include <QToolBar>

namespace orrery::editor {

/// Makes a project's actions, and keeps each enabled only while it can be used.
class MenuMaker {
public:
    struct Entry {
        QString name; ///< It stands for the action in the user's settings.
        QString text;
        QString icon;
        QList<QKeySequence> keys;
    };

    MenuMaker(ProjectView& project, const WindowMenus& window_menus);

    ProjectView& view;
    const WindowMenus menus;
    QToolBar& tool_bar;
    QToolBar& option_bar; ///< Under the other. It has what suits the level in front, and the tool's options.

    template <typename Slot>
    QAction* make(const Entry& entry, Slot slot) const {
        auto* action = new QAction(entry.text, &view);
        dress(*action, entry);
        QObject::connect(action, &QAction::triggered, &view, std::move(slot));
        return action;
    }

    /// It needs the canvas or the 3D view, with so many objects selected.
    QAction* on_level(const Entry& entry, std::size_t least_selected,
                      const std::function<void(DocumentPage&)>& act) const;

    /// It is on or off, as the user last left it.
    QAction* setting(const Entry& entry, bool is_on_at_first) const;

    /// Calls `update` now, and whenever the front page or its selection changes.
    void follow_front(QObject* owner, const std::function<void()>& update) const;

    /// Its keys only work while the tabs or the list of objects have the focus, as they mean other things
    /// elsewhere.
    void keep_keys_to_level(const QList<QAction*>& actions) const;

    QAction* separator() const;
    QMenu* add_menu(const QString& title, const QList<QAction*>& actions) const;

    static void dress(QAction& action, const Entry& entry);
    static void add_labelled(QToolBar& bar, const QList<QAction*>& actions, QAction* before = nullptr);
};

void add_edit_menus(const MenuMaker& maker);
void add_view_menu(const MenuMaker& maker);

} // namespace orrery::editor
