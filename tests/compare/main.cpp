#include "tests/compare/comparison.h"

#include <cstdio>

int main(int argc, char** argv) {
    try {
        orrery::bench::print_comparisons(argc > 1 ? argv[1] : "");
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "orrery-compare: error: %s\n", error.what());
        return 1;
    }
}
