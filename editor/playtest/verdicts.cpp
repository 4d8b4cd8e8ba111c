#include "editor/playtest/verdicts.h"

#include <QCoreApplication>
#include <QPointer>
#include <QtConcurrentRun>

namespace orrery::editor {

Verdicts::Verdicts(Workspace& workspace) : workspace_(workspace) {
    constexpr int quiet_ms = 1'000;
    quiet_.setSingleShot(true);
    quiet_.setInterval(quiet_ms);
    connect(&quiet_, &QTimer::timeout, this, &Verdicts::start);
    connect(&workspace, &Workspace::sources_changed, this, &Verdicts::postpone);
    connect(&workspace, &Workspace::edited, this, &Verdicts::note_edit);
    connect(&workspace, &Workspace::prefabs_changed, this, &Verdicts::doubt_all);
    connect(&workspace, &Workspace::project_changed, this, &Verdicts::doubt_all);
    connect(&watcher_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (is_working_) {
            take(watcher_.resultAt(index));
        }
    });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] { is_working_ = false; });
}

QThreadPool& Verdicts::thread_pool() {
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(1);
        pool->setThreadPriority(QThread::IdlePriority);
    }
    return *pool;
}

void Verdicts::set_enabled(bool is_enabled) {
    is_enabled_ = is_enabled;
    doubt_all();
}

void Verdicts::set_paused(bool is_paused) {
    if (std::exchange(is_paused_, is_paused) != is_paused) {
        postpone();
    }
}

void Verdicts::set_front_level(const std::string& id) {
    if (std::exchange(front_level_, id) != id) {
        if (due_.contains(id)) {
            postpone();
        }
        Q_EMIT changed();
    }
}

void Verdicts::try_runs_again() {
    for (const auto& [id, path] : workspace_.project().catalogue.levels) {
        due_.insert(id);
    }
    postpone();
}

Verdicts::Standing Verdicts::standing_of(const std::string& id) const {
    const auto known = standings_.find(id);
    return known != standings_.end() ? known->second : Standing();
}

/// An edit is nearly always to the level in front. The judge says so if another has changed.
void Verdicts::note_edit() {
    for (const std::unique_ptr<Document>& document : workspace_.documents()) {
        if (const std::string id = document->level_id(); !id.empty()) {
            due_.insert(id);
        }
    }
    if (std::exchange(standings_[front_level_].is_current, false)) {
        Q_EMIT changed();
    }
}

void Verdicts::doubt_all() {
    for (auto& [id, standing] : standings_) {
        standing.is_current = false;
    }
    due_.clear();
    try_runs_again();
    Q_EMIT changed();
}

void Verdicts::postpone() {
    stop_.request_stop();
    is_working_ = false;
    if (is_enabled_ && !is_paused_) {
        quiet_.start();
    } else {
        quiet_.stop();
    }
}

void Verdicts::start() {
    if (due_.empty()) {
        return;
    }
    stop_ = {};
    is_working_ = true;
    const solve::JudgeRequest request{.levels = due_, .first = front_level_, .stop = stop_.get_token()};
    const auto work = [judge = judge_, request,
                       files = workspace_.snapshot_for_later()](QPromise<solve::VerdictNews>& promise) {
        solve::JudgeRequest told = request;
        told.on_news = [&promise](const solve::VerdictNews& news) { promise.addResult(news); };
        if (!told.stop.stop_requested()) {
            judge->judge(files(), told);
        }
    };
    watcher_.setFuture(QtConcurrent::run(&thread_pool(), work));
}

void Verdicts::take(const solve::VerdictNews& news) {
    Standing& standing = standings_[news.level_id];
    standing = {news.verdict ? news.verdict : standing.verdict, news.is_current};
    if (news.is_current) {
        due_.erase(news.level_id);
    } else {
        due_.insert(news.level_id);
    }
    Q_EMIT changed();
}

} // namespace orrery::editor
