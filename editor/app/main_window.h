#pragma once

#include "editor/app/project_view.h"

namespace orrery::editor {

/// The editor's window: a welcome page, or one project.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Takes a project's folder, its `orrery.yaml` or one of its levels. Says why if it cannot be opened.
    bool open_project(const fs::path& path);

    /// Null while the welcome page shows.
    ProjectView* project() const { return project_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* make_welcome_page(const QList<QAction*>& actions);
    void ask_new_project();
    void ask_open_project();
    bool may_leave_project();
    void update_title();

    QMenu* file_menu_;
    QAction* before_quit_ = nullptr;
    ProjectView* project_ = nullptr;
};

} // namespace orrery::editor
