#include "editor/app/builder.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"
#include "formats/platform/process.h"
#include "pipeline/bake/playtest.h"
#include "pipeline/package/game_package.h"
#include "pipeline/playtest/emulator/console_play.h"
#include "pipeline/playtest/emulator/emulator_process.h"

namespace orrery::editor {

Builder::Builder(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    check_delay_.setSingleShot(true);
    check_delay_.setInterval(250);
    connect(&check_delay_, &QTimer::timeout, this, &Builder::check);
    connect(&workspace, &Workspace::sources_changed, &check_delay_, qOverload<>(&QTimer::start));
    connect(&baker_, &BakeJob::progressed, this, &Builder::progressed);
    connect(&game_, &QProcess::readyReadStandardOutput, this, [this] {
        if (game_.readAllStandardOutput().contains("shown")) {
            Q_EMIT game_shown();
        }
    });
    connect(&game_, &QProcess::errorOccurred, this, [this] { Q_EMIT game_failed(game_.errorString()); });
    connect(&game_, &QProcess::finished, this, [this](int exit_code, QProcess::ExitStatus status) {
        if (status == QProcess::NormalExit && exit_code != 0) {
            Q_EMIT game_failed(QString::fromUtf8(game_.readAllStandardError()));
        }
    });
    check();
}

Builder::~Builder() {
    stop_game();
}

void Builder::check() {
    checker_.start(workspace_.snapshot_for_later(),
                   {.targets = checked_targets_, .cache = default_cache_folder(workspace_.saved_files())},
                   [this](const BakeReport& report) { Q_EMIT problems_found(report.problems); });
}

void Builder::run(BakeRequest request, const std::function<QString(const BakeReport&)>& on_success,
                  BakeJob::Work work) {
    Q_EMIT progressed(0, 0);
    const bool is_whole_project = request.levels.empty();
    baker_.start(
        workspace_.snapshot_for_later(), std::move(request),
        [this, on_success, is_whole_project](const BakeReport& report) {
            if (report.was_stopped) {
                Q_EMIT finished(tr("Cancelled. The last output is as it was."));
                return;
            }
            if (is_whole_project || !report.succeeded()) {
                Q_EMIT problems_found(report.problems);
            }
            const QString failure = tr("Stopped by %1; see Problems.")
                                        .arg(to_qt(counted(count_of(Severity::Error, report.problems), "error")));
            Q_EMIT finished(report.succeeded() ? on_success(report) : failure);
        },
        std::move(work));
}

void Builder::bake(Target target) {
    if (target == Target::Psx) {
        checked_targets_ = {Target::Desktop, Target::Psx};
    }
    const ProjectFiles& files = workspace_.saved_files();
    const fs::path output = default_output_folder(files);
    run({.targets = {target}, .output = output, .cache = default_cache_folder(files)},
        [output, target](const BakeReport& report) {
            return (target == Target::Psx ? tr("Exported %1 to %2") : tr("Baked %1 into %2"))
                .arg(to_qt(counted(report.levels_in_output.size(), "level")),
                     to_qt(to_text((output / name_of(target)))));
        });
}

void Builder::package(Platform platform, const fs::path& folder) {
    const auto made = std::make_shared<std::optional<GamePackage>>();
    const auto work = [=](const ProjectFiles& files, const BakeRequest& request) {
        BakeReport report;
        *made = package_game(files, folder, {platform, request}, report.problems);
        report.was_stopped = !*made && request.stop.stop_requested();
        return report;
    };
    const auto describe = [=](const BakeReport& /*report*/) {
        const fs::path& archive = made->value().archive;
        return tr("Packaged the game as %1").arg(to_qt(to_text(archive.empty() ? folder : archive)));
    };
    run({.cache = default_cache_folder(workspace_.saved_files())}, describe, work);
}

void Builder::play(const std::string& level_id, const std::vector<std::string>& arguments) {
    Playtest playtest = plan_playtest(workspace_.snapshot(), level_id);
    std::ranges::copy(arguments, std::back_inserter(playtest.player_arguments));
    playtest.player_arguments.emplace_back("--announce");
    run(playtest.request, [this, playtest, level_id](const BakeReport& /*report*/) {
        launch(playtest.player_arguments);
        return level_id.empty() ? tr("Playing the campaign. Quit on its title screen comes back here.")
                                : tr("Playing %1. Esc in the game comes back here.").arg(to_qt(level_id));
    });
}

void Builder::play_on_console(const std::string& level_id, const std::string& emulator) {
    Diagnostics problems;
    const std::optional<ConsolePlaytest> playtest =
        plan_console_playtest(workspace_.snapshot(), level_id, emulator, problems);
    if (!playtest) {
        Q_EMIT console_refused(problems);
        return;
    }
    checked_targets_ = {Target::Desktop, Target::Psx};
    run(playtest->request, [this, command = playtest->emulator, level_id](const BakeReport& /*report*/) {
        stop_game();
        start_emulator(command, game_);
        return tr("Playing %1 in %2.")
            .arg(level_id.empty() ? tr("the campaign") : to_qt(level_id),
                 to_qt(to_text(command.program.filename())));
    });
}

void Builder::launch(const std::vector<std::string>& arguments) {
    stop_game();
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), to_qt);
    game_.setProcessEnvironment(QProcessEnvironment::systemEnvironment());
    game_.start(to_qt(to_text(sibling_program("orrery-play"))), words);
}

/// Asks the game to quit before killing it, so that it can save its replay.
void Builder::stop_game() {
    constexpr int patience_ms = 3'000;
    if (game_.state() == QProcess::NotRunning) {
        return;
    }
    const QSignalBlocker expected(game_);
    game_.terminate();
    if (!game_.waitForFinished(patience_ms)) {
        game_.kill();
        game_.waitForFinished();
    }
}

} // namespace orrery::editor
