#include "tests/support/testing.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return orrery::test::run_named_test(argc, argv);
}
