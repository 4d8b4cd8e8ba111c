#pragma once

#include "editor/document/workspace.h"
#include "pipeline/playtest/solve/judge.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace orrery::editor {

/// Has the autopilot judge each level in the background. It works on one thread of the lowest priority, only once
/// edits have paused, and drops its work at the next edit.
class Verdicts : public QObject {
    Q_OBJECT

public:
    struct Standing {
        std::optional<solve::Verdict> verdict; ///< Nothing until the level has been judged for the first time.
        bool is_current = false;
    };

    /// It starts turned off.
    explicit Verdicts(Workspace& workspace);
    ~Verdicts() override { stop_.request_stop(); }

    /// All projects share the thread, so that closing one never waits for it.
    static QThreadPool& thread_pool();

    bool is_enabled() const { return is_enabled_; }
    void set_enabled(bool is_enabled);

    /// While paused, as during a game, it does no work, and still shows what it knows.
    void set_paused(bool is_paused);

    /// This level is judged first. Empty for none.
    void set_front_level(const std::string& id);
    const std::string& front_level() const { return front_level_; }

    /// Call when stored runs have come or gone.
    void try_runs_again();

    Standing standing_of(const std::string& id) const;
    bool is_working() const { return is_working_; }

Q_SIGNALS:
    void changed();

private:
    void note_edit();
    void doubt_all();
    void postpone();
    void start();
    void take(const solve::VerdictNews& news);

    Workspace& workspace_;
    bool is_enabled_ = false;
    bool is_paused_ = false;
    bool is_working_ = false;
    std::string front_level_;
    std::map<std::string, Standing> standings_;
    std::set<std::string> due_; ///< The levels whose verdicts may have changed.
    QTimer quiet_;
    std::stop_source stop_;
    std::shared_ptr<solve::Judge> judge_ = std::make_shared<solve::Judge>();
    QFutureWatcher<solve::VerdictNews> watcher_;
};

} // namespace orrery::editor
