#include "pipeline/playtest/solve/solve.h"

#include "formats/baked/layout.h"
#include "formats/baked/loadout_text.h"
#include "formats/io/files.h"
#include "pipeline/playtest/runs/run_files.h"
#include "pipeline/playtest/solve/trial.h"

namespace orrery::solve {
namespace {

struct Candidate : TriedRun {
    bool was_kept = false;
};

/// The quickest win for the route, and the first in a tie.
const Candidate* best_for(Route route, const std::vector<Candidate>& wins) {
    const Candidate* best = nullptr;
    const auto time_of = [route](const Candidate& win) {
        return route == Route::Direct ? win.summary.seconds : win.summary.clock_s();
    };
    for (const Candidate& win : wins) {
        if ((route == Route::Direct || win.summary.is_thorough()) &&
            (best == nullptr || time_of(win) < time_of(*best))) {
            best = &win;
        }
    }
    return best;
}

class ProjectSolver {
public:
    ProjectSolver(const ProjectFiles& files, const Project& project, const SolveRequest& request,
                  std::size_t level_count, Diagnostics& problems)
        : sources_(files, project),
          request_(request),
          options_(request.search),
          problems_(problems),
          runs_(find_runs(files.root(), {RunStore::Kept, RunStore::Solutions}, problems)),
          runs_by_level_(runs_by_level(runs_)),
          news_{.total = level_count * (request.wants_thorough ? 2 : 1)} {}

    SolvedLevel solve(const std::string& id, const Reporter& report) {
        SolvedLevel solved{id};
        const std::optional<pack::LoadedLevel> level = bake_for_play(sources_, id, problems_);
        if (!level) {
            return solved;
        }
        std::vector<Candidate> wins = kept_wins(id, **level);
        const std::string direct_shortfall = add_route(Route::Direct, **level, solved, wins);
        const std::string thorough_shortfall =
            request_.wants_thorough ? add_route(Route::Thorough, **level, solved, wins) : "";
        if (request_.search.stop.stop_requested()) {
            return solved;
        }
        solved.direct = write(id, "direct", best_for(Route::Direct, wins), **level);
        solved.thorough =
            write(id, "thorough", request_.wants_thorough ? best_for(Route::Thorough, wins) : nullptr, **level);
        if (const Candidate* const win = best_for(Route::Direct, wins)) {
            solved.dead_end = find_dead_end(**level, options_);
            // A whole campaign is solved in the order of play, so each level starts with what the one before it
            // left.
            if (request_.levels.empty()) {
                carry_variables_from(win->recording(), **level, options_.variables);
            }
        }
        if (!solved.dead_end.empty()) {
            report.warning("there is a dead end: {}", solved.dead_end);
        }
        if (!solved.direct) {
            report.error("no winning run was found: {}{}", direct_shortfall, note_on_variables(**level));
            first_unwon_ = first_unwon_.empty() ? id : first_unwon_;
        } else if (request_.wants_thorough && !solved.thorough) {
            report.warning("no run that earns every bonus was found: {}", thorough_shortfall);
        } else if (solved.thorough && !solved.thorough->summary.makes_par()) {
            report.warning("{}", describe_missed_par(solved.thorough->summary));
        }
        return solved;
    }

private:
    /// The stored runs that still win, stale or not. If any is a kept run, the last search's routes count too, as
    /// they may be quicker.
    std::vector<Candidate> kept_wins(const std::string& id, const pack::LevelView& level) {
        std::vector<Candidate> wins;
        for (const StoredRun* const run : runs_by_level_[id]) {
            std::optional<TriedRun> tried = try_run(level, run->recording, options_);
            if (!tried) {
                continue;
            }
            pack::report_replay_trust(false, tried->summary.desync_tick, Reporter(problems_, run->path));
            if (tried->summary.outcome == sim::Outcome::Won) {
                wins.push_back({std::move(*tried), run->store == RunStore::Kept});
            }
        }
        return std::ranges::any_of(wins, &Candidate::was_kept) ? wins : std::vector<Candidate>();
    }

