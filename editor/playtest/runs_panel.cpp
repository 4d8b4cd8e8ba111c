#include "editor/playtest/runs_panel.h"

#include "editor/document/qt_text.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"
#include "formats/baked/loadout_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QDateTime>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

QString pilot_of(const pack::Recording& run) {
    if (run.pilot != pack::Pilot::Person) {
        return (run.pilot == pack::Pilot::DirectRoute ? QObject::tr("Direct route")
                                                      : QObject::tr("Thorough route")) +
               (run.header.start.loadout != pack::Loadout() ? QObject::tr(", upgraded") : "");
    }
    const QDateTime start = QDateTime::fromSecsSinceEpoch(run.started_unix_s);
    const QString when = run.started_unix_s == 0
                             ? QObject::tr("A run")
                             : start.toString(start.date() == QDate::currentDate() ? "HH:mm:ss" : "d MMM HH:mm");
    return (when + ' ' + to_qt(run.review.tester)).simplified();
}

QString result_of(const RunSummary& run) {
    return QString("%1, %2 s").arg(to_qt(outcome_name(run.outcome))).arg(run.seconds, 0, 'f', 1);
}

QString trust_of(const RunSummary& run) {
    if (run.desync_tick) {
        return QObject::tr("desynced");
    }
    return run.is_stale ? QObject::tr("stale") : QString();
}

QString describe_run(const TracedRun& traced) {
    const pack::Recording& recording = traced.stored.recording;
    const RunSummary& run = traced.trace.summary;
    QStringList sentences{
        QObject::tr("Clock %1 s after bonus seconds, %2 of %3 beacons, %4 of %5 enemies, %6 damage.")
            .arg(run.clock_s(), 0, 'f', 1)
            .arg(run.score.beacons_lit)
            .arg(run.score.beacon_count)
            .arg(run.score.enemies_destroyed)
            .arg(run.score.enemy_count)
            .arg(qRound(run.damage))};
    if (run.desync_tick) {
        sentences << QObject::tr("It desynced at tick %1, though nothing has changed. That is a bug in Orrery.")
                         .arg(*run.desync_tick);
    } else if (run.is_stale) {
        sentences << (run.is_in_sync
                          ? QObject::tr("The level has changed since, but the run goes as it did.")
                          : QObject::tr("The level has changed since. This is how the same controls go now."));
    }
    if (!recording.uses_level_start()) {
        sentences << QObject::tr("It is not from the level's own start, so it proves no win.");
    }
    if (const std::string loadout = pack::format_loadout(recording.header.start.loadout); !loadout.empty()) {
        sentences << QObject::tr("Loadout: %1.").arg(to_qt(loadout));
    }
    return sentences.join(' ');
}

QToolButton* make_run_button(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    return button;
}

} // namespace

RunsPanel::RunsPanel(Workspace& workspace)
    : workspace_(workspace),
      library_(workspace),
      opened_unix_s_(QDateTime::currentSecsSinceEpoch()),
      note_(make_note({})),
      heat_(new QCheckBox(tr("Heat map of all runs"))),
      about_(make_note({})),
      moment_(make_note({})) {
    tool_bar_->setIconSize({16, 16});
    tool_bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    list_->setObjectName("runs");
    list_->setColumnCount(3);
    list_->setRootIsDecorated(false);
    list_->setMinimumHeight(70);
    fit_columns(*list_, 0);
    heat_->setObjectName("heat map");
    QToolButton* hide = make_run_button("hide run", tr("Hide the Run"), tr("Take its path off the level"));
    auto* row = new QHBoxLayout;
    row->addWidget(heat_, 1);
    row->addWidget(hide);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 0, 6, 4);
    column->addWidget(tool_bar_);
    column->addWidget(note_);
    column->addWidget(list_, 1);
    column->addLayout(row);
    column->addWidget(details_ = make_details(), 3);

    connect(&library_, &RunLibrary::changed, this, &RunsPanel::fill);
    connect(&same_flight_, &SameFlight::changed, this, &RunsPanel::overlay_changed);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        choose(item != nullptr ? &runs_->runs.at(static_cast<std::size_t>(list_->indexOfTopLevelItem(item)))
                               : nullptr);
    });
    connect(hide, &QToolButton::clicked, this, [this] { list_->setCurrentItem(nullptr); });
    connect(heat_, &QCheckBox::toggled, this, &RunsPanel::overlay_changed);
    fill();
}

