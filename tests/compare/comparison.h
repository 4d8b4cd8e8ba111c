#pragma once

#include "formats/io/files.h"

#include <functional>
#include <string>
#include <vector>

/// Benchmarks of whole commands, each beside its peer, for the table in docs/understand/benchmarks.md.
namespace orrery::bench {

struct Row {
    std::string measure;
    std::string orrery;
    std::string peer;   ///< The peer's name, and its result in the same run.
    std::string target; ///< Empty if there is none.
    bool is_met = true;
};

/// A comparison that lacks its data or its peer says so on standard error, and gives no rows.
bool register_comparison(std::string name, std::vector<Row> (*measure)());

/// Runs the comparisons whose names contain `filter`, and prints one Markdown table.
void print_comparisons(const std::string& filter);

/// The folder of test data, or empty if there is none.
fs::path data_folder();
fs::path orrery_program();
/// Where scripts/install-packages puts the peers that come from npm.
fs::path node_modules_folder();
fs::path bench_source_folder();

struct Cost {
    double seconds = 0;
    double peak_mebibytes = 0;
};

/// Throws if the command fails. The command's output is dropped.
Cost run_timed(const std::vector<std::string>& command);

/// The command, held to one core. Orrery would otherwise use them all against a peer that cannot.
std::vector<std::string> on_one_core(std::vector<std::string> command);

/// The cost of running `orrery`, in seconds of CPU. Throws if the exit code is not `exit_code`.
Cost cpu_cost(const std::vector<std::string>& arguments, int exit_code = 0);

/// The quickest of several runs, with `prepare` called before each.
Cost best_of(int runs, const std::vector<std::string>& command, const std::function<void()>& prepare = [] {});

} // namespace orrery::bench
