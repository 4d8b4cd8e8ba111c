#include "editor/document/bake_job.h"

#include <QtConcurrentRun>

namespace orrery::editor {

BakeJob::BakeJob() {
    connect(&watcher_, &QFutureWatcherBase::finished, this, &BakeJob::finish);
}

BakeJob::~BakeJob() {
    stop_.request_stop();
    watcher_.waitForFinished();
}

void BakeJob::start(std::function<ProjectFiles()> files, BakeRequest request, Callback on_finished, Work work) {
    stop_.request_stop();
    stop_ = {};
    request.stop = stop_.get_token();
    request.on_progress = [this](const StepProgress& news) {
        Q_EMIT progressed(static_cast<int>(news.done), static_cast<int>(news.total));
    };
    waiting_ = [files = std::move(files), request = std::move(request), work = std::move(work)] {
        try {
            return work(files(), request);
        } catch (const std::exception& error) { // Running out of memory here must not cost unsaved work.
            return BakeReport{{.problems = {{.file = std::string(project_file_name),
                                             .message = fmt::format("the bake failed: {}", error.what())}}}};
        }
    };
    on_finished_ = std::move(on_finished);
    if (!is_thread_busy_) {
        start_waiting_bake();
    }
}

void BakeJob::start_waiting_bake() {
    is_thread_busy_ = true;
    watcher_.setFuture(QtConcurrent::run(&thread_, std::exchange(waiting_, nullptr)));
}

void BakeJob::finish() {
    is_thread_busy_ = false;
    if (waiting_) {
        start_waiting_bake();
    } else {
        std::exchange(on_finished_, nullptr)(watcher_.result());
    }
}

} // namespace orrery::editor