    std::string note_on_variables(const pack::LevelView& level) const {
        return request_.levels.empty() && !first_unwon_.empty() && has_campaign_variables(level)
                   ? fmt::format("; it lacks what a win of '{}' would leave, so mend that level first",
                                 first_unwon_)
                   : "";
    }

    void tell(std::string text, bool ends_route) {
        news_.done += ends_route ? 1 : 0;
        news_.name = std::move(text);
        news_.was_cached = !ends_route;
        if (request_.on_progress) {
            request_.on_progress(news_);
        }
    }

    /// Returns how a search fell short, if one did.
    std::string add_route(Route route, const pack::LevelView& level, SolvedLevel& solved,
                          std::vector<Candidate>& wins) {
        const std::string name =
            fmt::format("{}, {} route", solved.id, route == Route::Direct ? "direct" : "thorough");
        const auto is_proof = [route](const Candidate& win) {
            return win.was_kept && (route == Route::Direct || win.summary.is_thorough());
        };
        if (std::ranges::any_of(wins, is_proof) && !request_.always_searches) {
            tell(name + ": a kept replay still wins", true);
            return {};
        }
        SearchOptions options = options_;
        options.on_attempt = [&](int attempt) { tell(fmt::format("{}: attempt {}", name, attempt), false); };
        options.on_attempt(1);
        Search search = find_route(level, route, options);
        solved.ticks_simulated += search.ticks_simulated;
        solved.blocker = route == Route::Direct ? search.blocker : solved.blocker;
        tell(name + (search.run ? ": found" : ": not found"), true);
        if (search.run) {
            search.run->level_id = solved.id;
            wins.push_back({try_found_run(level, std::move(*search.run))});
        }
        return search.shortfall;
    }

    std::optional<SolvedRoute> write(const std::string& id, std::string_view route, const Candidate* win,
                                     const pack::LevelView& level) {
        if (win == nullptr) {
            return std::nullopt;
        }
        // A better ship's run does not take the place of the plain one's.
        std::string grades = pack::format_loadout(request_.search.loadout);
        std::erase(grades, '=');
        std::ranges::replace(grades, ',', '-');
        const fs::path wanted = request_.output / fmt::format("{}-{}{}{}{}", id, route, grades.empty() ? "" : "-",
                                                              grades, baked::replay_extension);
        const auto [path, is_there] = place_for_route(sources_.files().root(), wanted, win->recording());
        const bool is_fresh = win->summary.is_in_sync && !win->summary.is_stale; // The file then stays as it is.
        const bool is_written =
            is_there || write_replay(path, is_fresh ? win->recording() : recorded_afresh(win->recording(), level),
                                     Reporter(problems_, to_text(fs::absolute(path))), Durability::Cached);
        return SolvedRoute{win->summary, is_written ? path : fs::path(), win->was_kept};
    }

    const Sources sources_;
    const SolveRequest& request_;
    SearchOptions options_;
    Diagnostics& problems_;
    std::vector<StoredRun> runs_;
    RunsByLevel runs_by_level_;
    StepProgress news_;
    std::string first_unwon_; ///< A level's id, or empty.
};

} // namespace

std::vector<SolvedLevel> solve_project(const ProjectFiles& files, const SolveRequest& request,
                                       Diagnostics& problems) {
    const std::optional<Project> project = load_project(files, problems);
    if (!project || has_errors(problems)) {
        return {};
    }
    const std::vector<std::string> ids =
        request.levels.empty() ? levels_in_order_of_play(*project) : request.levels;
    const PathsById& paths = project->catalogue.levels;
    for (const std::string& id : ids) {
        if (!paths.contains(id)) {
            bake_for_play(files, id, problems); // The error suggests the nearest id.
            return {};
        }
    }
    ProjectSolver solver(files, *project, request, ids.size(), problems);
    std::vector<SolvedLevel> solved;
    for (const std::string& id : ids) {
        if (!request.search.stop.stop_requested()) {
            solved.push_back(solver.solve(id, Reporter(problems, paths.at(id))));
        }
    }
    sort_unique(problems);
    return solved;
}

} // namespace orrery::solve
