#pragma once

#include "editor/document/bake_job.h"
#include "editor/document/workspace.h"

#include <QProcess>

namespace orrery::editor {

/// Checks the project as it changes, and bakes and plays it on request. Unsaved changes are always included.
class Builder : public QObject {
    Q_OBJECT

public:
    Builder(Workspace& workspace, QObject* parent);
    ~Builder() override;

    /// Into the project's `baked` folder.
    void bake(Target target);

    /// The game runs in its own process, in place of any earlier one. With no level it is the whole campaign.
    /// `arguments` go to the player, and replace any of the usual ones with the same name. One with no value only
    /// drops that.
    void play(const std::string& level_id, const std::vector<std::string>& arguments = {});

    /// The same in an emulator. `emulator` is a choice for `emulator_command`.
    void play_on_console(const std::string& level_id, const std::string& emulator);

    /// The output stays as it was.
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
    void run(BakeRequest request, const std::function<QString(const BakeReport&)>& on_success);
    void launch(const std::vector<std::string>& arguments);
    void stop_game();

    Workspace& workspace_;
    QTimer check_delay_;
    std::vector<Target> checked_targets_{
        Target::Desktop}; ///< The console's limits count once it has been baked for.
    BakeJob checker_;
    BakeJob baker_;
    QProcess game_;
};

} // namespace orrery::editor
