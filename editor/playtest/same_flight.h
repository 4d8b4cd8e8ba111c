#pragma once

#include "editor/document/latest_job.h"
#include "editor/document/workspace.h"
#include "editor/views/run_overlay.h"

namespace orrery {
class LevelRebaker;
}

namespace orrery::editor {

/// Flies the chosen run's controls again after each edit, on another thread, to show where they lead now.
class SameFlight : public QObject {
    Q_OBJECT

public:
    /// Stands for the end of the run, however long that has become.
    static constexpr std::uint32_t last_tick = UINT32_MAX;

    explicit SameFlight(Workspace& workspace);

    /// `run` is one of `runs`, or null.
    void follow(const LevelRuns& runs, const TracedRun* run);
    void seek(std::uint32_t tick);

    /// Puts the latest flight in the place of the chosen run, and adds the run as it was recorded.
    void add_to(RunOverlay& overlay) const;

    bool is_busy() const { return is_stale_ || job_.is_busy(); }

Q_SIGNALS:
    void changed();

private:
    struct Flight;

    struct Result {
        std::string run_name;
        std::shared_ptr<Flight> flight; ///< Null if the level has errors.
        Diagnostics problems;
    };

    void catch_up();
    void take(const Result& result);

    Workspace& workspace_;
    std::string run_name_; ///< The level's id and the run's key. Empty with no run.
    std::shared_ptr<const StoredRun> run_;
    std::uint32_t tick_ = last_tick;
    bool is_stale_ = false;
    std::shared_ptr<Flight> flight_;
    QString trouble_;

    /// A replay holds no path, so only a run that has been seen on its own level is here.
    std::map<std::string, std::shared_ptr<const Trace>> as_recorded_;

    QTimer after_edit_;
    std::shared_ptr<LevelRebaker> rebaker_;
    LatestJob<Result> job_;
};

} // namespace orrery::editor