QWidget* RunsPanel::make_details() {
    QToolButton* watch = make_run_button("watch", tr("Watch"), tr("Play this run back from the slider's tick"));
    QToolButton* take_over = make_run_button("take over", tr("Take Over"), tr("Fly on from the slider's tick"));
    keep_ =
        make_run_button("keep run", tr("Keep"), tr("Move it into the project's replays folder, to be committed"));
    remove_ = make_icon_button("delete", "delete run", tr("Delete this run"));
    slider_->setObjectName("scrubber");
    slider_->setPageStep(sim::ticks_per_second);
    auto* buttons = new QHBoxLayout;
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{watch, take_over, keep_}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    buttons->addWidget(remove_);
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->addWidget(about_);
    column->addWidget(slider_);
    column->addWidget(moment_);
    column->addLayout(buttons);
    column->addWidget(rules_);
    column->addWidget(review_);
    column->addStretch();
    auto* scroller = new QScrollArea; // Or choosing a run would push the window past a small screen's edge.
    scroller->setWidget(details);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);

    connect(slider_, &QSlider::valueChanged, this, &RunsPanel::seek);
    connect(rules_, &RuleWatch::tick_wanted, slider_, &QSlider::setValue);
    connect(watch, &QToolButton::clicked, this, [this] {
        // The slider rests at the run's end, from where there would be nothing to watch.
        const int tick = slider_->value() == slider_->maximum() ? 0 : slider_->value();
        Q_EMIT replay_wanted(chosen_->stored.recording, std::nullopt, static_cast<std::uint32_t>(tick));
    });
    connect(take_over, &QToolButton::clicked, this, [this] {
        // Take over a little before a finished run's end, or there would be nothing left to fly.
        const int last = slider_->maximum() -
                         (chosen_->trace.summary.outcome != sim::Outcome::Playing ? 3 * sim::ticks_per_second : 0);
        const auto tick = static_cast<std::uint32_t>(slider_->value() == slider_->maximum() ? std::max(0, last)
                                                                                            : slider_->value());
        Q_EMIT replay_wanted(chosen_->stored.recording, tick, tick);
    });
    connect(keep_, &QToolButton::clicked, this, &RunsPanel::keep);
    connect(remove_, &QToolButton::clicked, this, &RunsPanel::remove);
    connect(review_, &ReviewForm::edited, this, &RunsPanel::save_review);
    return scroller;
}

void RunsPanel::add_headline(QWidget* widget) {
    static_cast<QBoxLayout*>(layout())->insertWidget(1, widget);
}

RunOverlay RunsPanel::overlay() const {
    RunOverlay overlay{runs_, chosen_, scrubber_, {}, heat_->isChecked()};
    for (const TracedRun& run : runs_->runs) {
        if (&run == chosen_ || overlay.shows_all) {
            const pack::Review& review = &run == chosen_ ? review_->review() : run.stored.recording.review;
            overlay.notes.insert(overlay.notes.end(), review.notes.begin(), review.notes.end());
        }
    }
    same_flight_.add_to(overlay);
    return overlay;
}

void RunsPanel::tell(const QString& text) {
    note_->setText(text);
    note_->setVisible(!text.isEmpty());
}

void RunsPanel::show_new_route() {
    wants_route_ = true;
    library_.refresh();
}

/// A note that the autopilot left stays for as long as there is no other news.
void RunsPanel::tell_of_change(const LevelRuns& old) {
    if (has_errors(runs_->problems)) {
        tell(tr("The runs cannot be shown while the level has errors."));
    } else if (!runs_->problems.empty()) {
        tell(to_qt(to_string(runs_->problems.front())));
    } else if (old.level_id != runs_->level_id || runs_->level_id.empty() ||
               (old.runs.empty() != runs_->runs.empty() && !wants_route_) || !old.problems.empty()) {
        tell(runs_->runs.empty() ? tr("Each run that you play comes back here. So do the autopilot's.")
                                 : QString());
    }
}

void RunsPanel::add_row(const TracedRun& run) {
    const RunSummary& summary = run.trace.summary;
    auto* item =
        new QTreeWidgetItem(list_, {pilot_of(run.stored.recording), result_of(summary), trust_of(summary)});
    item->setIcon(0, named_icon(run.stored.store == RunStore::Kept ? "save" : "throw"));
    item->setToolTip(0, plain_tool_tip(to_qt(run.stored.path)));
    item->setForeground(2, summary.desync_tick ? QColor(0xFF, 0x54, 0x68) : palette().placeholderText().color());
}

