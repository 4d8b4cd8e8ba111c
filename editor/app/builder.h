#pragma once

#include "editor/document/bake_job.h"
#include "editor/document/workspace.h"
#include "pipeline/package/platform.h"

#include <QProcess>

namespace orrery::editor {

/// Checks the project as it changes, and bakes and plays it on request. Unsaved changes are always included.
class Builder : public QObject {
    Q_OBJECT

public:
    Builder(Workspace& workspace, QObject* parent);
    ~Builder() override;

    /// Bakes into the project's `baked` folder.
    void bake(Target target);

    /// As `orrery package`.
    void package(Platform platform, const fs::path& folder);

    /// Starts the game in a window of its own, in place of any earlier one. An empty id plays the whole campaign.
    /// `arguments` are further options for the player.
    void play(const std::string& level_id, const std::vector<std::string>& arguments = {});

    /// As `play`, but in an emulator. `emulator` is a choice for `emulator_command`.
    void play_on_console(const std::string& level_id, const std::string& emulator);

    /// Ends the game in the window or in the emulator.
    void stop_game();

    /// Stops the bake, and leaves the earlier output as it was.
    void cancel() { baker_.stop(); }

Q_SIGNALS:
    void problems_found(const orrery::Diagnostics& problems);
    void progressed(int done, int total);

    /// A bake that the user asked for has ended.
    void finished(const QString& message);

    void game_shown();
    void game_failed(const QString& reason);
    void console_refused(const orrery::Diagnostics& problems);

private:
    void check();
    void run(BakeRequest request, const std::function<QString(const BakeReport&)>& on_success,
             BakeJob::Work work = orrery::bake);
    void launch(const std::vector<std::string>& arguments);

    Workspace& workspace_;
    QTimer check_delay_;
    std::vector<Target> checked_targets_{Target::Desktop}; ///< The console joins after its first bake.
    BakeJob checker_;
    BakeJob baker_;
    QProcess game_;
};

} // namespace orrery::editor
