#include "pipeline/playtest/solve/judge.h"

#include "formats/base/checksum.h"
#include "formats/source/variables.h"
#include "pipeline/playtest/runs/run_files.h"
#include "pipeline/playtest/solve/trial.h"

#include <tbb/task_arena.h>

namespace orrery::solve {
namespace {

std::uint32_t hash_to_rule_on(const pack::LevelView& level, const pack::CampaignVariables& variables) {
    std::vector<std::int32_t> words{static_cast<std::int32_t>(sim::rules_version)};
    for (const pack::Variable& variable : level[pack::level_section::variables]) {
        words.push_back(variables.value_or(variable.carried_as, variable.start));
    }
    return checksum(bytes_of<std::int32_t>(words), level.simulation_hash());
}

std::uint32_t hash_of_runs(std::span<const StoredRun* const> runs) {
    std::uint32_t hash = 0;
    for (const StoredRun* const run : runs) {
        hash = checksum(bytes_of<pack::Input>(run->recording.inputs), hash);
    }
    return hash;
}

Verdict verdict_on_errors(const Diagnostics& problems) {
    const Diagnostic* const error = first_error(problems);
    return {.kind = Verdict::Kind::Broken, .reason = error != nullptr ? error->message : ""};
}

Verdict verdict_on_win(const RunSummary& win) {
    return {.kind = Verdict::Kind::Won, .clock_s = win.clock_s(), .par_s = seconds_of(win.score.par_ticks)};
}

Verdict verdict_on_failure(const Search& search) {
    const bool is_certain = search.ticks_simulated == 0; // Nothing was worth flying.
    return {.kind = is_certain ? Verdict::Kind::Blocked : Verdict::Kind::NotFound, .reason = search.shortfall};
}

} // namespace

/// Judges levels of one state of the project.
class Judge::Hearing {
public:
    Hearing(const ProjectFiles& files, const Project& project, const JudgeRequest& request)
        : sources_(files, project),
          request_(request),
          runs_(find_runs(files.root(), {RunStore::Kept, RunStore::Solutions}, ignored_)),
          runs_by_level_(runs_by_level(runs_)) {}

    /// Leaves in `inheritance` what the next level gets.
    void judge(const std::string& id, Inheritance& inheritance) {
        if (request_.stop.stop_requested()) {
            return;
        }
        Diagnostics problems;
        const std::optional<pack::LoadedLevel> level = bake_for_play(sources_, id, problems);
        VerdictNews news{id, verdict_on_errors(problems), /*is_current=*/true};
        if (level) {
            rule_on(**level, inheritance.variables, news);
        }
        if (news.verdict->kind != Verdict::Kind::Won) {
            if (inheritance.first_unwon.empty()) {
                inheritance.first_unwon = id;
            } else if (level && has_campaign_variables(**level)) {
                news.verdict->reason +=
                    fmt::format("; it lacks what a win of '{}' would leave", inheritance.first_unwon);
            }
        }
        if (!request_.stop.stop_requested()) {
            request_.on_news(news);
        }
    }

private:
    const fs::path& root() const { return sources_.files().root(); }

    void rule_on(const pack::LevelView& level, pack::CampaignVariables& variables, VerdictNews& news) {
        const std::string& id = news.level_id;
        Ruling ruling{hash_to_rule_on(level, variables), hash_of_runs(runs_by_level_[id])};
        std::vector<Ruling> rulings = read_rulings(root(), id);
        const auto known = std::ranges::find(rulings, ruling.level_hash, &Ruling::level_hash);
        const bool is_known = known != rulings.end();
        const bool was_won = is_known && known->verdict.kind == Verdict::Kind::Won;
        const bool needs_its_run = was_won && has_campaign_variables(level);
        if (is_known && known->runs_hash == ruling.runs_hash && !needs_its_run) {
            ruling = *known;
        } else {
            if (!is_known) {
                request_.on_news({id});
            }
            const SearchOptions options{.variables = variables, .effort = request_.effort, .stop = request_.stop};
            std::optional<TriedRun> win = best_stored_win(id, level, options);
            if (!win && is_known && !was_won) {
                ruling.verdict = known->verdict;
            } else if (!win && !request_.stop.stop_requested()) {
                news.was_searched = true;
                win = search_for_win(id, level, options, ruling.verdict);
            }
            if (win) {
                ruling.verdict = verdict_on_win(win->summary);
                carry_variables_from(win->recording(), level, variables);
            }
        }
        news.verdict = ruling.verdict;
        const bool is_newest = is_known && known == rulings.begin() && known->runs_hash == ruling.runs_hash;
        if (!is_newest && !request_.stop.stop_requested()) {
            std::erase_if(rulings, [&](const Ruling& old) { return old.level_hash == ruling.level_hash; });
            rulings.insert(rulings.begin(), ruling);
            write_rulings(root(), id, rulings);
        }
    }

