#include "editor/previews/sound_preview.h"

#include "editor/document/qt_image.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"
#include "formats/base/palette.h"
#include "formats/psx/adpcm.h"
#include "formats/psx/vag.h"
#include "pipeline/bake/facts.h"
#include "pipeline/bake/steps.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>

#include <SDL.h>

namespace orrery::editor {
namespace {

SoundPreview::Analysis analyse_sound(const ProjectFiles& files, const std::string& id) {
    Diagnostics reported_by_the_checker;
    const Reporter quiet(reported_by_the_checker, "");
    const Project project = load_project(files, reported_by_the_checker).value_or(Project{});
    const Sources sources(files, project);
    StepInputs inputs(sources);
    const std::string path = inputs.path_of(Referent::Sound, id).value_or("");
    SoundPreview::Analysis analysis;
    for (const Output& wav : sound_step(id, path, Target::Desktop).run(inputs).outputs) {
        analysis.desktop = decode_audio(wav.bytes, quiet).value_or(Audio{});
    }
    const auto sound = sound_step(id, path, Target::Psx).run(inputs).facts.as<ConsoleSound>();
    if (const std::optional<psx::Vag> vag = psx::read_vag(sound.vag, quiet)) {
        analysis.console = psx::decode_adpcm(vag->blocks, vag->rate_hz);
        analysis.console_bytes = vag->blocks.size();
        analysis.snr_db = sound.snr_db;
    }
    return analysis;
}

void paint_wave(QWidget& widget, const Audio& audio, Rgba colour) {
    QPainter painter(&widget);
    painter.fillRect(widget.rect(), to_qcolor(colours::space));
    const auto columns = static_cast<std::size_t>(widget.width());
    const double half_px = widget.height() / 2.0;
    for (std::size_t column = 0; column < columns && !audio.samples.empty(); ++column) {
        const std::size_t first = column * audio.samples.size() / columns;
        const std::size_t count = std::max<std::size_t>(1, (column + 1) * audio.samples.size() / columns - first);
        const auto [low, high] = std::ranges::minmax(std::span(audio.samples).subspan(first, count));
        painter.fillRect(
            QRectF(static_cast<double>(column), half_px * (1 - high), 1, std::max(1.0, half_px * (high - low))),
            to_qcolor(colour));
    }
}

} // namespace

SoundPreview::SoundPreview(Workspace& workspace)
    : workspace_(workspace),
      trouble_(make_note({})),
      job_([this](Analysis analysis) { show_analysis(std::move(analysis)); }) {
    auto* grid = new QGridLayout(this);
    for (const Lane* lane : {&desktop_, &console_}) {
        const int row = grid->rowCount();
        lane->play->setText(lane == &desktop_ ? tr("Desktop") : tr("Console"));
        lane->play->setIcon(named_icon("play"));
        lane->wave->setMinimumHeight(140);
        lane->wave->installEventFilter(this);
        grid->addWidget(lane->play, row, 0);
        grid->addWidget(lane->figures, row, 1);
        grid->addWidget(lane->wave, row + 1, 0, 1, 2);
        connect(lane->play, &QPushButton::clicked, this,
                [this, lane] { play(lane == &desktop_ ? analysis_.desktop : analysis_.console); });
    }
    grid->addWidget(trouble_, grid->rowCount(), 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    show_analysis({});
}

SoundPreview::~SoundPreview() {
    stop();
}

void SoundPreview::show_sound(const std::string& id) {
    job_.start([files = workspace_.snapshot_for_later(), id] { return analyse_sound(files(), id); });
}

void SoundPreview::show_analysis(Analysis analysis) {
    analysis_ = std::move(analysis);
    const Audio& whole = analysis_.desktop;
    desktop_.play->setEnabled(!whole.samples.empty());
    console_.play->setEnabled(!analysis_.console.samples.empty());
    desktop_.figures->setText(whole.samples.empty()
                                  ? QString()
                                  : tr("%1 s at %2 Hz")
                                        .arg(static_cast<double>(whole.frames()) / whole.rate_hz, 0, 'f', 2)
                                        .arg(whole.rate_hz));
    console_.figures->setText(analysis_.console.samples.empty()
                                  ? tr("It is not on the console.")
                                  : tr("%1 Hz, %2 KiB of sound RAM, noise %3 dB down")
                                        .arg(analysis_.console.rate_hz)
                                        .arg(static_cast<double>(analysis_.console_bytes) / 1'024, 0, 'f', 1)
                                        .arg(analysis_.snr_db, 0, 'f', 0));
    update();
}

void SoundPreview::play(const Audio& audio) {
    stop();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        const SDL_AudioSpec wanted{.freq = audio.rate_hz, .format = AUDIO_F32SYS, .channels = 1, .samples = 1'024};
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
    trouble_->setText(device_ == 0 ? tr("It cannot be played: %1").arg(SDL_GetError()) : QString());
    if (device_ != 0) {
        SDL_QueueAudio(device_, audio.samples.data(), static_cast<Uint32>(audio.samples.size() * sizeof(float)));
        SDL_PauseAudioDevice(device_, 0);
    }
}

void SoundPreview::stop() {
    if (device_ != 0) {
        SDL_CloseAudioDevice(std::exchange(device_, 0));
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundPreview::hideEvent(QHideEvent* /*event*/) {
    stop();
}

bool SoundPreview::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        const bool is_desktop = watched == desktop_.wave;
        paint_wave(*static_cast<QWidget*>(watched), is_desktop ? analysis_.desktop : analysis_.console,
                   is_desktop ? colours::shields : colours::beacon);
    }
    return event->type() == QEvent::Paint;
}

} // namespace orrery::editor
