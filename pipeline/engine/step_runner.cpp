#include "pipeline/engine/step_runner.h"

#include "formats/platform/process.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>

namespace orrery {

StepRunner::StepRunner(const InputSource& inputs, RunSettings settings, RunReport& report)
    : inputs_(inputs), settings_(std::move(settings)), report_(report) {
    if (settings_.output) {
        const fs::path root = fs::absolute(*settings_.output);
        lock_.emplace(root);
        for (const std::string& name : settings_.folders) {
            folders_.try_emplace(name, root / name, settings_.holds_outputs);
        }
    }
}

void StepRunner::run(std::size_t steps_to_come) {
    total_steps_ = report_.steps + queue_.size() + steps_to_come;
    // Each thread takes the next step in turn, so that the long ones at the front start first.
    std::atomic<std::size_t> next = 0;
    tbb::parallel_for(0, tbb::this_task_arena::max_concurrency(), [&](int /*thread*/) {
        for (std::size_t index = next++; index < queue_.size() && !settings_.stop.stop_requested();
             index = next++) {
            const auto& [step, wanted_facts] = queue_[index];
            Facts facts = run_step(step);
            if (wanted_facts != nullptr) {
                *wanted_facts = std::move(facts);
            }
        }
    });
    queue_.clear();
    if (report_.cached_steps < report_.steps) {
        release_free_memory(); // Freed memory would otherwise add to the next round's peak.
    }
    report_.was_stopped = settings_.stop.stop_requested();
}

Facts StepRunner::run_step(const BoundStep& step) {
    const std::optional<StepCache>& cache = settings_.cache;
    std::optional<CachedResult> result = cache ? cache->find(step, inputs_) : std::nullopt;
    const Delivery delivery = result ? deliver_cached(step, *result) : Delivery::Failed;
    StepProgress news{.name = step.name, .was_cached = delivery != Delivery::Failed};
    if (!news.was_cached) {
        news.reason = cache && settings_.explains ? cache->explain(step, inputs_) : "";
        Answers answers;
        // Isolated, or a thread that waits inside this step would start another, and hold both in memory.
        StepResult made = tbb::this_task_arena::isolate([&] { return step.run(answers); });
        if (cache && made.is_repeatable) {
            cache->keep(step, answers, made);
        }
        for (const Output& output : made.outputs) {
            deliver(step, output);
        }
        for (const LargeOutput& output : made.large_outputs) {
            deliver(step, output);
        }
        result = {std::vector<CachedOutput>(made.outputs.size() + made.large_outputs.size()),
                  std::move(made.problems), std::move(made.facts), std::move(answers)};
    }
    if (cache && (delivery != Delivery::InPlace || settings_.explains)) {
        cache->remember(step, result->answers);
    }

    const std::lock_guard lock(mutex_);
    report_.problems.insert(report_.problems.end(), result->problems.begin(), result->problems.end());
    report_.cached_steps += news.was_cached ? 1 : 0;
    if (!step.group.empty() && !result->outputs.empty()) {
        groups_in_output_.insert(step.group);
    }
    news.done = ++report_.steps;
    news.total = total_steps_;
    if (settings_.on_progress) {
        settings_.on_progress(news);
    }
    return std::move(result->facts);
}

std::pair<OutputFolder*, std::string> StepRunner::place_of(const std::string& path) {
    const std::size_t slash = path.find('/');
    return {folders_.empty() ? nullptr : &folders_.at(path.substr(0, slash)), path.substr(slash + 1)};
}

/// An output that is already in place is not even read from the cache.
StepRunner::Delivery StepRunner::deliver_cached(const BoundStep& step, const CachedResult& result) {
    Delivery delivery = Delivery::InPlace;
    for (const CachedOutput& output : result.outputs) {
        const auto [folder, path] = place_of(output.path);
        if (!settings_.on_output && (folder == nullptr || folder->reuse(path, output.hash, step.group))) {
            settings_.cache->touch_output(output);
        } else if (std::optional<Bytes> bytes = settings_.cache->read_output(output)) {
            deliver(step, Output{output.path, std::move(*bytes)});
            delivery = Delivery::Copied;
        } else {
            return Delivery::Failed;
        }
    }
    return delivery;
}

void StepRunner::deliver(const BoundStep& step, const Output& output) {
    if (const auto [folder, path] = place_of(output.path); folder != nullptr) {
        folder->add(path, output.bytes, step.group);
    }
    if (settings_.on_output) {
        const std::lock_guard lock(mutex_);
        settings_.on_output(output);
    }
}

void StepRunner::deliver(const BoundStep& step, const LargeOutput& output) {
    if (settings_.on_output) {
        deliver(step, output.read());
    } else if (const auto [folder, path] = place_of(output.path); folder != nullptr) {
        folder->take(path, output.file->path(), step.group);
    }
}

fs::path StepRunner::scratch_folder(std::string_view folder) const {
    return folders_.empty() ? fs::temp_directory_path() : folders_.at(std::string(folder)).staging();
}

void StepRunner::commit(const GroupFilter& is_kept) {
    for (auto& [name, folder] : folders_) {
        folder.prepare(is_kept);
        report_.files += folder.file_count();
    }
    for (auto& [name, folder] : folders_) {
        folder.commit();
    }
}

} // namespace orrery