void RunsPanel::fill() {
    // A drag may pass through an error. The chosen run outlasts that, and its overlay tells of the error.
    if (chosen_ != nullptr && has_errors(library_.runs()->problems) && !overlay().trouble.isEmpty()) {
        return;
    }
    // `chosen_` points into the old runs until `choose`.
    const std::shared_ptr<const LevelRuns> old = std::exchange(runs_, library_.runs());
    const std::string chosen_key = chosen_ != nullptr && old->level_id == runs_->level_id ? chosen_->key() : "";
    tell_of_change(*old);
    const QSignalBlocker quiet(list_);
    list_->clear();
    const TracedRun* wanted = nullptr;
    const TracedRun* route = nullptr;
    const TracedRun* arrival = nullptr;
    for (const TracedRun& run : runs_->runs) {
        const pack::Recording& recording = run.stored.recording;
        add_row(run);
        if (run.key() == chosen_key) {
            wanted = &run;
        }
        if (recording.pilot != pack::Pilot::Person) {
            route = &run;
        }
        if (known_keys_.insert(run.key()).second && recording.started_unix_s >= opened_unix_s_ &&
            arrival == nullptr) {
            arrival = &run;
        }
    }
    if (wants_route_ && route != nullptr) {
        wanted = route;
    }
    wants_route_ = wants_route_ && wanted == nullptr;
    wanted = arrival != nullptr ? arrival : wanted;
    list_->setCurrentItem(wanted != nullptr ? list_->topLevelItem(static_cast<int>(wanted - runs_->runs.data()))
                                            : nullptr);
    choose(wanted);
    if (arrival != nullptr) {
        Q_EMIT run_arrived(result_of(arrival->trace.summary));
    }
}

void RunsPanel::choose(const TracedRun* run) {
    const bool is_same = run != nullptr && chosen_ != nullptr && run->key() == chosen_->key();
    const bool stays_at_tick = is_same && slider_->value() < slider_->maximum();
    chosen_ = run;
    same_flight_.follow(*runs_, run);
    scrubber_ = run != nullptr ? std::make_shared<Scrubber>(**runs_->level, run->stored.recording) : nullptr;
    rules_->show_run(runs_, run);
    details_->setVisible(run != nullptr);
    if (run == nullptr) {
        Q_EMIT overlay_changed();
        return;
    }
    about_->setText(describe_run(*run));
    keep_->setEnabled(run->stored.store != RunStore::Kept);
    remove_->setEnabled(!run->stored.is_in_playtest_file());
    review_->setVisible(run->stored.recording.pilot == pack::Pilot::Person);
    if (!is_same || !review_->isAncestorOf(QApplication::focusWidget())) {
        review_->show_review(run->stored.recording.review);
    }
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, static_cast<int>(run->trace.samples.size()) - 1);
    slider_->setValue(stays_at_tick ? slider_->value() : slider_->maximum());
    seek(slider_->value());
}

void RunsPanel::seek(int tick) {
    scrubber_->seek(static_cast<std::uint32_t>(tick));
    same_flight_.seek(tick == slider_->maximum() ? SameFlight::last_tick : static_cast<std::uint32_t>(tick));
    const sim::World& world = scrubber_->world();
    rules_->show_moment(world);
    const sim::Craft& craft = world.craft();
    const LevelKindInfo& kind = info_of(world.level.rules->kind);
    const QString speed = tr("%1 %2/s").arg(qRound(glm::length(to_dvec3(craft.velocity)))).arg(to_qt(kind.unit));
    const QString flight = kind.has_ground
                               ? tr("%1 at %2 %3").arg(speed).arg(craft.at.z.rounded()).arg(to_qt(kind.unit))
                               : tr("%1, fuel %2 s").arg(speed).arg(std::lround(fuel_s_of(world)));
    moment_->setText(tr("Tick %1: %2, shields %3").arg(tick).arg(flight).arg(std::lround(shields_of(world))));
    Q_EMIT overlay_changed();
}

void RunsPanel::keep() {
    StoredRun run = chosen_->stored;
    run.recording.review = review_->review();
    if (Diagnostics problems; !keep_run(workspace_.root(), run, problems)) {
        show_failure(this, tr("The run was not kept."), problems);
    }
    library_.refresh();
}

void RunsPanel::remove() {
    const StoredRun run = chosen_->stored;
    const bool is_precious = run.store == RunStore::Kept || !review_->review().is_empty();
    if (is_precious && !confirm_deletion(this, tr("Delete %1?").arg(to_qt(run.path)),
                                         tr("Its grades and notes go with it."), {})) {
        return;
    }
    if (std::error_code error; !fs::remove(workspace_.root() / run.path, error) && error) {
        show_failure(this, tr("The run was not deleted."), to_qt(error.message()));
    }
}

void RunsPanel::save_review() {
    if (chosen_ == nullptr) {
        return;
    }
    StoredRun run = chosen_->stored;
    run.recording.review = review_->review();
    if (Diagnostics problems; !orrery::save_review(workspace_.root(), run, problems)) {
        show_failure(this, tr("The grades were not saved."), problems);
    }
    Q_EMIT overlay_changed();
}

} // namespace orrery::editor
