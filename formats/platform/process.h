#pragma once

#include "formats/platform/file_system.h"

#include <vector>

/// What a process does to itself. Other programs are run with QProcess.
namespace orrery {

/// Orrery's programs are built and installed side by side, so each finds the others beside itself.
fs::path sibling_program(std::string_view name);

/// Replaces this process with another program. Returns only if that cannot start, with the reason.
std::error_code become_program(const fs::path& program, std::vector<std::string> arguments);

/// Call at the start of a program that runs others. A process inherits an ignored SIGCHLD from its parent, and the
/// system would then throw away its children's exit codes.
void keep_child_exit_codes();

/// Has this process killed when the thread that started it ends. A child may call it before it starts its program.
void end_with_parent();

/// Makes allocations past `bytes` fail, and keeps a crash from writing a core file.
void limit_process_memory(std::size_t bytes);

/// Gives freed memory back to the system.
void release_free_memory();

/// A binary stream to standard output. All else that is printed from then on goes to standard error. Null on
/// failure.
FileHandle take_standard_output();

/// The width of the terminal that shows standard error, which is 0 if it does not say. Nothing if there is none.
std::optional<int> error_terminal_columns();

} // namespace orrery
