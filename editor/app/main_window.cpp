#include "editor/app/main_window.h"

#include "editor/app/dialogs.h"
#include "editor/app/project_menus.h"
#include "editor/document/qt_text.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

namespace orrery::editor {

MainWindow::MainWindow() : file_menu_(menuBar()->addMenu(tr("&File"))) {
    QAction* create = file_menu_->addAction(QIcon(":/icons/new.svg"), tr("&New Project…"),
                                            Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, &MainWindow::ask_new_project);
    QAction* open = file_menu_->addAction(QIcon(":/icons/open.svg"), tr("&Open Project…"), QKeySequence::Open, this,
                                          &MainWindow::ask_open_project);
    create->setObjectName("new project");
    open->setObjectName("open project");
    before_quit_ = file_menu_->addSeparator();
    file_menu_->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    setCentralWidget(make_welcome_page({create, open}));
    resize(QSize(1'440, 900).boundedTo(screen()->availableSize()));
    update_title();
}

QWidget* MainWindow::make_welcome_page(const QList<QAction*>& actions) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/orrery.svg").pixmap(128));
    auto* title = new QLabel("Orrery");
    title->setStyleSheet("font-size: 26pt");
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignHCenter);
    column->addWidget(title, 0, Qt::AlignHCenter);
    column->addSpacing(24);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), ' ' + action->text());
        button->setFixedSize(220, 38);
        connect(button, &QPushButton::clicked, action, &QAction::trigger,
                Qt::QueuedConnection); // The page goes with it.
        column->addWidget(button, 0, Qt::AlignHCenter);
    }
    column->addStretch(3);
    return page;
}

bool MainWindow::open_project(const fs::path& path) {
    const fs::path whole = ProjectFiles(path).root();
    const bool is_level = is_yaml_path(whole) && whole.parent_path().filename() == levels_folder;
    fs::path folder = is_level ? whole.parent_path().parent_path() : whole;
    if (folder.filename() == project_file_name) {
        folder = folder.parent_path();
    }
    Diagnostics problems;
    std::unique_ptr<Workspace> workspace = Workspace::open(folder, problems);
    if (!workspace) {
        show_failure(this, tr("There is no project in %1.").arg(to_qt(folder.string())),
                     tr("A project's folder holds a file named %1.").arg(to_qt(project_file_name)));
        return false;
    }
    if (!may_leave_project()) {
        return false;
    }
    delete takeCentralWidget();
    project_ = new ProjectView(std::move(workspace), this);
    setCentralWidget(project_);
    add_project_menus(*project_, *menuBar(), *file_menu_, before_quit_);
    connect(&project_->workspace(), &Workspace::project_changed, this, &MainWindow::update_title);
    if (is_level) {
        project_->tabs().open(whole.lexically_relative(folder).generic_string());
    }
    if (DocumentPage* page = project_->tabs().current()) {
        page->setFocus();
    }
    update_title();
    return true;
}

void MainWindow::ask_new_project() {
    const std::optional<NewProject> wanted = ask_for_new_project(this);
    if (!wanted) {
        return;
    }
    Diagnostics problems;
    if (create_project(wanted->folder, wanted->name.toStdString(), problems)) {
        open_project(wanted->folder);
    } else {
        show_failure(this, tr("The project could not be made."), problems);
    }
}

void MainWindow::ask_open_project() {
    const QString near =
        project_ != nullptr ? to_qt(project_->workspace().root().parent_path().string()) : QDir::homePath();
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Project's Folder"), near);
        !folder.isEmpty()) {
        open_project(to_path(folder));
    }
}

bool MainWindow::may_leave_project() {
    if (project_ == nullptr) {
        return true;
    }
    project_->commit_typing();
    return project_->tabs().settle_unsaved_changes();
}

void MainWindow::update_title() {
    const QString name =
        project_ != nullptr ? to_qt(project_->workspace().project().settings.text("name")) : QString();
    setWindowTitle(name.isEmpty() ? "Orrery" : QString(name).replace("[*]", "[*][*]") + " – Orrery");
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(may_leave_project());
}

/// The user is back from another program, where they may have changed an asset.
void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && project_ != nullptr) {
        project_->workspace().refresh();
    }
    QMainWindow::changeEvent(event);
}

} // namespace orrery::editor
