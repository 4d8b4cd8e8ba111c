#include "editor/app/menu_maker.h"

namespace orrery::editor {

QList<QAction*> make_live_actions(const MenuMaker& maker) {
    LivePlay* live = &maker.view.playtesting().live();
    LiveGame* game = &live->game();
    QAction* pause = maker.make({"pause", QObject::tr("P&ause or Carry On"), "pause", {Qt::Key_F9}},
                                [game] { game->set_paused(!game->is_paused()); });
    QAction* wind_back =
        maker.make({"wind back", QObject::tr("Wind Back &Two Seconds"), "wind-back", {Qt::SHIFT | Qt::Key_F9}},
                   [game] { game->step(-2 * sim::ticks_per_second); });
    QAction* step_back = maker.make({"step back", QObject::tr("Step Bac&k"), "step-back", {Qt::Key_Comma}},
                                    [game] { game->step(-1); });
    QAction* step_on =
        maker.make({"step on", QObject::tr("Step O&n"), "step-on", {Qt::Key_Period}}, [game] { game->step(1); });
    QAction* follow = maker.make({"follow", QObject::tr("&Follow the Craft"), "ship", {Qt::Key_Home}},
                                 [game](bool is_on) { game->set_following(is_on); });
    QAction* stop =
        maker.make({"stop", QObject::tr("Stop the &Game"), "stop", {Qt::Key_F4}}, [game] { game->stop(); });
    follow->setCheckable(true);
    live->set_bar_actions({wind_back, step_back, pause, step_on}, {follow, stop});

    const QList<QAction*> controls{pause, wind_back, step_back, step_on, follow, stop};
    const auto refresh = [=, icons = std::array{named_icon("pause"), named_icon("play")}] {
        for (QAction* action : controls) {
            action->setEnabled(game->is_playing());
        }
        follow->setChecked(game->is_following());
        if (const QIcon& icon = icons[game->is_paused() ? 1 : 0]; icon.cacheKey() != pause->icon().cacheKey()) {
            pause->setIcon(icon);
        }
    };
    QObject::connect(game, &LiveGame::changed, pause, refresh);
    refresh();

    QAction* ready = maker.setting({"keep ready", QObject::tr("Keep the Game &Ready")}, true);
    QObject::connect(ready, &QAction::toggled, live, &LivePlay::set_kept_ready);
    live->set_kept_ready(ready->isChecked());
    return controls + QList{ready};
}

} // namespace orrery::editor
