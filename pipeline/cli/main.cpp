#include "pipeline/cli/command_line.h"

#include <cstdio>
#include <exception>

int main(int argc, char** argv) {
    try {
        return orrery::cli::run_command_line(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "orrery: error: %s\n", error.what());
        return 1;
    }
}
