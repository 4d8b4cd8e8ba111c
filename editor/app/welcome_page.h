#pragma once

#include <QAction>
#include <QWidget>

#include <functional>

namespace orrery::editor {

/// The folders of the projects that were last opened and still exist, the latest first.
QStringList recent_projects();
void note_recent_project(const QString& folder);

/// A button for each action, beside the recent projects.
QWidget* make_welcome_page(const QList<QAction*>& actions, const std::function<void(const QString&)>& open_project);

} // namespace orrery::editor
