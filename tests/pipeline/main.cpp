#include "pipeline/engine/worker_threads.h"
#include "tests/support/testing.h"

int main(int argc, char** argv) {
    const orrery::WorkerThreads workers;
    const QCoreApplication application(argc, argv);
    return orrery::test::run_named_test(argc, argv);
}
