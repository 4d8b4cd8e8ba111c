#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <memory>

namespace orrery::editor {

/// Runs one job at a time on another thread. Of the jobs requested meanwhile, only the latest runs.
template <typename Result>
class LatestJob {
public:
    /// `on_done` gets each result, on the thread that made this.
    explicit LatestJob(std::function<void(Result)> on_done) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this, on_done = std::move(on_done)] {
            is_busy_ = false;
            Result result = watcher_.future().takeResult();
            if (waiting_) {
                start(std::exchange(waiting_, nullptr));
            }
            on_done(std::move(result));
        });
    }

    ~LatestJob() { thread_.waitForDone(); }

    /// `work` shares nothing that can change. If it throws, as when memory runs out, the result is an empty one.
    void start(std::function<Result()> work) {
        if (std::exchange(is_busy_, true)) {
            waiting_ = std::move(work);
            return;
        }
        watcher_.setFuture(QtConcurrent::run(&thread_, [work = std::move(work)] {
            try {
                return work();
            } catch (const std::exception&) {
                return Result{};
            }
        }));
    }

    bool is_busy() const { return is_busy_; }

private:
    QThreadPool thread_; ///< A separate pool, so that a job never waits behind a bake.
    QFutureWatcher<Result> watcher_;
    std::function<Result()> waiting_;
    bool is_busy_ = false;
};

} // namespace orrery::editor
