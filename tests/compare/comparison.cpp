#include "tests/compare/comparison.h"

#include <QProcess>

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <map>

namespace orrery::bench {
namespace {

std::map<std::string, std::vector<Row> (*)()>& comparisons() {
    static std::map<std::string, std::vector<Row> (*)()> registered;
    return registered;
}

} // namespace

bool register_comparison(std::string name, std::vector<Row> (*measure)()) {
    return comparisons().emplace(std::move(name), measure).second;
}

void print_comparisons(const std::string& filter) {
    fmt::print("| Measure | Orrery | Beside | Target |\n|---|---|---|---|\n");
    for (const auto& [name, measure] : comparisons()) {
        for (const Row& row : name.find(filter) != std::string::npos ? measure() : std::vector<Row>()) {
            fmt::print("| {} | {} | {} | {}{} |\n", row.measure, row.orrery, row.peer, row.target,
                       row.is_met ? "" : ": **missed**");
            std::fflush(stdout);
        }
    }
}

fs::path data_folder() {
    const char* const folder = std::getenv("ORRERY_TEST_DATA");
    return folder != nullptr ? folder : ORRERY_TEST_DATA;
}

fs::path orrery_program() {
    return fs::read_symlink("/proc/self/exe").parent_path() / "orrery";
}

fs::path node_modules_folder() {
    return ORRERY_NODE_MODULES;
}

fs::path bench_source_folder() {
    return ORRERY_BENCH_SOURCE_DIR;
}

Cost run_timed(const std::vector<std::string>& command) {
    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        throw std::runtime_error(fmt::format("this failed: {}", fmt::join(command, " ")));
    }
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            static_cast<double>(usage.ru_maxrss) / 1'024};
}

std::vector<std::string> on_one_core(std::vector<std::string> command) {
    command.insert(command.begin(), {"taskset", "--cpu-list", std::to_string(sched_getcpu())});
    return command;
}

/// A child of this program would start with this program's peak memory, so GNU time stands between.
Cost cpu_cost(const std::vector<std::string>& arguments, int exit_code) {
    QStringList words{"--format", "%U %S %M", QString::fromStdString(orrery_program())};
    for (const std::string& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    QProcess process;
    process.start("/usr/bin/time", words);
    if (!process.waitForFinished(-1)) {
        throw std::runtime_error("GNU time is missing; run: scripts/install-packages bench");
    }
    const QByteArray errors = process.readAllStandardError().trimmed();
    if (process.exitCode() != exit_code) {
        throw std::runtime_error(errors.toStdString());
    }
    const QByteArrayList figures = errors.split('\n').back().split(' ');
    return {figures.at(0).toDouble() + figures.at(1).toDouble(), figures.at(2).toDouble() / 1'024};
}

Cost best_of(int runs, const std::vector<std::string>& command, const std::function<void()>& prepare) {
    std::vector<Cost> costs;
    for (int run = 0; run < runs; ++run) {
        prepare();
        costs.push_back(run_timed(command));
    }
    return std::ranges::min(costs, {}, &Cost::seconds);
}

} // namespace orrery::bench
