#include "editor/app/project_view.h"

#include "editor/app/dialogs.h"
#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/panels/project_panel.h"
#include "formats/io/text.h"

#include <QFileDialog>
#include <QProgressBar>
#include <QStatusBar>

namespace orrery::editor {

ProjectView::ProjectView(std::unique_ptr<Workspace> workspace, QWidget* parent)
    : QMainWindow(parent),
      workspace_(std::move(workspace)),
      tabs_(new DocumentTabs(*workspace_)),
      tools_(new ToolBox(*workspace_, this)),
      histories_(new QUndoGroup(this)),
      builder_(new Builder(*workspace_, this)),
      inspector_(new Inspector(*workspace_)),
      problems_(new ProblemsPanel),
      pointer_status_(new QLabel),
      import_folder_(QDir::homePath()) {
    setWindowFlags(Qt::Widget);
    setCentralWidget(tabs_);
    add_panels();
    add_status_bar();
    connect(tabs_, &DocumentTabs::page_opened, this, [this](DocumentPage* page) { set_up_page(*page); });
    connect(tabs_, &DocumentTabs::front_changed, this, &ProjectView::follow_front_page);
    connect(tools_, &ToolBox::heightmap_wanted, this, &ProjectView::import_heightmaps);
    connect(builder_, &Builder::problems_found, this, &ProjectView::show_problems);
    connect(builder_, &Builder::game_failed, this,
            [this](const QString& reason) { show_failure(this, tr("The game stopped with an error."), reason); });
    connect(inspector_, &Inspector::typing_ended, this, &ProjectView::focus_front_page);
    connect(workspace_.get(), &Workspace::edited, statusBar(), &QStatusBar::clearMessage);
    open_first_level();
    follow_front_page();
}

/// These refer to the workspace, so they go before it.
ProjectView::~ProjectView() {
    tabs_->disconnect();
    histories_->setActiveStack(nullptr);
    delete builder_;
    delete inspector_;
    delete tabs_;
}

QDockWidget* ProjectView::add_dock(const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void ProjectView::add_panels() {
    auto* project = new ProjectPanel(*workspace_);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resizeDocks({add_dock(tr("Project"), project, Qt::LeftDockWidgetArea),
                 add_dock(tr("Inspector"), inspector_, Qt::RightDockWidgetArea)},
                {230, 310}, Qt::Horizontal);
    problems_dock_ = add_dock(tr("Problems"), problems_, Qt::BottomDockWidgetArea);
    resizeDocks({problems_dock_}, {110}, Qt::Vertical);

    connect(project, &ProjectPanel::file_chosen, tabs_, &DocumentTabs::open);
    connect(project, &ProjectPanel::sprite_chosen, this, &ProjectView::use_sprite);
    connect(project, &ProjectPanel::heightmap_chosen, this, &ProjectView::use_heightmap);
    connect(problems_, &ProblemsPanel::chosen, this, &ProjectView::go_to);
}

void ProjectView::add_status_bar() {
    auto* hint = new QLabel;
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setContentsMargins(4, 0, 0, 0);
    auto* progress = new QProgressBar;
    progress->setFixedSize(140, 10);
    progress->setTextVisible(false);
    statusBar()->addWidget(hint);
    statusBar()->addPermanentWidget(progress);
    statusBar()->addPermanentWidget(pointer_status_);
    progress->hide();

    connect(tools_, &ToolBox::hint_changed, hint, &QLabel::setText);
    connect(builder_, &Builder::progressed, progress, [progress](int done, int total) {
        progress->setRange(0, total);
        progress->setValue(done);
        progress->show();
    });
    connect(builder_, &Builder::finished, progress, [this, progress](const QString& message) {
        progress->hide();
        tell(message);
    });
}

void ProjectView::set_up_page(DocumentPage& page) {
    histories_->addStack(&page.document().history());
    page.canvas().set_gravity_shown(is_gravity_shown_);
    page.text_view().mark(problems_->problems());
    connect(&page.canvas(), &Canvas::hovered, pointer_status_, &QLabel::setText);
    connect(&page.canvas(), &Canvas::tool_dismissed, this, [this, &page] {
        if (!tools_->reset()) {
            page.document().select({});
        }
    });
    follow_front_page();
}

void ProjectView::follow_front_page() {
    DocumentPage* page = tabs_->current();
    Document* on_canvas = canvas() != nullptr ? &page->document() : nullptr;
    inspector_->set_document(on_canvas);
    histories_->setActiveStack(page != nullptr ? &page->document().history() : nullptr);
    tools_->set_canvas(canvas(), level_kind());
}

void ProjectView::focus_front_page() {
    if (DocumentPage* page = tabs_->current()) {
        page->setFocus();
    }
}

LevelKind ProjectView::level_kind() const {
    const DocumentPage* page = tabs_->current();
    return page != nullptr && page->document().level() ? page->document().level()->kind : LevelKind::Orbit;
}

void ProjectView::open_first_level() {
    const Project& project = workspace_->project();
    for (const std::string& id : order_of_play(project)) {
        if (project.catalogue.levels.contains(id)) {
            tabs_->open(project.catalogue.levels.at(id));
            return;
        }
    }
}

Canvas* ProjectView::canvas() const {
    const DocumentPage* page = tabs_->current();
    return page != nullptr && !page->shows_text() ? &page->canvas() : nullptr;
}

void ProjectView::commit_typing() {
    inspector_->commit();
}

void ProjectView::tell(const QString& message) {
    statusBar()->showMessage(message, 10'000);
}

void ProjectView::show_problems(const Diagnostics& problems) {
    problems_->show_problems(problems);
    problems_dock_->setWindowTitle(problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
    for (int index = 0; index < tabs_->count(); ++index) {
        tabs_->page(index)->text_view().mark(problems);
    }
}

void ProjectView::go_to(const Diagnostic& problem) {
    if (DocumentPage* page = is_yaml_path(problem.file) && fs::path(problem.file).is_relative()
                                 ? tabs_->open(problem.file)
                                 : nullptr) {
        page->go_to(problem);
    }
}

void ProjectView::use_sprite(const std::string& id) {
    Selection wearers;
    if (canvas() != nullptr) {
        const Document& document = tabs_->current()->document();
        wearers = document.selection();
        std::erase_if(wearers, [&](ObjectKey key) {
            return document.level()->objects.at(key).table().find("sprite") == nullptr;
        });
    }
    if (wearers.empty()) {
        tell(tr("Select a planet, a beacon, an enemy or the ship first, and then choose its sprite."));
        return;
    }
    tabs_->current()->document().select(wearers);
    set_field(tabs_->current()->document(), "sprite", {id});
    focus_front_page();
}

void ProjectView::use_heightmap(const std::string& id) {
    if (!tools_->place_heightmap(id)) {
        tell(tr("Terrain goes in a surface level. Open one, or press Ctrl+N to make one."));
    }
}

void ProjectView::new_level() {
    const std::optional<NewLevel> wanted = ask_for_new_level(this);
    if (!wanted) {
        return;
    }
    Diagnostics problems;
    if (const std::optional<std::string> path = workspace_->create_level(wanted->name, wanted->kind, problems)) {
        tabs_->open(*path);
        if (!workspace_->project().settings.list("campaign").empty()) {
            tell(tr("F5 plays this level. To put it in the campaign, add it in %1.").arg(to_qt(project_file_name)));
        }
    } else {
        show_failure(this, tr("The level could not be made."), problems);
    }
}

std::vector<std::string> ProjectView::import(const QStringList& paths, Referent referent) {
    if (paths.isEmpty() || paths.front().isEmpty()) {
        return {};
    }
    import_folder_ = QFileInfo(paths.front()).path();
    std::vector<fs::path> sources;
    std::ranges::transform(paths, std::back_inserter(sources), to_path);
    Diagnostics problems;
    std::vector<std::string> ids = workspace_->import_assets(sources, referent, problems);
    tell(tr("Imported %1.").arg(to_qt(counted(ids.size(), noun_for(referent)))));
    if (has_errors(problems)) {
        show_failure(this, tr("Some files were not imported."), problems);
    }
    return ids;
}

void ProjectView::import_sprites() {
    const QString filter = tr("Images (*%1)").arg(to_qt(fmt::format("{}", fmt::join(image_extensions, " *"))));
    import(QFileDialog::getOpenFileNames(this, tr("Import Sprites"), import_folder_, filter), Referent::Sprite);
}

void ProjectView::import_sprite_folder() {
    import({QFileDialog::getExistingDirectory(this, tr("Import a Folder of Sprites"), import_folder_)},
           Referent::Sprite);
}

void ProjectView::import_heightmaps() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Import Heightmaps"), import_folder_,
        tr("Heightmaps (*%1)").arg(to_qt(fmt::format("{}", fmt::join(heightmap_extensions, " *")))));
    if (const std::vector<std::string> ids = import(paths, Referent::Heightmap); !ids.empty()) {
        tools_->place_heightmap(ids.front());
    }
}

void ProjectView::save() {
    commit_typing();
    if (DocumentPage* page = tabs_->current(); page != nullptr && tabs_->save(page->document())) {
        tell(tr("Saved %1.").arg(to_qt(page->document().path())));
    }
}

void ProjectView::save_all() {
    commit_typing();
    if (tabs_->save_all()) {
        tell(tr("Everything is saved."));
    }
}

void ProjectView::bake(Target target) {
    commit_typing();
    builder_->bake(target);
}

void ProjectView::play_level() {
    commit_typing();
    builder_->play(tabs_->current() != nullptr ? tabs_->current()->document().level_id() : "");
}

void ProjectView::play_campaign() {
    commit_typing();
    builder_->play("");
}

void ProjectView::set_shows_text(bool wants_text) {
    commit_typing();
    tabs_->current()->set_shows_text(wants_text);
    focus_front_page();
    if (tabs_->current()->shows_text() != wants_text) {
        tell(tr("The text does not read as a level yet; see Problems."));
        Q_EMIT tabs_->front_changed(); // Puts the menu's tick back.
    }
}

void ProjectView::set_gravity_shown(bool is_shown) {
    is_gravity_shown_ = is_shown;
    for (int index = 0; index < tabs_->count(); ++index) {
        tabs_->page(index)->canvas().set_gravity_shown(is_shown);
    }
}

} // namespace orrery::editor
