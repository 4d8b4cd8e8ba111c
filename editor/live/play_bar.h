#pragma once

#include "editor/live/live_game.h"

#include <QLabel>
#include <QSlider>
#include <QToolBar>

namespace orrery::editor {

/// Lies under a level that is being played: its buttons, a slider that winds the run, and what to know of the run.
class PlayBar : public QToolBar {
    Q_OBJECT

public:
    /// `after` follow the slider.
    PlayBar(LiveGame& game, const QList<QAction*>& before, const QList<QAction*>& after);

private:
    void refresh();
    QString news() const;

    LiveGame& game_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* time_ = new QLabel;
    QLabel* news_ = new QLabel;
    int baked_percent_ = 0;
};

} // namespace orrery::editor
