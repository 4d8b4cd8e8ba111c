#include "pipeline/engine/helper_program.h"

#include "formats/platform/libraries.h"
#include "formats/platform/process.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <algorithm>

namespace orrery {
namespace {

void start_helper(const HelperRequest& request, QProcess& process) {
    QProcessEnvironment environment;
    for (const auto& [name, value] : request.environment) {
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));
    }
    if (qEnvironmentVariableIsSet(library_path_variable)) {
        environment.insert(library_path_variable, qEnvironmentVariable(library_path_variable));
    }
    QStringList arguments;
    std::ranges::transform(request.arguments, std::back_inserter(arguments), QString::fromStdString);
    process.setProcessEnvironment(environment);
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(QString::fromStdString(to_text(sibling_program(request.name))), arguments);
    process.closeWriteChannel();
}

} // namespace

HelperResult run_helper(const HelperRequest& request) {
    QProcess process;
    start_helper(request, process);
    if (!process.waitForStarted(-1)) {
        // The system's reason is the last part of Qt's message.
        return {.end = HelperEnd::NotStarted, .start_error = process.errorString().section(": ", -1).toStdString()};
    }
    HelperResult result;
    const auto take_output = [&] {
        const QByteArray piece = process.readAll();
        result.output.insert(result.output.end(), piece.begin(), piece.end());
    };
    const QDeadlineTimer deadline(request.time, Qt::PreciseTimer);
    const auto left_ms = [&] { return static_cast<int>(std::min<qint64>(deadline.remainingTime(), INT_MAX)); };
    while (!deadline.hasExpired() && process.waitForReadyRead(left_ms())) {
        take_output();
    }
    // A helper may close its output and still hang.
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(left_ms())) {
        process.kill();
        process.waitForFinished(-1);
        result.end = HelperEnd::TimedOut;
    } else if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) {
        result.end = HelperEnd::Succeeded;
    }
    take_output();
    return result;
}

} // namespace orrery
