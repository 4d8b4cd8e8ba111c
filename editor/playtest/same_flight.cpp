#include "editor/playtest/same_flight.h"

#include "editor/document/qt_text.h"
#include "pipeline/bake/level_rebaker.h"

namespace orrery::editor {
namespace {

std::string name_of_run(const TracedRun& run) {
    return run.stored.recording.level_id + '\n' + run.key();
}

} // namespace

struct SameFlight::Flight {
    Flight(pack::LoadedLevel baked, const StoredRun& stored)
        : level(std::move(baked)),
          run{stored, trace_run(*level, stored.recording)},
          moment(*level, run.stored.recording) {}

    pack::LoadedLevel level;
    TracedRun run;
    Scrubber moment;
};

SameFlight::SameFlight(Workspace& workspace)
    : workspace_(workspace), job_([this](const Result& result) { take(result); }) {
    after_edit_.setSingleShot(true); // With no delay, so that the signals of one edit lead to one flight.
    connect(&after_edit_, &QTimer::timeout, this, &SameFlight::catch_up);
    connect(&workspace, &Workspace::sources_changed, this, [this] {
        if (run_) {
            is_stale_ = true;
            after_edit_.start();
        }
    });
}

void SameFlight::follow(const LevelRuns& runs, const TracedRun* run) {
    for (const TracedRun& each : runs.runs) {
        if (each.trace.summary.is_in_sync) {
            std::shared_ptr<const Trace>& known = as_recorded_[name_of_run(each)];
            if (!known || known->summary.hash != each.trace.summary.hash) {
                known = std::make_shared<const Trace>(each.trace);
            }
        }
    }
    const std::string name = run != nullptr ? name_of_run(*run) : "";
    const bool is_same =
        name == run_name_ && (run == nullptr || run->stored.recording.checks == run_->recording.checks);
    if (is_same) {
        return;
    }
    run_name_ = name;
    run_ = run != nullptr ? std::make_shared<const StoredRun>(run->stored) : nullptr;
    flight_.reset();
    trouble_.clear();
    is_stale_ = run_ && is_busy();
    if (!run_) {
        rebaker_.reset();
    }
}

void SameFlight::seek(std::uint32_t tick) {
    tick_ = tick;
    if (flight_) {
        flight_->moment.seek(tick);
    }
}

void SameFlight::add_to(RunOverlay& overlay) const {
    if (flight_) {
        overlay.chosen = &flight_->run;
        overlay.moment = {flight_, &flight_->moment};
    }
    if (const auto known = as_recorded_.find(run_name_); known != as_recorded_.end()) {
        overlay.as_recorded = known->second;
    }
    overlay.trouble = trouble_;
}

/// The level is copied only when the thread is free, so a drag costs the interface next to nothing.
void SameFlight::catch_up() {
    if (job_.is_busy() || !std::exchange(is_stale_, false)) {
        return;
    }
    const PathsById& paths = workspace_.project().catalogue.levels;
    const auto path = paths.find(run_->recording.level_id);
    const Document* const document = path != paths.end() ? workspace_.find_document(path->second) : nullptr;
    if (document == nullptr || !document->level()) {
        return;
    }
    if (!rebaker_) {
        rebaker_ = std::make_shared<LevelRebaker>();
    }
    // The job is copied on its way to the thread, so the level goes by a pointer.
    job_.start([rebaker = rebaker_, name = run_name_, run = run_, tick = tick_,
                level = std::make_shared<Level>(*document->level()), project = workspace_.project(),
                files = workspace_.snapshot_for_later(document)] {
        Result result{name};
        const ProjectFiles snapshot = files();
        std::optional<RebakedLevel> baked =
            rebaker->bake(Sources(snapshot, project), run->recording.level_id, std::move(*level), result.problems);
        std::optional<pack::LoadedLevel> loaded =
            baked ? pack::LoadedLevel::from_bytes(std::move(baked->pack), Reporter(result.problems, ""))
                  : std::nullopt;
        if (loaded) {
            result.flight = std::make_shared<Flight>(std::move(*loaded), *run);
            result.flight->moment.seek(tick);
        }
        return result;
    });
}

void SameFlight::take(const Result& result) {
    if (run_ && result.run_name == run_name_) {
        const Diagnostic* const error = first_error(result.problems);
        trouble_ = error != nullptr ? to_qt(error->message) : QString();
        if (result.flight) {
            flight_ = result.flight;
            flight_->moment.seek(tick_);
        }
        Q_EMIT changed();
    }
    catch_up();
}

} // namespace orrery::editor
