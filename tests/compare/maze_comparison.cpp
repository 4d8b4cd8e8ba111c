#include "pipeline/playtest/solve/search.h"
#include "tests/compare/comparison.h"
#include "tests/support/flying.h"
#include "tests/support/key_mazes.h"

namespace orrery::bench {
namespace {

Row count_mazes(bool are_impossible) {
    constexpr unsigned mazes = 100;
    std::vector<unsigned> missed;
    for (unsigned seed = 0; seed < mazes; ++seed) {
        const test::KeyMaze maze = test::key_maze(seed, are_impossible);
        const solve::Search search =
            solve::find_route(test::Flight(maze.text, "ship: {fuel: 120}").level(), solve::Route::Direct, {});
        if (are_impossible ? !search.blocker.starts_with(fmt::format("'{}'", maze.spoilt_door)) : !search.run) {
            missed.push_back(seed);
            fmt::print(stderr, "maze {} {}: {}\n", seed, maze.spoilt_door, search.shortfall);
        }
    }
    return {are_impossible ? "The door that blocks each of 100 impossible mazes"
                           : "The autopilot in 100 key-and-door mazes",
            fmt::format("{} {}{}{}", mazes - missed.size(), are_impossible ? "named" : "won",
                        missed.empty() ? "" : "; not: ", fmt::join(missed, ", ")),
            "", "95", missed.size() <= 5};
}

const bool is_maze_comparison_registered =
    register_comparison("mazes", [] { return std::vector{count_mazes(true), count_mazes(false)}; });

} // namespace
} // namespace orrery::bench