    std::optional<TriedRun> best_stored_win(const std::string& id, const pack::LevelView& level,
                                            const SearchOptions& options) {
        last_route_ = read_runs(verdict_route_path(root(), id), Reporter(ignored_, ""));
        std::vector<const pack::Recording*> recordings;
        for (const StoredRun* const run : runs_by_level_[id]) {
            recordings.push_back(&run->recording);
        }
        if (last_route_) {
            recordings.push_back(&last_route_->front());
        }
        std::optional<TriedRun> best;
        for (const pack::Recording* const recording : recordings) {
            std::optional<TriedRun> tried =
                options.stop.stop_requested() ? std::nullopt : try_run(level, *recording, options);
            if (tried && tried->summary.outcome == sim::Outcome::Won &&
                (!best || tried->summary.clock_s() < best->summary.clock_s())) {
                best = std::move(tried);
            }
        }
        return best;
    }

    std::optional<TriedRun> search_for_win(const std::string& id, const pack::LevelView& level,
                                           const SearchOptions& options, Verdict& failure) {
        Search search = find_route(level, Route::Direct, options);
        if (!search.run || options.stop.stop_requested()) {
            failure = verdict_on_failure(search);
            return std::nullopt;
        }
        search.run->level_id = id;
        write_replay(verdict_route_path(root(), id), *search.run, Reporter(ignored_, ""), Durability::Cached);
        return try_found_run(level, std::move(*search.run));
    }

    const Sources sources_;
    const JudgeRequest& request_;
    Diagnostics ignored_; ///< The editor's other panels tell of files that cannot be read.
    std::vector<StoredRun> runs_;
    RunsByLevel runs_by_level_;
    std::optional<std::vector<pack::Recording>> last_route_;
};

void Judge::judge(const ProjectFiles& files, const JudgeRequest& request) {
    Diagnostics problems;
    const std::optional<Project> project = load_project(files, problems);
    if (!project || has_errors(problems)) {
        for (const std::string& id : request.levels) {
            request.on_news({id, verdict_on_errors(problems), /*is_current=*/true});
        }
        return;
    }
    std::vector<std::string> ids = levels_in_order_of_play(*project);
    for (const std::string& id : ids) {
        if (announced_.insert(id).second) {
            if (const std::vector<Ruling> rulings = read_rulings(files.root(), id); !rulings.empty()) {
                request.on_news({id, rulings.front().verdict});
            }
        }
    }
    const bool has_variables = !variables_of(project->settings).empty();
    if (!has_variables) {
        inheritances_.clear();
        std::erase_if(ids, [&](const std::string& id) { return !request.levels.contains(id); });
        std::ranges::stable_partition(ids, [&](const std::string& id) { return id == request.first; });
    }
    tbb::task_arena(1).execute([&] {
        Hearing hearing(files, *project, request);
        if (request.levels.contains(request.first) && inheritances_.contains(request.first)) {
            Inheritance as_last_time = inheritances_.at(request.first);
            hearing.judge(request.first, as_last_time);
        }
        Inheritance inheritance;
        for (const std::string& id : ids) {
            if (has_variables && !request.stop.stop_requested()) {
                inheritances_[id] = inheritance;
            }
            hearing.judge(id, inheritance);
        }
    });
}

} // namespace orrery::solve
