#include "pipeline/assets/model/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace orrery {
namespace {

std::vector<char*> null_terminated_list(const std::vector<std::string>& texts) {
    std::vector<char*> list(texts.size() + 1);
    std::ranges::transform(texts, list.begin(),
                           [](const std::string& text) { return const_cast<char*>(text.c_str()); });
    return list;
}

/// Returns a descriptor at the start of the bytes, or -1.
int open_in_memory(ByteView bytes) {
    const int file = memfd_create("input", MFD_CLOEXEC);
    if (file >= 0 && pwrite(file, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        close(file);
        return -1;
    }
    return file;
}

/// Returns an errno, or 0.
int spawn_child(const ChildRequest& request, int output, pid_t& child) {
    const int input = open_in_memory(request.input);
    if (input < 0) {
        return errno != 0 ? errno : EIO;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    const int error = posix_spawn(&child, request.arguments.at(0).c_str(), &actions, nullptr,
                                  null_terminated_list(request.arguments).data(),
                                  null_terminated_list(request.environment).data());
    posix_spawn_file_actions_destroy(&actions);
    close(input);
    return error;
}

using ChildDeadline = std::chrono::steady_clock::time_point;

int milliseconds_until(ChildDeadline deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT32_MAX));
}

void read_until_closed(int pipe, ChildDeadline deadline, Bytes& output) {
    Bytes block(std::size_t{1} << 16);
    while (milliseconds_until(deadline) > 0) {
        pollfd waiting{.fd = pipe, .events = POLLIN};
        if (poll(&waiting, 1, milliseconds_until(deadline)) <= 0) {
            continue;
        }
        const ssize_t count = read(pipe, block.data(), block.size());
        if (count > 0) {
            output.insert(output.end(), block.begin(), block.begin() + count);
        } else if (count == 0 || errno != EINTR) {
            return;
        }
    }
}

/// A child may close its output and still hang.
ChildEnd wait_for_child(pid_t child, ChildDeadline deadline) {
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(child, &status, WNOHANG)) == 0) {
        if (milliseconds_until(deadline) == 0) {
            kill(child, SIGKILL);
            while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
            }
            return ChildEnd::TimedOut;
        }
        poll(nullptr, 0, 1);
    }
    return ended == child && status == 0 ? ChildEnd::Succeeded : ChildEnd::Failed;
}

/// A parent that ignores SIGCHLD passes that on, and the kernel then throws away how each child ended.
void keep_exit_statuses() {
    struct sigaction action{};
    if (sigaction(SIGCHLD, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) {
        std::signal(SIGCHLD, SIG_DFL);
    }
}

} // namespace

std::vector<std::string> helper_environment(std::vector<std::string> variables) {
    if (const char* libraries = std::getenv("LD_LIBRARY_PATH")) {
        variables.push_back(std::string("LD_LIBRARY_PATH=") + libraries);
    }
    return variables;
}

ChildResult run_child(const ChildRequest& request) {
    keep_exit_statuses();
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return {.end = ChildEnd::NotStarted, .start_error = {errno, std::generic_category()}};
    }
    const auto [read_end, write_end] = ends;
    pid_t child = 0;
    ChildResult result{.end = ChildEnd::NotStarted,
                       .start_error = {spawn_child(request, write_end, child), std::generic_category()}};
    close(write_end);
    if (!result.start_error) {
        const ChildDeadline deadline = std::chrono::steady_clock::now() + request.time;
        read_until_closed(read_end, deadline, result.output);
        result.end = wait_for_child(child, deadline);
    }
    close(read_end);
    return result;
}

} // namespace orrery
