#include "editor/app/project_view.h"

#include "editor/app/dialogs.h"
#include "editor/app/generate_dialog.h"
#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/panels/project_panel.h"
#include "formats/io/text.h"
#include "pipeline/generate/generate.h"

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
      weather_(new WeatherPanel),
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
    connect(weather_, &WeatherPanel::edited, this, [this] {
        if (DocumentPage* page = tabs_->current()) {
            page->scene().set_weather_shown(true);
        }
    });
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
    delete weather_;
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
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    QDockWidget* inspector = add_dock(tr("Inspector"), inspector_, Qt::RightDockWidgetArea);
    QDockWidget* weather = add_dock(tr("Weather"), weather_, Qt::RightDockWidgetArea);
    tabifyDockWidget(inspector, weather);
    for (QDockWidget* tab : {weather, inspector}) {
        tab->setTitleBarWidget(new QWidget); // Its tab names it.
        tab->raise();
    }
    resizeDocks({add_dock(tr("Project"), project, Qt::LeftDockWidgetArea), inspector}, {230, 310}, Qt::Horizontal);
    problems_dock_ = add_dock(tr("Problems"), problems_, Qt::BottomDockWidgetArea);
    resizeDocks({problems_dock_}, {110}, Qt::Vertical);

    connect(project, &ProjectPanel::file_chosen, tabs_, &DocumentTabs::open);
    connect(project, &ProjectPanel::look_chosen, this, &ProjectView::use_look);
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
    for (const LevelView* view : page.findChildren<LevelView*>()) {
        connect(view, &LevelView::hovered, pointer_status_, &QLabel::setText);
        connect(view, &LevelView::tool_dismissed, this, [this, &page] {
            if (!tools_->reset()) {
                page.document().select({});
            }
        });
    }
    connect(&page.scene(), &SceneView::mode_changed, tabs_, &DocumentTabs::front_changed);
    follow_front_page();
}

void ProjectView::follow_front_page() {
    DocumentPage* page = tabs_->current();
    Document* on_canvas = level_view() != nullptr ? &page->document() : nullptr;
    inspector_->set_document(on_canvas);
    weather_->set_document(on_canvas);
    histories_->setActiveStack(page != nullptr ? &page->document().history() : nullptr);
    tools_->set_view(level_view(), level_kind());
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
    const std::vector<std::string> listed = campaign_levels(project.settings);
    for (const std::string& id : listed.empty() ? ids_of(project.catalogue.levels) : listed) {
        if (project.catalogue.levels.contains(id)) {
            tabs_->open(project.catalogue.levels.at(id));
            return;
        }
    }
}

LevelView* ProjectView::level_view() const {
    const DocumentPage* page = tabs_->current();
    return page != nullptr && !page->shows_text() ? &page->level_view() : nullptr;
}

void ProjectView::commit_typing() {
    inspector_->commit();
    weather_->commit();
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

void ProjectView::use_look(Referent sprite_or_model, const std::string& id) {
    Selection wearers;
    if (level_view() != nullptr) {
        const Document& document = tabs_->current()->document();
        wearers = document.selection();
        std::erase_if(wearers, [&](ObjectKey key) {
            return document.level()->objects.at(key).table().find("sprite") == nullptr;
        });
    }
    if (wearers.empty()) {
        tell(tr("Select an object first, and then choose its sprite or its model."));
        return;
    }
    tabs_->current()->document().select(wearers);
    change_selection(tabs_->current()->document(), "Change Look", no_gesture,
                     [&](ObjectKey /*key*/, Record& object) {
                         object.set("sprite", {});
                         object.set("model", {});
                         object.set(noun_for(sprite_or_model), {id});
                     });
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

QStringList ProjectView::ask_for_files(const QString& title, const QString& kind,
                                       std::span<const std::string_view> extensions) {
    const QString patterns = to_qt(fmt::format(" (*{})", fmt::join(extensions, " *")));
    return QFileDialog::getOpenFileNames(this, title, import_folder_, kind + patterns);
}

void ProjectView::import_sprites() {
    import(ask_for_files(tr("Import Sprites"), tr("Images"), image_extensions), Referent::Sprite);
}

void ProjectView::import_textures() {
    if (!import(ask_for_files(tr("Import Ground Textures"), tr("Images"), image_extensions), Referent::Texture)
             .empty()) {
        tell(tr("Imported. With nothing selected, choose a level's sand, grass, rock and snow in the inspector."));
    }
}

void ProjectView::import_sprite_folder() {
    import({QFileDialog::getExistingDirectory(this, tr("Import a Folder of Sprites"), import_folder_)},
           Referent::Sprite);
}

void ProjectView::import_heightmaps() {
    const QStringList paths = ask_for_files(tr("Import Heightmaps"), tr("Heightmaps"), heightmap_extensions);
    if (const std::vector<std::string> ids = import(paths, Referent::Heightmap); !ids.empty()) {
        tools_->place_heightmap(ids.front());
    }
}

void ProjectView::generate_terrain() {
    const std::optional<GeneratedLand> land = ask_for_generated_land(this);
    if (!land) {
        return;
    }
    Diagnostics problems;
    const std::optional<std::string> id = workspace_->create_heightmap(land->name, land->png, problems);
    if (!id) {
        show_failure(this, tr("The heightmap could not be saved."), problems);
        return;
    }
    Document& document = tabs_->current()->document();
    const Pair level_m = document.level()->settings.pair("size");
    const double sea_level_m = document.level()->settings.number("sea_level");
    // In a smaller level it is scaled down whole, so that its slopes stay as they were eroded.
    const double scale = std::min({1.0, level_m.x / generated_side_m, level_m.y / generated_side_m});
    Record terrain = blank_object(LevelKind::Surface, "terrain");
    const auto altitude = [&, allowed = terrain.table().field("heights").range](double height_m) {
        return std::clamp(std::round(sea_level_m + scale * height_m), allowed.least, allowed.most);
    };
    terrain.set("heightmap", {*id});
    terrain.set("size", {Pair{std::round(scale * generated_side_m), std::round(scale * generated_side_m)}});
    terrain.set("heights", {Pair{altitude(generated_black_m), altitude(generated_white_m)}});
    add_object(document, std::move(terrain), {level_m.x / 2, level_m.y / 2});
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

void ProjectView::set_shows_scene(bool wants_scene) {
    commit_typing();
    tabs_->current()->set_shows_scene(wants_scene);
    focus_front_page();
}

void ProjectView::set_gravity_shown(bool is_shown) {
    is_gravity_shown_ = is_shown;
    for (int index = 0; index < tabs_->count(); ++index) {
        tabs_->page(index)->canvas().set_gravity_shown(is_shown);
    }
}

} // namespace orrery::editor
