#pragma once

#include "pipeline/playtest/emulator/emulator.h"

#include <QProcess>

namespace orrery {

inline void start_emulator(const EmulatorCommand& command, QProcess& process) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : command.environment) {
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));
    }
    QStringList arguments;
    std::ranges::transform(command.arguments, std::back_inserter(arguments), QString::fromStdString);
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdString(to_text(command.program)), arguments);
}

} // namespace orrery
