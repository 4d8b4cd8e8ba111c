#include "editor/app/theme.h"
#include "tests/support/testing.h"

#include <QApplication>

int main(int argc, char** argv) {
    // The widgets are real, but on no screen, so that the game's window cannot take their focus.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    orrery::editor::apply_theme();
    return orrery::test::run_named_test(argc, argv);
}
