#include "pipeline/playtest/emulator/headless.h"

#include "formats/platform/process.h"
#include "pipeline/playtest/emulator/emulator_process.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>

namespace orrery {
namespace {

std::vector<std::string> headless_options(const HeadlessRun& run) {
    // The debug level lets the BIOS's putchar through to standard output.
    std::vector<std::string> options{"-psx.dbg_level", "2", "-video.driver", "softfb", "-nothrottle", "1"};
    // Nobody sees the window, so it is not worth scaling up.
    options.insert(options.end(), {"-psx.xscale", "1", "-psx.yscale", "1", "-psx.videoip", "0"});
    options.insert(options.end(), {"-sound", run.sound.empty() ? "0" : "1"});
    if (!run.sound.empty()) {
        options.insert(options.end(), {"-soundrecord", to_text(fs::absolute(run.sound))});
    }
    if (!run.movie.empty()) {
        options.insert(options.end(), {"-qtrecord", to_text(fs::absolute(run.movie)), "-qtrecord.vcodec", "png"});
    }
    std::ranges::copy(run.options, std::back_inserter(options));
    return options;
}

HeadlessLog read_to_closing_line(QProcess& process, const HeadlessRun& run) {
    HeadlessLog log;
    const QDeadlineTimer deadline(run.time);
    while (!deadline.hasExpired() && process.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) {
        while (process.canReadLine()) {
            const QByteArray line = process.readLine();
            log.output += line.toStdString();
            if (std::ranges::any_of(run.closing_lines,
                                    [&](const std::string& start) { return line.startsWith(start.c_str()); })) {
                log.closing_line = line.trimmed().toStdString();
                return log;
            }
        }
    }
    log.output += process.readAll().toStdString();
    log.is_timed_out = process.state() != QProcess::NotRunning;
    return log;
}

} // namespace

std::optional<HeadlessLog> run_headless(const HeadlessRun& run, const Reporter& report) {
    const QTemporaryDir home;
    if (!home.isValid()) {
        report.error("cannot make a temporary folder for the emulator: {}", home.errorString().toStdString());
        return std::nullopt;
    }
    std::optional<EmulatorCommand> command = mednafen_command(
        {.game = run.game, .home = home.path().toStdString(), .options = headless_options(run)}, report);
    if (!command) {
        return std::nullopt;
    }
    command->environment.insert({{"SDL_VIDEODRIVER", "dummy"}, {"SDL_AUDIODRIVER", "dummy"}});

    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    // The program idles for ever, and with no window nobody would notice it outlive its caller.
    process.setChildProcessModifier(end_with_parent);
    start_emulator(*command, process);
    if (!process.waitForStarted()) {
        report.error("cannot start {}: {}", to_text(command->program), process.errorString().toStdString());
        return std::nullopt;
    }
    HeadlessLog log = read_to_closing_line(process, run);

    // Terminating, unlike killing, lets mednafen finish its recordings.
    constexpr int patience_ms = 10'000;
    process.terminate();
    if (!process.waitForFinished(patience_ms)) {
        process.kill();
        process.waitForFinished();
    }
    return log;
}

} // namespace orrery
