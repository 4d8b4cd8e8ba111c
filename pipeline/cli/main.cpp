#include "formats/platform/process.h"
#include "pipeline/cli/command_line.h"

#include <cstdio>
#include <cstdlib>
#include <exception>

int main(int argc, char** argv) {
    orrery::keep_child_exit_codes();
    try {
        const int exit_code = orrery::cli::run_command_line(argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            std::fputs("orrery: error: cannot write to standard output\n", stderr);
            return 1;
        }
#ifndef __SANITIZE_ADDRESS__ // The sanitizer looks for leaks at exit.
        std::quick_exit(
            exit_code); // Taking the libraries and tables down is a good part of a short command's time.
#endif
        return exit_code;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "orrery: error: %s\n", error.what());
        return 1;
    }
}
