#include "editor/playtest/rule_watch.h"

#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/source/prefab.h"
#include "pipeline/playtest/runs/silent_rules.h"
#include "runtime/things/trigger.h"

#include <QVBoxLayout>

namespace orrery::editor {
namespace {

QString time_text(std::uint32_t tick) {
    return QObject::tr("%1 s").arg(seconds_of(tick), 0, 'f', 1);
}

void set_up_watch_list(QTreeWidget& list, const QString& name, const QStringList& headers) {
    list.setObjectName(name);
    list.setHeaderLabels(headers);
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list.setFixedHeight(7 * list.fontMetrics().lineSpacing());
    fit_columns(list, 0);
    list.setHeaderHidden(false);
}

/// Whether a trigger is the object, or one that the object brings.
bool belongs_to(std::string_view trigger, const std::string& object) {
    return !object.empty() &&
           (trigger == object || trigger.starts_with(object + '#') || trigger.starts_with(object + member_mark));
}

} // namespace

RuleWatch::RuleWatch() : story_(make_note({})) {
    set_up_watch_list(*variables_, "variables", {tr("Variable"), tr("Now")});
    set_up_watch_list(*firings_, "firings", {tr("Fired"), tr("At")});
    variables_->setSelectionMode(QAbstractItemView::NoSelection);
    story_->setObjectName("trigger story");
    go_->setObjectName("go to moment");
    go_->setText(tr("Go There"));
    auto* lists = new QHBoxLayout;
    lists->addWidget(variables_, 1);
    lists->addWidget(firings_, 1);
    auto* told = new QHBoxLayout;
    told->addWidget(story_, 1);
    told->addWidget(go_, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(lists);
    column->addLayout(told);

    const auto go_to_firing = [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            Q_EMIT tick_wanted(item->data(0, Qt::UserRole).toInt());
        }
    };
    connect(firings_, &QTreeWidget::itemClicked, this, go_to_firing);
    connect(firings_, &QTreeWidget::itemActivated, this, go_to_firing);
    connect(go_, &QToolButton::clicked, this, [this] { Q_EMIT tick_wanted(static_cast<int>(told_tick_.value())); });
}

void RuleWatch::show_run(std::shared_ptr<const LevelRuns> runs, const TracedRun* run) {
    runs_ = std::move(runs);
    run_ = run;
    variables_->clear();
    firings_->clear();
    if (run == nullptr) {
        return;
    }
    const pack::LevelView& level = **runs_->level;
    for (std::size_t index = 0; index < level[pack::level_section::variables].size(); ++index) {
        variables_->addTopLevelItem(new QTreeWidgetItem({to_qt(variable_name(level, index))}));
    }
    for (const auto& [trigger, tick] : run->firings) {
        auto* item = new QTreeWidgetItem(firings_, {to_qt(trigger_id(level, trigger)), time_text(tick)});
        item->setData(0, Qt::UserRole, tick);
    }
    firings_->headerItem()->setText(0, run->firings.size() < most_noted_firings ? tr("Fired") : tr("Fired first"));
    variables_->setVisible(variables_->topLevelItemCount() > 0);
    setVisible(!level.triggers.empty());
    explain();
}

void RuleWatch::show_moment(const sim::World& world) {
    for (int row = 0; const std::int32_t value : world.variables) {
        variables_->topLevelItem(row++)->setText(1, QString::number(value));
    }
    const std::vector<Firing>& firings = run_->firings;
    const auto past = std::ranges::upper_bound(firings, world.state->tick, {}, &Firing::tick) - firings.begin();
    const QTreeWidgetItem* const marked = firings_->currentItem();
    if (marked == nullptr || marked->data(0, Qt::UserRole).toUInt() != world.state->tick) {
        firings_->setCurrentItem(firings_->topLevelItem(static_cast<int>(past) - 1));
    }
}

void RuleWatch::set_subject(const std::string& id) {
    if (std::exchange(subject_, id) != id) {
        explain();
    }
}

void RuleWatch::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    explain();
}

/// Each answer plays the run through, so there are few, and none while the panel is out of sight.
void RuleWatch::explain() {
    constexpr qsizetype most_answers = 3;
    if (run_ == nullptr || !isVisible()) {
        return;
    }
    const pack::LevelView& level = **runs_->level;
    QStringList sentences;
    told_tick_.reset();
    for (std::uint32_t index = 0; index < level.triggers.size() && sentences.size() < most_answers; ++index) {
        if (!belongs_to(trigger_id(level, index), subject_)) {
            continue;
        }
        const QString id = to_qt(trigger_id(level, index));
        const auto first = std::ranges::find(run_->firings, index, &Firing::trigger);
        std::optional<std::uint32_t> tick;
        if (first != run_->firings.end()) {
            tick = first->tick;
            const bool is_once = std::ranges::count(run_->firings, index, &Firing::trigger) == 1;
            sentences
                << (is_once ? tr("“%1” fired at %2.") : tr("“%1” first fired at %2.")).arg(id, time_text(*tick));
        } else if (const std::optional<Silence> silence = explain_silence(level, run_->stored.recording, index)) {
            tick = silence->tick;
            sentences << tr("“%1” did not fire: %2.").arg(id, to_qt(silence->reason));
        } else {
            sentences << tr("“%1” fired after the end of this list.").arg(id);
        }
        told_tick_ = told_tick_ ? told_tick_ : tick;
    }
    story_->setText(sentences.isEmpty() ? tr("Select a trigger to see why it did not fire.")
                                        : sentences.join('\n'));
    story_->setForegroundRole(sentences.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    go_->setVisible(told_tick_.has_value());
}

} // namespace orrery::editor
