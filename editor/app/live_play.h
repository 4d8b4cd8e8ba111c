#pragma once

#include "editor/app/document_tabs.h"
#include "editor/live/play_bar.h"

namespace orrery::editor {

/// Puts a live game in a level's tab, with its bar, and leaves the tab as it was afterwards.
class LivePlay : public QObject {
    Q_OBJECT

public:
    LivePlay(Workspace& workspace, DocumentTabs& tabs);
    ~LivePlay() override;

    LiveGame& game() { return game_; }

    /// Plays the level in front.
    void play(LiveGame::Request request);

    /// The buttons on each side of the bar's slider.
    void set_bar_actions(QList<QAction*> before, QList<QAction*> after);

    /// Has the level in front made ready whenever edits pause, so that a game starts at once.
    void set_kept_ready(bool is_kept_ready);

private:
    /// How a tab looked before its game.
    struct Look {
        bool shows_scene = false;
        bool is_fitted = false;
        player::Viewpoint map;
        player::Viewpoint scene;
    };

    void enter(DocumentPage& page);
    void leave();
    void take_keys_back();
    void follow_front();
    void want_ready();
    void prepare();

    DocumentTabs& tabs_;
    LiveGame game_;
    QList<QAction*> actions_before_;
    QList<QAction*> actions_after_;
    QPointer<DocumentPage> page_;
    QPointer<PlayBar> bar_;
    Look look_;
    bool is_kept_ready_ = false;
    QTimer ready_delay_;
};

} // namespace orrery::editor
