#include "editor/app/theme.h"
#include "pipeline/engine/worker_threads.h"
#include "tests/support/testing.h"

#include <QApplication>

int main(int argc, char** argv) {
    const orrery::WorkerThreads workers;
    const QTemporaryDir user_settings;
    qputenv("XDG_CONFIG_HOME", user_settings.path().toLocal8Bit());

    // The widgets are real, but on no screen, so that the game's window cannot take their focus.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Orrery");
    orrery::editor::apply_theme(orrery::editor::Theme::Dark);
    return orrery::test::run_named_test(argc, argv);
}
