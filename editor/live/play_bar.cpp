#include "editor/live/play_bar.h"

#include <QHBoxLayout>

namespace orrery::editor {

PlayBar::PlayBar(LiveGame& game, const QList<QAction*>& before, const QList<QAction*>& after) : game_(game) {
    constexpr int icon_px = 18;
    setObjectName("play bar");
    setIconSize({icon_px, icon_px});
    slider_->setObjectName("run time");
    slider_->setFocusPolicy(Qt::NoFocus);
    slider_->setPageStep(sim::ticks_per_second);
    slider_->setToolTip(tr("Drag to wind the run back, and on again"));
    // With fixed sizes, a new text does not lay the window out again.
    time_->setFixedSize(fontMetrics().size(0, "000.00 s"));
    time_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    news_->setObjectName("run news");
    news_->setTextFormat(Qt::PlainText);
    news_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* middle = new QWidget;
    middle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(middle);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(slider_, 2);
    row->addWidget(time_);
    row->addSpacing(8);
    row->addWidget(news_, 3);
    addActions(before);
    addWidget(middle);
    addActions(after);

    connect(slider_, &QSlider::sliderPressed, this, [this] { game_.set_paused(true); });
    connect(slider_, &QSlider::actionTriggered, this,
            [this] { game_.seek(static_cast<std::uint32_t>(slider_->sliderPosition())); });
    connect(&game, &LiveGame::changed, this, &PlayBar::refresh);
    connect(&game, &LiveGame::progressed, this, [this](int done, int total) {
        baked_percent_ = 100 * done / std::max(total, 1);
        refresh();
    });
    refresh();
}

QString PlayBar::news() const {
    if (game_.is_preparing()) {
        return baked_percent_ > 0 ? tr("Baking: %1%").arg(baked_percent_) : tr("Starting…");
    }
    if (!game_.trouble().isEmpty()) {
        return tr("Not in the game yet: %1").arg(game_.trouble());
    }
    if (game_.status().is_edited) {
        return tr("Edited, so this run proves no win. F5 starts again.");
    }
    return game_.is_paused() ? tr("Paused. The keys are the editor's.") : tr("Edit as you fly. Esc stops.");
}

void PlayBar::refresh() {
    const live::Answer& status = game_.status();
    if (!slider_->isSliderDown()) {
        slider_->setRange(0, static_cast<int>(status.last_tick));
        slider_->setValue(static_cast<int>(status.tick));
    }
    time_->setText(tr("%1 s").arg(static_cast<double>(status.tick) / sim::ticks_per_second, 0, 'f', 2));
    news_->setText(news());
    news_->setToolTip(game_.trouble().toHtmlEscaped());
    news_->setForegroundRole(game_.trouble().isEmpty() && !status.is_edited ? QPalette::PlaceholderText
                                                                            : QPalette::WindowText);
}

} // namespace orrery::editor
