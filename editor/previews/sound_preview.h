#pragma once

#include "editor/document/latest_job.h"
#include "editor/document/workspace.h"
#include "formats/media/audio.h"

#include <QLabel>
#include <QPushButton>

namespace orrery::editor {

/// A sound as each target plays it, from the bake's own steps: to see, and to hear.
class SoundPreview final : public QWidget {
    Q_OBJECT

public:
    struct Analysis {
        Audio desktop;
        Audio console; ///< Decoded from the VAG. Empty for a sound that the console lacks.
        std::size_t console_bytes = 0;
        double snr_db = 0;
    };

    explicit SoundPreview(Workspace& workspace);
    ~SoundPreview() override;

    void show_sound(const std::string& id);
    const Analysis& analysis() const { return analysis_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Lane {
        QPushButton* play = new QPushButton;
        QLabel* figures = new QLabel;
        QWidget* wave = new QWidget;
    };

    void show_analysis(Analysis analysis);
    void play(const Audio& audio);
    void stop();

    Workspace& workspace_;
    Analysis analysis_;
    Lane desktop_;
    Lane console_;
    QLabel* trouble_;
    std::uint32_t device_ = 0; ///< The SDL audio device, while one is open.
    LatestJob<Analysis> job_;
};

} // namespace orrery::editor
