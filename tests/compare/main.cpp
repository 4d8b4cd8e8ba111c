#include "pipeline/engine/worker_threads.h"
#include "tests/compare/comparison.h"

#include <QTemporaryDir>

#include <cstdio>

int main(int argc, char** argv) {
    const orrery::WorkerThreads workers;
    const QTemporaryDir user_settings;
    qputenv("XDG_CONFIG_HOME", user_settings.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform says what it cannot do.
    try {
        orrery::bench::print_comparisons(argc > 1 ? argv[1] : "");
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "orrery-compare: error: %s\n", error.what());
        return 1;
    }
}
