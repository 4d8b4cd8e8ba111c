#include "formats/platform/process.h"

#include <malloc.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace orrery {

fs::path sibling_program(std::string_view name) {
    return fs::read_symlink("/proc/self/exe").parent_path() / name;
}

std::error_code become_program(const fs::path& program, std::vector<std::string> arguments) {
    std::string path = program.native();
    std::vector<char*> argv{path.data()};
    for (std::string& argument : arguments) {
        argv.push_back(argument.data());
    }
    argv.push_back(nullptr);
    execv(path.c_str(), argv.data());
    return last_error();
}

void keep_child_exit_codes() {
    std::signal(SIGCHLD, SIG_DFL);
}

void end_with_parent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void limit_process_memory([[maybe_unused]] std::size_t bytes) {
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // Sanitizers take terabytes.
    const rlimit memory{bytes, bytes};
    setrlimit(RLIMIT_AS, &memory);
#endif
}

void release_free_memory() {
    malloc_trim(0);
}

FileHandle take_standard_output() {
    FileHandle output(fdopen(dup(STDOUT_FILENO), "wb"));
    return dup2(STDERR_FILENO, STDOUT_FILENO) >= 0 ? std::move(output) : nullptr;
}

std::optional<int> error_terminal_columns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 ? std::optional<int>(size.ws_col) : std::nullopt;
}

} // namespace orrery
