#pragma once

#include "pipeline/bake/bake.h"

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>

namespace orrery::editor {

/// Runs one bake at a time on another thread, so that the window never waits.
class BakeJob : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void(const BakeReport&)>;
    using Work = std::function<BakeReport(const ProjectFiles&, const BakeRequest&)>;

    BakeJob();
    ~BakeJob() override;

    /// A bake that is still running is stopped first, and its callback is never called.
    void start(std::function<ProjectFiles()> files, BakeRequest request, Callback on_finished, Work work = bake);

    /// Cancels the bake. The callback still runs, with a report that says so.
    void stop() { stop_.request_stop(); }

Q_SIGNALS:
    void progressed(int done, int total);

private:
    void start_waiting_bake();
    void finish();

    QThreadPool thread_;
    QFutureWatcher<BakeReport> watcher_;
    std::stop_source stop_;
    bool is_thread_busy_ = false;
    std::function<BakeReport()> waiting_;
    Callback on_finished_;
};

} // namespace orrery::editor
