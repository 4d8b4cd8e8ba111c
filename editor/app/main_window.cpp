#include "editor/app/main_window.h"

#include "editor/app/command_palette.h"
#include "editor/app/commands.h"
#include "editor/app/help_topics.h"
#include "editor/app/project_menus.h"
#include "editor/app/shortcuts_dialog.h"
#include "editor/app/theme.h"
#include "editor/app/welcome_page.h"
#include "editor/document/qt_text.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/icons.h"
#include "editor/forms/screen_guard.h"
#include "editor/forms/thumbnail.h"
#include "editor/forms/wheel_guard.h"
#include "editor/previews/console_file_viewer.h"
#include "pipeline/package/desktop_package.h"

#include <QCloseEvent>
#include <QDropEvent>
#include <QFileDialog>
#include <QScreen>
#include <QSettings>

namespace orrery::editor {
namespace {

void add_documents(const ProjectView& project, std::vector<PaletteEntry>& entries) {
    for (const Referent kind : {Referent::Level, Referent::Prefab}) {
        for (const auto& [id, path] : paths_of(kind, project.workspace().project().catalogue)) {
            entries.push_back({.title = capitalised(noun_for(kind)) + ": " + to_qt(id),
                               .icon = thumbnail_icon(project.workspace(), kind, id),
                               .run = [&project, file = path] { project.tabs().open(file); }});
        }
    }
}

bool holds_project(const fs::path& folder) {
    return QDir(to_qt(to_text(folder))).exists(to_qt(project_file_name));
}

bool is_read_only_sample(const Sample& sample, const fs::path& folder) {
    Diagnostics ignored;
    return find_sample(sample, ignored) == folder && !QFileInfo(to_qt(to_text(folder))).isWritable();
}

} // namespace

MainWindow::MainWindow()
    : file_menu_(menuBar()->addMenu(tr("&File"))), window_menu_(menuBar()->addMenu(tr("&Window"))) {
    QAction* create = file_menu_->addAction(named_icon("new"), tr("&New Project…"),
                                            Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, &MainWindow::ask_new_project);
    QAction* open = file_menu_->addAction(named_icon("open"), tr("&Open Project…"), QKeySequence::Open, this,
                                          &MainWindow::ask_open_project);
    QMenu* samples = file_menu_->addMenu(named_icon("orbit"), tr("&Try a Sample"));
    for (const Sample& sample : sample_games) {
        QAction* action =
            samples->addAction(to_qt(sample.title) + "…", this, [this, &sample] { ask_copy_sample(sample); });
        action->setObjectName("try " + to_qt(sample.id));
    }
    create->setObjectName("new project");
    open->setObjectName("open project");
    QMenu* recent = file_menu_->addMenu(tr("Open &Recent"));
    connect(file_menu_, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& folder : recent_projects()) {
            recent->addAction(without_mnemonics(folder), this, [this, folder] { open_project(to_path(folder)); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    file_menu_->addAction(tr("View a TI&M or TMD…"), this, &MainWindow::ask_open_console_file)
        ->setObjectName("view console file");
    before_quit_ = file_menu_->addSeparator();
    file_menu_->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setObjectName("quit");
    add_window_menu();
    QAction* tutorial = add_help_menu();
    apply_saved_shortcuts(*menuBar());

    new WheelGuard(this);
    new ScreenGuard(this);
    setAcceptDrops(true);
    setCentralWidget(make_welcome_page({create, open, tutorial}, samples->actions(),
                                       [this](const QString& folder) { open_project(to_path(folder)); }));
    if (!restoreGeometry(QSettings().value("window").toByteArray())) {
        resize(QSize(1'760, 1'020).boundedTo(room_on_screen(*this)));
    }
    update_title();
}

void MainWindow::add_window_menu() {
    QAction* palette =
        window_menu_->addAction(named_icon("search"), tr("&Command Palette…"), this, &MainWindow::show_palette);
    palette->setObjectName("palette");
    palette->setShortcuts({Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    window_menu_->addAction(tr("&Shortcuts…"), this, [this] { edit_shortcuts(*menuBar(), this); })
        ->setObjectName("shortcuts");
    QAction* light = window_menu_->addAction(tr("&Light Theme"), this,
                                             [](bool is_on) { apply_theme(is_on ? Theme::Light : Theme::Dark); });
    light->setObjectName("light theme");
    light->setCheckable(true);
    light->setChecked(saved_theme() == Theme::Light);
}

QAction* MainWindow::add_help_menu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("Help on &This"), Qt::Key_F1, this,
                    [this] {
                        const QStringList topics = project_ != nullptr ? help_topics(*project_) : QStringList();
                        if (ManualWindow* window = manual_window()) {
                            window->show_page(window->manual().url_for(topics));
                        }
                    })
        ->setObjectName("help");
    const auto add_page = [&](const QString& text, const QString& name, const QString& link) {
        QAction* action = menu->addAction(named_icon("story"), text, this, [this, link] {
            if (ManualWindow* window = manual_window()) {
                window->show_page(window->manual().url_of(link));
            }
        });
        action->setObjectName(name);
        return action;
    };
    add_page(tr("The &Manual"), "manual", "README.md");
    return add_page(tr("Make a &First Level"), "tutorial", "learn/first-level.md");
}

ManualWindow* MainWindow::manual_window() {
    if (manual_window_ == nullptr) {
        manual_window_ = new ManualWindow(this);
    }
    if (!manual_window_->manual().is_installed()) {
        show_failure(this, tr("The manual is not installed."),
                     tr("It belongs in share/doc/orrery/docs. Install Orrery again."));
        return nullptr;
    }
    return manual_window_;
}

void MainWindow::show_palette() {
    std::vector<PaletteEntry> entries;
    for (const Command& command : commands_in(*menuBar())) {
        QAction* const action = command.action;
        if (action->isEnabled() && action->isVisible() && action->objectName() != "palette") {
            entries.push_back({command.title, action->shortcut().toString(QKeySequence::NativeText), action->icon(),
                               [action] { action->trigger(); }});
        }
    }
    if (project_ != nullptr) {
        add_documents(*project_, entries);
    }
    run_command_palette(entries, this);
}

void MainWindow::open(const fs::path& path) {
    Diagnostics problems;
    if (!is_console_file(path)) {
        open_project(path);
    } else if (open_console_file(path, this, problems) == nullptr) {
        show_failure(this, tr("The file could not be shown."), problems);
    }
}

void MainWindow::ask_open_console_file() {
    const QString start_folder =
        project_ != nullptr ? to_qt(to_text(project_->workspace().root())) : QDir::homePath();
    for (const QString& file : QFileDialog::getOpenFileNames(this, tr("View a TIM or TMD"), start_folder,
                                                             tr("Console files (*.tim *.tmd *.TIM *.TMD)"))) {
        open(to_path(file));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!files_in(*event->mimeData()).isEmpty());
}

/// The source program waits for the drop to end, so any dialog is put off until then.
void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QMetaObject::invokeMethod(
        this, [this, paths = files_in(*event->mimeData())] { take_dropped(paths); }, Qt::QueuedConnection);
}

void MainWindow::take_dropped(const QStringList& paths) {
    QStringList assets;
    for (const QString& path : paths) {
        const bool is_project = holds_project(to_path(path)) || is_yaml_path(to_path(path));
        if (is_project || project_ == nullptr || is_console_file(to_path(path))) {
            open(to_path(path));
        } else if (is_run_path(to_path(path))) {
            project_->playtesting().show_balance().import_runs({path});
        } else {
            assets << path;
        }
    }
    if (!assets.isEmpty()) {
        project_->assets().import_dropped(assets);
    }
}

bool MainWindow::open_project(const fs::path& path) {
    const fs::path whole = ProjectFiles(path).root();
    const bool is_level = is_yaml_path(whole) && (whole.parent_path().filename() == levels_folder ||
                                                  whole.parent_path().filename() == prefabs_folder);
    fs::path folder = is_level ? whole.parent_path().parent_path() : whole;
    if (folder.filename() == project_file_name) {
        folder = folder.parent_path();
    }
    for (const Sample& sample : sample_games) {
        if (is_read_only_sample(sample, folder)) {
            return ask_copy_sample(sample);
        }
    }
    Diagnostics problems;
    std::unique_ptr<Workspace> workspace = Workspace::open(folder, problems);
    if (!workspace) {
        show_failure(this, tr("There is no project in %1.").arg(to_qt(to_text(folder))),
                     tr("A project's folder holds a file named %1.").arg(to_qt(project_file_name)));
        return false;
    }
    if (!may_leave_project()) {
        return false;
    }
    note_recent_project(to_qt(to_text(workspace->root())));
    if (project_ != nullptr) {
        delete takeCentralWidget();
    } else {
        takeCentralWidget()->deleteLater(); // The welcome page may be in the middle of an event.
    }
    project_ = new ProjectView(std::move(workspace), this);
    setCentralWidget(project_);
    add_project_menus(*project_, {*menuBar(), *file_menu_, before_quit_, *window_menu_});
    project_->start();
    if (const auto journal = std::ranges::find_if(
            problems, [](const Diagnostic& each) { return each.file.starts_with(private_folder); });
        journal != problems.end()) {
        project_->tell(as_sentence(journal->message));
    }
    connect(project_, &ProjectView::files_dropped, this, &MainWindow::take_dropped, Qt::QueuedConnection);
    connect(&project_->workspace(), &Workspace::project_changed, this, &MainWindow::update_title);
    if (is_level) {
        project_->tabs().open(to_text(whole.lexically_relative(folder)));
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

/// An earlier copy in the same place is opened as it is.
bool MainWindow::ask_copy_sample(const Sample& sample) {
    Diagnostics problems;
    if (find_sample(sample, problems)) {
        const QString place = QFileDialog::getExistingDirectory(
            this, tr("Choose a Folder for Your Copy of %1").arg(to_qt(sample.title)), QDir::homePath());
        if (place.isEmpty()) {
            return false;
        }
        const fs::path chosen = to_path(place);
        const fs::path copy = chosen.filename() == sample.folder ? chosen : chosen / sample.folder;
        if (holds_project(copy) || copy_sample(sample, copy, problems)) {
            return open_project(copy);
        }
    }
    show_failure(this, tr("The sample could not be copied."), problems);
    return false;
}

void MainWindow::ask_open_project() {
    const QString start_folder =
        project_ != nullptr ? to_qt(to_text(project_->workspace().root().parent_path())) : QDir::homePath();
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Project's Folder"), start_folder);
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
        project_ != nullptr ? to_qt(project_->workspace().project().settings.text(key::name)) : QString();
    setWindowTitle(name.isEmpty() ? "Orrery" : QString(name).replace("[*]", "[*][*]") + " – Orrery");
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("window", saveGeometry());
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
