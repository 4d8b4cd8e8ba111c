#include "editor/app/help_topics.h"

#include "editor/document/qt_text.h"
#include "editor/settings/topic_tree.h"

#include <QApplication>

namespace orrery::editor {
namespace {

const QDockWidget* dock_with_focus() {
    const QWidget* widget = QApplication::focusWidget();
    while (widget != nullptr && qobject_cast<const QDockWidget*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return qobject_cast<const QDockWidget*>(widget);
}

/// An item, such as one enemy kind, has the help of the list that it is in.
QStringList settings_topics(const SettingsPage& settings) {
    QStringList topics;
    for (const QTreeWidgetItem* item = settings.findChild<TopicTree*>()->currentItem(); item != nullptr;
         item = item->parent()) {
        topics << "Settings: " + item->text(0);
    }
    return topics << "Project settings";
}

QStringList type_topics(const QString& type, LevelKind kind) {
    return {info_of(kind).has_ground ? type + " over a surface" : type, type};
}

QStringList selection_topics(const Document& document) {
    if (document.selection().empty()) {
        return {};
    }
    const Table& table = document.level()->objects.at(*document.selection().begin()).table();
    return type_topics(table.is_own ? "Your own types" : to_qt(table.name), document.level()->kind);
}

/// A tool that places objects has the name of their type.
QStringList tool_topics(const ProjectView& project) {
    QAction* const tool = project.tools().checkedAction();
    return type_topics(project.tools().brushes().contains(tool) ? "A terrain brush" : tool->objectName(),
                       project.level_kind());
}

} // namespace

QStringList help_topics(const ProjectView& project) {
    const DocumentPage* const page = project.tabs().current();
    const bool shows_level = page != nullptr && page->level_view() != nullptr;
    const QStringList selection = shows_level ? selection_topics(page->document()) : QStringList();
    if (const QDockWidget* const dock = dock_with_focus()) {
        const bool shows_selection =
            dock->widget() == project.docks().inspector || dock->widget() == project.docks().outliner;
        return (shows_selection ? selection : QStringList()) + QStringList(dock->objectName());
    }
    if (shows_level) {
        return tool_topics(project) + selection +
               QStringList(info_of(project.level_kind()).has_ground ? "A surface level" : "An orbit level");
    }
    if (page == nullptr) {
        return {};
    }
    if (page->shows_text()) {
        return {"A file as text"};
    }
    return page->settings() != nullptr ? settings_topics(*page->settings()) : QStringList("A level with clashes");
}

} // namespace orrery::editor
