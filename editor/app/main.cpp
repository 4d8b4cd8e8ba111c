#include "editor/app/main_window.h"
#include "editor/app/theme.h"
#include "editor/document/qt_text.h"
#include "formats/platform/process.h"
#include "pipeline/engine/worker_threads.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace orrery::editor;

    // Qt would abort with a page of text about plug-ins.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        std::fputs("orrery-editor: error: there is no display; 'orrery check' and 'orrery bake' work without one\n",
                   stderr);
        return 1;
    }
    orrery::keep_child_exit_codes();
    const orrery::WorkerThreads workers;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("orrery");
    QApplication::setApplicationName("orrery-editor");
    QApplication::setApplicationVersion(ORRERY_VERSION);

    QCommandLineParser options;
    options.setApplicationDescription("Orrery's level editor.");
    options.addHelpOption();
    options.addVersionOption();
    options.addPositionalArgument("PROJECT", "A project's folder, one of its levels, or a TIM or TMD.",
                                  "[PROJECT]");
    if (!options.parse(QApplication::arguments()) || options.positionalArguments().size() > 1) {
        std::fputs(qPrintable(options.helpText()), stderr);
        return 2;
    }
    options.process(application);

    apply_theme(saved_theme());
    MainWindow window;
    window.show();
    if (!options.positionalArguments().isEmpty()) {
        window.open(to_path(options.positionalArguments().front()));
    }
    return QApplication::exec();
}
