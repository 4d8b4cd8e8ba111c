#include "editor/playtest/autopilot.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"
#include "pipeline/playtest/runs/run_files.h"

namespace orrery::editor {
namespace {

QString summary_of(const std::vector<solve::SolvedLevel>& levels) {
    const auto won =
        std::ranges::count_if(levels, [](const solve::SolvedLevel& level) { return level.direct.has_value(); });
    if (levels.size() != 1) {
        return QObject::tr("The autopilot won %1 of %2.").arg(won).arg(to_qt(counted(levels.size(), "level")));
    }
    if (const solve::SolvedLevel& level = levels.front(); level.direct) {
        const QString thorough =
            level.thorough ? QObject::tr(", and thoroughly in %1 s").arg(level.thorough->summary.seconds, 0, 'f', 1)
                           : "";
        return QObject::tr("The autopilot won in %1 s%2.")
            .arg(level.direct->summary.seconds, 0, 'f', 1)
            .arg(thorough);
    }
    return QObject::tr("The autopilot found no win.");
}

/// Only the first few problems are shown, so a blocker and a dead end go before the bake's warnings.
void put_findings_first(const std::vector<solve::SolvedLevel>& levels, Diagnostics& problems) {
    std::ranges::stable_partition(problems, [&](const Diagnostic& problem) {
        const auto tells = [&](const std::string& finding) {
            return !finding.empty() && problem.message.find(finding) != std::string::npos;
        };
        return std::ranges::any_of(
            levels, [&](const solve::SolvedLevel& level) { return tells(level.blocker) || tells(level.dead_end); });
    });
}

} // namespace

Autopilot::Autopilot(Workspace& workspace)
    : workspace_(workspace), job_([this](const Result& result) {
          if (!job_.is_busy()) {
              Q_EMIT finished(result.summary, result.problems);
          }
      }) {}

void Autopilot::solve(std::vector<std::string> levels, const pack::Loadout& loadout, double effort) {
    cancel();
    stop_ = {};
    solve::SolveRequest request{.output = workspace_.root() / folder_of(RunStore::Solutions),
                                .always_searches = !levels.empty(),
                                .search = {.loadout = loadout, .effort = effort, .stop = stop_.get_token()}};
    request.levels = std::move(levels);
    request.on_progress = [this](const StepProgress& news) {
        QMetaObject::invokeMethod(this, [this, news] {
            Q_EMIT progressed(static_cast<int>(news.done), static_cast<int>(news.total),
                              tr("Solving %1").arg(to_qt(news.name)));
        });
    };
    Q_EMIT progressed(0, 0, tr("Solving…"));
    job_.start([files = workspace_.snapshot_for_later(), request] {
        Result result;
        const std::vector<solve::SolvedLevel> solved = solve::solve_project(files(), request, result.problems);
        put_findings_first(solved, result.problems);
        result.summary =
            request.search.stop.stop_requested() ? tr("The search was cancelled.") : summary_of(solved);
        return result;
    });
}

} // namespace orrery::editor
