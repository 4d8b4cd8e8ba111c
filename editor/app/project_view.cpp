#include "editor/app/project_view.h"

#include "editor/app/package_dialog.h"
#include "editor/document/qt_text.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/widgets.h"
#include "editor/previews/console_file_viewer.h"
#include "editor/tools/field_pick_tool.h"
#include "formats/source/project.h"

#include <QGuiApplication>
#include <QProgressBar>
#include <QStatusBar>

namespace orrery::editor {

ProjectView::ProjectView(std::unique_ptr<Workspace> workspace, QWidget* parent)
    : QMainWindow(parent),
      workspace_(std::move(workspace)),
      recovery_(*workspace_),
      view_state_(workspace_->root()),
      tabs_(new DocumentTabs(*workspace_)),
      tools_(new ToolBox(*workspace_, this)),
      histories_(new QUndoGroup(this)),
      requests_(new AssetRequests(this)),
      builder_(std::make_unique<Builder>(*workspace_, nullptr)),
      docks_(std::make_unique<Docks>(*this, *workspace_, *histories_, *requests_)),
      assets_(std::make_unique<AssetCommands>(*workspace_, *tabs_, *tools_, *docks_->assets, *requests_)),
      playtesting_(std::make_unique<Playtesting>(*this, *builder_)) {
    setWindowFlags(Qt::Widget);
    setCentralWidget(tabs_);
    histories_->addStack(&workspace_->history().marks());
    add_status_bar();
    connect_panels();
    connect(tabs_, &DocumentTabs::page_opened, this, [this](DocumentPage* page) { set_up_page(*page); });
    connect(tabs_, &DocumentTabs::page_closing, this,
            [this](const DocumentPage* page) { view_state_.save(*page); });
    connect(tabs_, &DocumentTabs::front_changed, this, &ProjectView::follow_front_page);
    connect(builder_.get(), &Builder::problems_found, this, &ProjectView::show_problems);
    connect_games();
    connect(&recovery_, &Recovery::failed, this, [this](const Diagnostics& problems) {
        tell(tr("Unsaved work is not being kept safe from a crash: %1").arg(to_qt(problems.front().message)));
    });
}

/// The tabs, the panels and the builder refer to the workspace, so they are destroyed before it.
ProjectView::~ProjectView() {
    playtesting_->live().game().stop();
    view_state_.save_tabs(*tabs_);
    tabs_->disconnect();
    histories_->setActiveStack(nullptr);
    playtesting_.reset();
    builder_.reset();
    docks_.reset();
    delete tabs_;
}

void ProjectView::start() {
    docks_->restore_layout();
    const std::vector<Document*> recovered = recovery_.restore();
    view_state_.restore_tabs(*tabs_, workspace_->project().catalogue);
    for (const Document* document : recovered) {
        tabs_->open(document->path())->tell_of_recovery();
    }
    if (tabs_->count() == 0) {
        open_first_level();
    }
    follow_front_page();
    workspace_->refresh();
}

void ProjectView::connect_games() {
    const auto tell_of_failure = [this](const QString& reason) {
        show_failure(this, tr("The game stopped with an error."), reason);
    };
    const LiveGame* const live = &playtesting_->live().game();
    connect(builder_.get(), &Builder::game_failed, this, tell_of_failure);
    connect(live, &LiveGame::failed, this, tell_of_failure);
    connect(live, &LiveGame::refused, this, [this](const QString& reason) {
        tell(tr("The level cannot be played: %1. See Problems.").arg(reason));
        docks_->show(*docks_->problems);
    });
}

void ProjectView::connect_panels() {
    connect(docks_->inspector, &Inspector::typing_ended, this, &ProjectView::focus_front_page);
    connect(docks_->weather, &WeatherPanel::typing_ended, this, &ProjectView::focus_front_page);
    connect(docks_->inspector, &Inspector::refused, this, &ProjectView::tell);
    connect(docks_->inspector, &Inspector::pick_wanted, this, &ProjectView::pick_for_inspector);
    connect(docks_->inspector, &Inspector::pick_ended, this, [this] {
        statusBar()->clearMessage();
        if (tools_->object_tools().front()->isChecked()) { // Or the user has chosen another tool meanwhile.
            tools_->reset();
        }
    });
    connect(docks_->outliner, &Outliner::refused, this, &ProjectView::tell);
    connect(docks_->outliner, &Outliner::object_chosen, this,
            [this](ObjectKey key) { level_view()->reveal(tabs_->current()->document().level()->objects.at(key)); });
    connect(docks_->history, &HistoryPanel::index_wanted, this, &ProjectView::go_in_history);
    connect(&workspace_->history(), &ProjectHistory::flipped, this, [this](const QString& label, bool is_made) {
        tell((is_made ? tr("%1: the files have been changed. Undo takes it back.")
                      : tr("%1: the files are as they were."))
                 .arg(label));
    });
    connect(docks_->problems, &ProblemsPanel::chosen, this, &ProjectView::go_to);
    connect(docks_->problems, &ProblemsPanel::fix_chosen, this, &ProjectView::apply_fix);
    connect(docks_->weather, &WeatherPanel::edited, this, [this] {
        if (DocumentPage* page = tabs_->current()) {
            page->scene().set_weather_shown(true);
        }
    });
    connect(assets_.get(), &AssetCommands::told, this, &ProjectView::tell);
}

void ProjectView::pick_for_inspector(const std::optional<std::set<std::string>>& ids) {
    // Queued, as the answer destroys the tool that gives it.
    const auto answer = [inspector = docks_->inspector](const Value& value) {
        QMetaObject::invokeMethod(
            inspector, [inspector, value] { inspector->take_pick(value); }, Qt::QueuedConnection);
    };
    if (level_view() != nullptr) {
        tools_->reset();
        level_view()->set_tool(std::make_shared<FieldPickTool>(ids, answer));
        level_view()->setFocus();
        tell(ids ? tr("Click the object. Esc cancels.") : tr("Click the place. Esc cancels."));
    }
}

void ProjectView::add_status_bar() {
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setTextFormat(Qt::PlainText);
    hint_->setContentsMargins(4, 0, 0, 0);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // With a fixed size, a new text does not lay the whole window out again.
    pointer_status_->setFixedSize(fontMetrics().size(0, "000000, 000000 px    pull 0000.00 px/s²"));
    pointer_status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* progress = new QProgressBar;
    progress->setFixedSize(140, 10);
    progress->setTextVisible(false);
    QToolButton* cancel = make_icon_button("close", "cancel bake", tr("Cancel"));
    cancel->setFixedHeight(fontMetrics().height());
    statusBar()->addWidget(hint_, 1);
    statusBar()->addPermanentWidget(progress);
    statusBar()->addPermanentWidget(cancel);
    statusBar()->addPermanentWidget(pointer_status_);
    statusBar()->addPermanentWidget(docks_->problems_button);
    docks_->problems_button->setFixedHeight(fontMetrics().height() + 2);
    progress->hide();
    cancel->hide();

    connect(workspace_.get(), &Workspace::edited, statusBar(), &QStatusBar::clearMessage);
    connect(tools_, &ToolBox::hint_changed, hint_,
            [this](const QString& hint) { hint_->setText(tool_hint_ = hint); });
    const auto show_progress = [progress, cancel](int done, int total) {
        progress->setRange(0, total);
        progress->setValue(done);
        progress->show();
        cancel->show();
    };
    const auto end_progress = [this, progress, cancel](const QString& message) {
        progress->hide();
        cancel->hide();
        tell(message);
    };
    Autopilot* autopilot = &playtesting_->autopilot();
    connect(cancel, &QToolButton::clicked, builder_.get(), &Builder::cancel);
    connect(cancel, &QToolButton::clicked, autopilot, &Autopilot::cancel);
    connect(builder_.get(), &Builder::progressed, progress, show_progress);
    connect(builder_.get(), &Builder::finished, progress, end_progress);
    connect(autopilot, &Autopilot::progressed, progress,
            [this, show_progress](int done, int total, const QString& news) {
                show_progress(done, total);
                statusBar()->showMessage(news);
            });
    connect(autopilot, &Autopilot::finished, progress, end_progress);
}

void ProjectView::set_up_view(LevelView& view, Document& document) {
    connect(&view, &LevelView::hovered, pointer_status_, &QLabel::setText);
    connect(&view, &LevelView::tip_changed, hint_,
            [this](const QString& tip) { hint_->setText(tip.isEmpty() ? tool_hint_ : tip); });
    connect(&view, &LevelView::clicked, this, [this, &document] { docks_->show_selection(document); });
    connect(&view, &LevelView::told, this, &ProjectView::tell);
    connect(&view, &LevelView::menu_wanted, this, &ProjectView::menu_wanted);
    connect(&view, &LevelView::prefab_wanted, this,
            [this](const std::string& id) { assets_->use({Referent::Prefab, id}); });
    connect(&view, &LevelView::drop_refused, this, [this](const AssetId& asset) {
        tell(tr("This level has no use for that %1 there.").arg(to_qt(noun_for(asset.referent))));
    });
    // The source program waits for the drop to end, so any dialog is put off until then.
    connect(
        &view, &LevelView::files_dropped, &view,
        [this, &view](const QStringList& paths, QPointF px) { drop_files(view, paths, px); }, Qt::QueuedConnection);
    connect(&view, &LevelView::tool_dismissed, this, [this, &document] {
        if (!tools_->reset()) {
            document.select({});
        }
    });
}

void ProjectView::set_up_page(DocumentPage& page) {
    histories_->addStack(&page.document().history());
    view_state_.restore(page);
    page.text_view().mark(docks_->problems->problems());
    set_up_view(page.canvas(), page.document());
    set_up_view(page.scene(), page.document());
    connect(&page.scene(), &SceneView::mode_changed, tabs_, &DocumentTabs::front_changed);
    connect(&page.document(), &Document::selection_changed, &page, [this, &page] {
        // A drag leaves the run that it changes in view. A click is dealt with as it ends.
        const bool may_be_a_drag = page.canvas().runs().chosen != nullptr &&
                                   QGuiApplication::mouseButtons() != Qt::NoButton && level_view() != nullptr &&
                                   level_view()->hasFocus();
        const bool is_placing = !tools_->object_tools().front()->isChecked();
        if (&page == tabs_->current() && (is_placing || !may_be_a_drag)) {
            docks_->show_selection(page.document(), is_placing);
        }
        Q_EMIT selection_changed();
    });
    if (const SettingsPage* const settings = page.settings()) {
        connect(settings, &SettingsPage::import_wanted, assets_.get(), &AssetCommands::import_files);
        connect(settings, &SettingsPage::level_wanted, this,
                [this](const std::string& path, const std::string& object) {
                    go_to({.file = path, .severity = Severity::Warning, .object = object});
                });
    }
    follow_front_page();
}

void ProjectView::drop_files(LevelView& view, const QStringList& paths, QPointF px) {
    if (is_console_file(to_path(paths.front())) || is_yaml_path(to_path(paths.front())) ||
        is_run_path(to_path(paths.front()))) {
        Q_EMIT files_dropped(paths);
    } else if (const std::vector<AssetId> assets = assets_->import_dropped(paths, info_of(level_kind()).has_ground);
               assets.size() == 1 && &view == level_view()) {
        view.drop_asset_at(px, assets.front());
    }
}

void ProjectView::follow_front_page() {
    DocumentPage* page = tabs_->current();
    docks_->follow(page);
    histories_->setActiveStack(page != nullptr ? &page->document().history() : &workspace_->history().marks());
    tools_->set_view(level_view(), level_kind());
    Q_EMIT selection_changed();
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
    return tabs_->current() != nullptr ? tabs_->current()->level_view() : nullptr;
}

void ProjectView::commit_typing() {
    docks_->inspector->commit();
    docks_->weather->commit();
    if (const DocumentPage* const page = tabs_->current(); page != nullptr && page->settings() != nullptr) {
        page->settings()->commit();
    }
}

void ProjectView::tell(const QString& message) {
    statusBar()->showMessage(message, 10'000);
}

void ProjectView::show_problems(const Diagnostics& problems) {
    docks_->show_problems(problems);
    for (const DocumentPage* page : tabs_->pages()) {
        page->text_view().mark(problems);
    }
}

DocumentPage* ProjectView::go_to(const Diagnostic& problem) {
    DocumentPage* const page =
        is_yaml_path(problem.file) && fs::path(problem.file).is_relative() ? tabs_->open(problem.file) : nullptr;
    if (page != nullptr) {
        page->go_to(problem);
    }
    return page;
}

void ProjectView::apply_fix(const Diagnostic& problem, const Fix& fix) {
    if (fix.wanted_file) {
        assets_->supply({*fix.wanted_file, problem.unknown_id});
    } else if (const DocumentPage* const page =
                   problem.cause == Cause::Other ? tabs_->open(problem.file) : go_to(problem)) {
        fix.apply(page->document()); // A misspelling is mended without showing the text view.
    }
}

void ProjectView::go_in_history(int index) {
    // A step may close the tab, and then another history is the active one.
    QUndoStack& history = *histories_->activeStack();
    const bool goes_back = index < history.index();
    for (int steps = std::abs(index - history.index()); steps > 0 && &history == histories_->activeStack();
         --steps) {
        ProjectHistory& project = workspace_->history();
        if (const Document* const work = goes_back ? project.work_trashed_by_undo(history) : nullptr;
            work != nullptr && ask(this, tr("Take %1 out of the project?").arg(to_qt(work->path())),
                                   tr("The next step to undo is the one that added it, and you have worked on it "
                                      "since. Redo brings it back."),
                                   QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) {
            return;
        }
        if (Diagnostics problems;
            !(goes_back ? project.undo(history, problems) : project.redo(history, problems))) {
            show_failure(this, goes_back ? tr("Nothing was undone.") : tr("Nothing was redone."), problems);
            return;
        }
    }
}

void ProjectView::save() {
    commit_typing();
    if (DocumentPage* page = tabs_->current(); page != nullptr && tabs_->save(page->document())) {
        const auto shared =
            std::ranges::find_if(workspace_->documents(), [](const std::unique_ptr<Document>& other) {
                return other->is_modified() && other->level_id().empty();
            });
        const QString saved = tr("Saved %1.").arg(to_qt(page->document().path()));
        tell(shared == workspace_->documents().end()
                 ? saved
                 : tr("%1 It may rely on %2, which is not saved yet: use Save All.")
                       .arg(saved, to_qt((*shared)->path())));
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

void ProjectView::package() {
    commit_typing();
    if (const std::optional<PackageChoice> choice = ask_how_to_package(workspace_->saved_files(), this)) {
        builder_->package(choice->platform, choice->folder);
    }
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
        tell(tr("The text cannot be read yet; see Problems."));
        Q_EMIT tabs_->front_changed(); // Puts the menu's tick back.
    }
}

void ProjectView::set_shows_scene(bool wants_scene) {
    commit_typing();
    tabs_->current()->set_shows_scene(wants_scene);
    focus_front_page();
}

} // namespace orrery::editor
