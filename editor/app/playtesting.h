#pragma once

#include "editor/app/builder.h"
#include "editor/app/live_play.h"
#include "editor/playtest/autopilot.h"
#include "editor/playtest/balance_window.h"
#include "editor/playtest/runs_panel.h"
#include "editor/playtest/verdicts.h"

#include <QSettings>

namespace orrery::editor {

class ProjectView;

/// Starts runs, by the game and by the autopilot, and shows what comes back on the level in front.
class Playtesting : public QObject {
    Q_OBJECT

public:
    Playtesting(ProjectView& view, Builder& builder);

    Autopilot& autopilot() { return autopilot_; }
    Verdicts& verdicts() { return verdicts_; }

    LivePlay& live() { return live_; }

    // Each plays the level in front, or else the campaign in a window of its own.
    void play_level();
    void play_in_window();

    void play_on_console();
    void play_from_cursor();
    void choose_loadout();
    void solve_level();
    BalanceWindow& show_balance();

private:
    std::string front_level() const;
    std::string selected_id() const;
    pack::Loadout loadout() const;
    void play(LiveGame::Request request);
    void replay(const pack::Recording& recording, std::optional<std::uint32_t> take_over_tick,
                std::uint32_t first_tick);
    void show_overlay() const;
    void pick_note_place();

    ProjectView& view_;
    Builder& builder_;
    RunsPanel& panel_;
    QSettings choices_;
    LivePlay live_;
    Autopilot autopilot_;
    Verdicts verdicts_;
    double effort_ = solve::usual_effort;
    std::unique_ptr<BalanceWindow> balance_;
};

} // namespace orrery::editor
