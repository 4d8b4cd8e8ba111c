#pragma once

#include "editor/playtest/review_form.h"
#include "editor/playtest/rule_watch.h"
#include "editor/playtest/run_library.h"
#include "editor/playtest/same_flight.h"
#include "editor/views/run_overlay.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSlider>
#include <QToolBar>
#include <QTreeWidget>

namespace orrery::editor {

/// The front level's runs: to look at, scrub, take over, keep and grade.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunsPanel(Workspace& workspace);

    RunLibrary& library() { return library_; }
    const SameFlight& same_flight() const { return same_flight_; }
    ReviewForm& review_form() const { return *review_; }
    RuleWatch& rules() const { return *rules_; }

    /// The bar that holds the actions that start runs.
    QToolBar& tool_bar() const { return *tool_bar_; }

    /// Puts a widget under the tool bar.
    void add_headline(QWidget* widget);

    RunOverlay overlay() const;

    /// Chooses the autopilot's fullest run, once that has been traced.
    void show_new_route();

    /// Shows a note under the tool bar, until the level changes.
    void tell(const QString& text);

Q_SIGNALS:
    void overlay_changed();

    /// A run that was just played has been chosen.
    void run_arrived(const QString& description);

    /// With no `take_over_tick`, the user only watches the replay. Either way it is joined at `first_tick`.
    void replay_wanted(const orrery::pack::Recording& recording, std::optional<std::uint32_t> take_over_tick,
                       std::uint32_t first_tick);

private:
    QWidget* make_details();
    void tell_of_change(const LevelRuns& old);
    void add_row(const TracedRun& run);
    void fill();
    void choose(const TracedRun* run);
    void seek(int tick);
    void keep();
    void remove();
    void save_review();

    Workspace& workspace_;
    RunLibrary library_;
    SameFlight same_flight_{workspace_};
    std::shared_ptr<const LevelRuns> runs_ = library_.runs();
    const TracedRun* chosen_ = nullptr;
    std::shared_ptr<Scrubber> scrubber_;
    std::set<std::string> known_keys_;
    qint64 opened_unix_s_;
    bool wants_route_ = false;

    QToolBar* tool_bar_ = new QToolBar;
    QLabel* note_;
    QTreeWidget* list_ = new QTreeWidget;
    QAbstractButton* heat_;
    QWidget* details_ = nullptr;
    QLabel* about_;
    QLabel* moment_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QAbstractButton* keep_ = nullptr;
    QAbstractButton* remove_ = nullptr;
    RuleWatch* rules_ = new RuleWatch;
    ReviewForm* review_ = new ReviewForm;
};

} // namespace orrery::editor
