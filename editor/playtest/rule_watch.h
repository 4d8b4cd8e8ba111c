#pragma once

#include "editor/document/level_runs.h"

#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace orrery::editor {

/// A run's rules: each variable at the scrubber's tick, what fired when, and why a selected trigger did not.
class RuleWatch : public QWidget {
    Q_OBJECT

public:
    RuleWatch();

    /// `run` is null, or one of `runs`.
    void show_run(std::shared_ptr<const LevelRuns> runs, const TracedRun* run);
    void show_moment(const sim::World& world);

    /// The id of the selected object, or empty. An instance or an object of a type stands for its triggers.
    void set_subject(const std::string& id);

Q_SIGNALS:
    void tick_wanted(int tick);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void explain();

    std::shared_ptr<const LevelRuns> runs_;
    const TracedRun* run_ = nullptr;
    std::string subject_;
    std::optional<std::uint32_t> told_tick_; ///< The moment that `story_` speaks of.

    QTreeWidget* variables_ = new QTreeWidget;
    QTreeWidget* firings_ = new QTreeWidget;
    QLabel* story_;
    QToolButton* go_ = new QToolButton;
};

} // namespace orrery::editor
