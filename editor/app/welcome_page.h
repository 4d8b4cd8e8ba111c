#pragma once

#include <QAction>
#include <QWidget>

#include <functional>

namespace orrery::editor {

/// The folders of the projects that were last opened and still exist, the latest first.
QStringList recent_projects();
void note_recent_project(const QString& folder);

/// A button for each action and a card for each sample, beside the recent projects. `sample_actions` are in the
/// order of `sample_games`.
QWidget* make_welcome_page(const QList<QAction*>& actions, const QList<QAction*>& sample_actions,
                           const std::function<void(const QString&)>& open_project);

} // namespace orrery::editor
