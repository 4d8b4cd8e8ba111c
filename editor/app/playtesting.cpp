#include "editor/app/playtesting.h"

#include "editor/app/project_view.h"
#include "editor/document/qt_text.h"
#include "editor/forms/dialogs.h"
#include "editor/panels/verdict_delegate.h"
#include "editor/playtest/emulator_dialog.h"
#include "editor/playtest/loadout_dialog.h"
#include "editor/playtest/verdict_look.h"
#include "editor/tools/pick_tool.h"
#include "formats/baked/loadout_text.h"
#include "formats/io/files.h"

namespace orrery::editor {

Playtesting::Playtesting(ProjectView& view, Builder& builder)
    : view_(view),
      builder_(builder),
      panel_(*view.docks().runs),
      choices_(to_qt(to_text((view.workspace().root() / private_folder / "playtest.ini"))), QSettings::IniFormat),
      live_(view.workspace(), view.tabs()),
      autopilot_(view.workspace()),
      verdicts_(view.workspace()) {
    show_verdicts_in(*view.docks().project, verdicts_);
    panel_.add_headline(make_verdict_label(verdicts_));
    connect(&live_.game(), &LiveGame::changed, &verdicts_,
            [this] { verdicts_.set_paused(live_.game().is_playing()); });
    connect(&panel_.library(), &RunLibrary::files_changed, &verdicts_, &Verdicts::try_runs_again);
    connect(&view.tabs(), &DocumentTabs::front_changed, this, [this] {
        effort_ = solve::usual_effort;
        panel_.library().set_level(front_level());
        verdicts_.set_front_level(front_level());
        show_overlay();
    });
    connect(&view.workspace(), &Workspace::project_changed, this, [this] {
        panel_.library().set_level(front_level());
        verdicts_.set_front_level(front_level());
    });
    connect(&view.workspace(), &Workspace::edited, this, [this] { effort_ = solve::usual_effort; });
    connect(&view, &ProjectView::selection_changed, this, [this] { panel_.rules().set_subject(selected_id()); });
    connect(&view.workspace(), &Workspace::edited, this, [this] { panel_.rules().set_subject(selected_id()); });
    connect(&panel_, &RunsPanel::overlay_changed, this, &Playtesting::show_overlay);
    connect(&panel_, &RunsPanel::replay_wanted, this, &Playtesting::replay);
    connect(&panel_, &RunsPanel::run_arrived, this, [this](const QString& result) {
        const QString run = live_.game().status().is_edited ? tr("Your run up to its first edit") : tr("Your run");
        view_.tell(tr("%1: %2. The Playtest panel scrubs, keeps and grades it.").arg(run, result));
    });
    connect(&panel_.review_form(), &ReviewForm::place_wanted, this, &Playtesting::pick_note_place);
    connect(&builder, &Builder::console_refused, this, [this](const Diagnostics& problems) {
        show_failure(&view_, tr("The game cannot be played on the console."), problems);
    });
    connect(&autopilot_, &Autopilot::finished, this, [this](const QString& summary, const Diagnostics& problems) {
        QStringList lines{summary};
        for (const Diagnostic& problem : std::span(problems).first(std::min<std::size_t>(problems.size(), 2))) {
            lines << to_qt(fmt::format("{}: {}.", to_text(fs::path(problem.file).stem()), problem.message));
        }
        // After a failure, the next search tries harder.
        effort_ = problems.empty() ? solve::usual_effort : 4 * effort_;
        if (!problems.empty()) {
            lines << tr("Solve again, with no edit, for four times the effort.");
        }
        panel_.tell(lines.join('\n'));
        panel_.show_new_route();
    });
}

std::string Playtesting::front_level() const {
    return view_.tabs().current() != nullptr ? view_.tabs().current()->document().level_id() : "";
}

/// Empty unless one object alone is selected.
std::string Playtesting::selected_id() const {
    const Document* const document =
        view_.tabs().current() != nullptr ? &view_.tabs().current()->document() : nullptr;
    return document != nullptr && document->level() && document->selection().size() == 1
               ? document->level()->objects.at(*document->selection().begin()).text(key::id)
               : "";
}

pack::Loadout Playtesting::loadout() const {
    Diagnostics ignored;
    return pack::parse_loadout(choices_.value("loadout").toString().toStdString(), Reporter(ignored, ""))
        .value_or(pack::Loadout());
}

void Playtesting::choose_loadout() {
    if (const std::optional<pack::Loadout> chosen =
            ask_for_loadout(&view_, view_.workspace().project().settings, loadout())) {
        choices_.setValue("loadout", to_qt(pack::format_loadout(*chosen)));
    }
}

void Playtesting::play(LiveGame::Request request) {
    const bool is_only_watched = !request.start.replay.empty() && !request.start.take_over_tick;
    if (!is_only_watched) {
        request.start.record_folder = to_text(view_.workspace().root() / folder_of(RunStore::Playtests));
    }
    if (loadout() != pack::Loadout()) {
        request.start.loadout = pack::format_loadout(loadout());
    }
    view_.commit_typing();
    live_.play(std::move(request));
}

void Playtesting::play_level() {
    if (front_level().empty()) {
        play_in_window();
    } else {
        play({});
    }
}

void Playtesting::play_in_window() {
    std::vector<std::string> arguments;
    if (!front_level().empty() && loadout() != pack::Loadout()) {
        arguments.push_back("--loadout=" + pack::format_loadout(loadout()));
    }
    view_.commit_typing();
    live_.game().stop();
    builder_.play(front_level(), arguments);
}

void Playtesting::play_on_console() {
    view_.commit_typing();
    builder_.play_on_console(front_level(), chosen_emulator());
}

/// The craft has the start's heading. An aircraft has the start's altitude, raised to clear the ground.
void Playtesting::play_from_cursor() {
    constexpr double clearance_m = 300;
    const Level& level = view_.tabs().current()->document().level().value();
    const Pair size = level.settings.pair(key::size);
    const glm::dvec2 target = to_glm(view_.level_view()->target());
    const glm::dvec2 at = glm::clamp(target, glm::dvec2(0), glm::dvec2(size.x, size.y));
    const std::vector<const Record*> starts = level.all(Trait::Craft);
    double altitude_m = 0;
    if (level.info().has_ground) {
        altitude_m = std::max(Topography(view_.workspace().artwork(), level).surface_m(at) + clearance_m,
                              starts.empty() ? 0 : starts.front()->number(key::altitude));
    }
    const double heading_deg = starts.empty() ? 0 : starts.front()->number(key::heading);
    play({.start = {.from = std::array{at.x, at.y, heading_deg, altitude_m}}});
}

/// The run may be one of many in a tester's file, so the game gets a copy.
void Playtesting::replay(const pack::Recording& recording, std::optional<std::uint32_t> take_over_tick,
                         std::uint32_t first_tick) {
    const fs::path path = view_.workspace().root() / private_folder / "watched.replay";
    if (Diagnostics problems; !write_file(path, pack::write_recording(recording), Reporter(problems, to_text(path)),
                                          Durability::Cached)) {
        show_failure(&view_, tr("The run cannot be played back."), problems);
        return;
    }
    play({.start = {.replay = to_text(path), .take_over_tick = take_over_tick},
          .tick = first_tick,
          .is_paused = take_over_tick.has_value()});
}

void Playtesting::solve_level() {
    view_.commit_typing();
    view_.docks().show(panel_);
    autopilot_.solve({front_level()}, loadout(), effort_);
}

BalanceWindow& Playtesting::show_balance() {
    if (!balance_) {
        balance_ = std::make_unique<BalanceWindow>(view_.workspace(), &view_);
        connect(&panel_.library(), &RunLibrary::files_changed, balance_.get(), &BalanceWindow::refresh);
        connect(balance_.get(), &BalanceWindow::solve_wanted, this,
                [this] { autopilot_.solve({}, loadout(), effort_); });
        connect(balance_.get(), &BalanceWindow::level_wanted, this,
                [this](const std::string& path) { view_.tabs().open(path); });
    }
    view_.commit_typing();
    balance_->show();
    balance_->raise();
    return *balance_;
}

void Playtesting::show_overlay() const {
    for (const DocumentPage* page : view_.tabs().pages()) {
        const RunOverlay overlay = page == view_.tabs().current() ? panel_.overlay() : RunOverlay();
        page->canvas().set_runs(overlay);
        page->scene().set_runs(overlay);
    }
}

void Playtesting::pick_note_place() {
    // Queued, as the callback destroys the tool that calls it.
    const auto pin = [this](glm::dvec3 at) {
        QMetaObject::invokeMethod(
            this,
            [this, at] {
                view_.tools().reset();
                panel_.review_form().add_note(to_point(at));
            },
            Qt::QueuedConnection);
    };
    if (view_.level_view() != nullptr) {
        view_.tools().reset();
        view_.level_view()->set_tool(std::make_shared<PickTool>(pin));
        view_.level_view()->setFocus();
        view_.tell(tr("Click where the note belongs. Esc cancels."));
    }
}

} // namespace orrery::editor
