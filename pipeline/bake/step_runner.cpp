#include "pipeline/bake/step_runner.h"

#include <malloc.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>

namespace orrery {

StepRunner::StepRunner(const Sources& sources, const BakeRequest& request, bool writes, BakeReport& report)
    : sources_(sources), request_(request), report_(report) {
    if (request.cache) {
        cache_.emplace(*request.cache);
    }
    if (writes) {
        const fs::path root = fs::absolute(request.output.value());
        lock_.emplace(root);
        for (const Target target : request.targets) {
            folders_.try_emplace(std::string(name_of(target)), root / name_of(target));
        }
    }
}

void StepRunner::run(std::size_t steps_to_come) {
    total_steps_ = report_.steps + queue_.size() + steps_to_come;
    // Each thread takes the next step in turn, so that the long ones at the front start first.
    std::atomic<std::size_t> next = 0;
    tbb::parallel_for(0, tbb::this_task_arena::max_concurrency(), [&](int /*thread*/) {
        for (std::size_t index = next++; index < queue_.size() && !request_.stop.stop_requested(); index = next++) {
            const auto& [step, wanted_facts] = queue_[index];
            Facts facts = run_step(step);
            if (wanted_facts != nullptr) {
                *wanted_facts = std::move(facts);
            }
        }
    });
    queue_.clear();
    if (report_.cached_steps < report_.steps) {
        malloc_trim(0); // Or what each thread has freed would add to the next round's peak.
    }
    report_.was_stopped = request_.stop.stop_requested();
}

Facts StepRunner::run_step(const Step& step) {
    std::optional<CachedResult> result = cache_ ? cache_->find(step, sources_) : std::nullopt;
    const Delivery delivery = result ? deliver_cached(step, *result) : Delivery::Failed;
    StepNews news{.name = step.name, .was_cached = delivery != Delivery::Failed};
    if (!news.was_cached) {
        news.reason = cache_ && request_.explains ? cache_->explain(step, sources_) : "";
        StepInputs inputs(sources_);
        // Isolated, or a thread that waits inside this step would start another, and hold both in memory.
        StepResult made = tbb::this_task_arena::isolate([&] { return step.run(inputs); });
        if (cache_ && made.is_repeatable) {
            cache_->keep(step, inputs.answers(), made);
        }
        for (const Output& output : made.outputs) {
            deliver(step, output);
        }
        for (const LargeOutput& output : made.large_outputs) {
            deliver(step, output);
        }
        result = {std::vector<CachedOutput>(made.outputs.size() + made.large_outputs.size()),
                  std::move(made.problems), std::move(made.facts), inputs.answers()};
    }
    if (cache_ && (delivery != Delivery::InPlace || request_.explains)) {
        cache_->remember(step, result->answers);
    }

    const std::lock_guard lock(mutex_);
    report_.problems.insert(report_.problems.end(), result->problems.begin(), result->problems.end());
    report_.cached_steps += news.was_cached ? 1 : 0;
    if (!step.level.empty() && !result->outputs.empty()) {
        report_.levels_in_output.insert(step.level);
    }
    news.done = ++report_.steps;
    news.total = total_steps_;
    if (request_.on_progress) {
        request_.on_progress(news);
    }
    return std::move(result->facts);
}

std::pair<OutputFolder*, std::string> StepRunner::place_of(const std::string& path) {
    const std::size_t slash = path.find('/');
    return {folders_.empty() ? nullptr : &folders_.at(path.substr(0, slash)), path.substr(slash + 1)};
}

/// An output that is already in place is not even read from the cache.
StepRunner::Delivery StepRunner::deliver_cached(const Step& step, const CachedResult& result) {
    Delivery delivery = Delivery::InPlace;
    for (const CachedOutput& output : result.outputs) {
        const auto [folder, path] = place_of(output.path);
        if (!request_.on_output && (folder == nullptr || folder->reuse(path, output.hash, step.level))) {
            cache_->touch_output(output);
        } else if (std::optional<Bytes> bytes = cache_->read_output(output)) {
            deliver(step, Output{output.path, std::move(*bytes)});
            delivery = Delivery::Copied;
        } else {
            return Delivery::Failed;
        }
    }
    return delivery;
}

void StepRunner::deliver(const Step& step, const Output& output) {
    if (const auto [folder, path] = place_of(output.path); folder != nullptr) {
        folder->add(path, output.bytes, step.level);
    }
    if (request_.on_output) {
        const std::lock_guard lock(mutex_);
        request_.on_output(output);
    }
}

void StepRunner::deliver(const Step& step, const LargeOutput& output) {
    if (request_.on_output) {
        deliver(step, output.read());
    } else if (const auto [folder, path] = place_of(output.path); folder != nullptr) {
        folder->take(path, output.file->path(), step.level);
    }
}

fs::path StepRunner::scratch_folder(Target target) const {
    return folders_.empty() ? fs::temp_directory_path() : folders_.at(std::string(name_of(target))).staging();
}

void StepRunner::commit(const LevelFilter& is_level_kept) {
    for (auto& [name, folder] : folders_) {
        folder.prepare(is_level_kept);
        report_.files += folder.file_count();
    }
    for (auto& [name, folder] : folders_) {
        folder.commit();
    }
}

} // namespace orrery
