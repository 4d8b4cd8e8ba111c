#pragma once

#include "editor/app/project_view.h"
#include "editor/help/manual_window.h"
#include "pipeline/package/samples.h"

namespace orrery::editor {

/// The editor's window: a welcome page, or one project.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Opens a TIM or a TMD in a viewer window, and passes anything else to `open_project`.
    void open(const fs::path& path);

    /// Takes a project's folder, its `orrery.yaml` or one of its levels. Says why if it cannot be opened.
    /// Offers to copy an installed sample, which is read-only.
    bool open_project(const fs::path& path);

    /// Null while the welcome page shows.
    ProjectView* project() const { return project_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_window_menu();
    /// Returns the action that shows the first tutorial.
    QAction* add_help_menu();
    /// Null, with a message, if the manual is not installed.
    ManualWindow* manual_window();
    void show_palette();
    void ask_open_console_file();
    void take_dropped(const QStringList& paths);
    void ask_new_project();
    bool ask_copy_sample(const Sample& sample);
    void ask_open_project();
    bool may_leave_project();
    void update_title();

    QMenu* file_menu_;
    QMenu* window_menu_;
    QAction* before_quit_ = nullptr;
    ProjectView* project_ = nullptr;
    ManualWindow* manual_window_ = nullptr; ///< Made when it is first needed.
};

} // namespace orrery::editor
