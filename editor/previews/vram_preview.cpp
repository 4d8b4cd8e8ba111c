#include "editor/previews/vram_preview.h"

#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/psx/tim.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace orrery::editor {
namespace {

QImage image_of_piece(const VramPiece& piece, ByteView file) {
    Diagnostics ignored;
    const psx::Tim tim = psx::read_tim(file, Reporter(ignored, "")).value();
    return to_qimage(psx::tim_to_image(piece.is_clut() ? psx::Tim{.pixels = tim.clut.value()} : tim));
}

} // namespace

VramPreview::VramPreview(Workspace& workspace)
    : workspace_(workspace), status_(make_note(tr("Laying out…"))), problem_(make_note({})) {
    status_->setObjectName("vram status");
    auto* scroll = new QScrollArea;
    scroll->setWidget(canvas_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout(this);
    column->addLayout(make_controls());
    column->addWidget(scroll, 1);
    column->addWidget(status_);
    column->addWidget(problem_);

    connect(&workspace, &Workspace::sources_changed, this, [this] {
        if (isVisible()) {
            lay_out();
        }
    });
    connect(canvas_, &VramCanvas::choice_changed, this, &VramPreview::describe_choice);
    connect(canvas_, &VramCanvas::piece_held, this, [this](VramPoint at, const QString& fault) {
        status_->setText(fault.isEmpty() ? tr("To %1,%2").arg(at.x).arg(at.y)
                                         : tr("Not at %1,%2: it %3.").arg(at.x).arg(at.y).arg(fault));
    });
    connect(canvas_, &VramCanvas::piece_moved, this,
            [this](VramPoint to) { Q_EMIT pin_wanted(VramPiece(*canvas_->chosen()), to); });
}

QLayout* VramPreview::make_controls() {
    loads_->setObjectName("vram load");
    loads_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    loads_->addItem(tr("Everything"));
    connect(loads_, &QComboBox::currentIndexChanged, this, [this](int index) {
        canvas_->show_load(index > 0 ? std::optional(static_cast<std::size_t>(index - 1)) : std::nullopt);
        describe_choice();
    });
    auto* zoom = new QComboBox;
    zoom->addItem(tr("Fit"), 0);
    for (const int times : {1, 2, 4, 8}) {
        zoom->addItem(QString("%1%").arg(times * 100), times);
    }
    connect(zoom, &QComboBox::currentIndexChanged, this, [this, zoom] {
        canvas_->setMinimumSize(QSize(psx::vram_width, psx::vram_height) * zoom->currentData().toInt());
    });
    pin_->setObjectName("pin");
    pin_->setText(tr("Pin"));
    pin_->setEnabled(false);
    connect(pin_, &QPushButton::clicked, this, [this] {
        const VramPiece piece = *canvas_->chosen();
        Q_EMIT pin_wanted(piece,
                          piece.is_pinned ? std::nullopt : std::optional(VramPoint{piece.rect.x, piece.rect.y}));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(loads_);
    row->addWidget(zoom);
    row->addStretch();
    row->addWidget(pin_);
    return row;
}

void VramPreview::showEvent(QShowEvent* /*event*/) {
    lay_out();
}

void VramPreview::lay_out() {
    const auto tims = std::make_shared<Tims>();
    BakeRequest request{.targets = {Target::Psx}, .cache = default_cache_folder(workspace_.saved_files())};
    request.on_output = [tims](const Output& output) {
        if (output.path.ends_with(".tim")) {
            (*tims)[output.path] = output.bytes;
        }
    };
    baker_.start(workspace_.snapshot_for_later(), std::move(request),
                 [this, tims](const BakeReport& report) { show_layout(report, *tims); });
}

void VramPreview::show_layout(const BakeReport& report, const Tims& tims) {
    std::map<std::string, QImage> images;
    for (const VramPiece& piece : report.vram.pieces) {
        const auto tim = tims.find(fmt::format("{}/{}.tim", name_of(Target::Psx), piece.pictures.front()));
        if (tim != tims.end()) {
            images[piece.name()] = image_of_piece(piece, tim->second);
        }
    }
    const bool has_same_loads = report.vram.loads == canvas_->map().loads;
    canvas_->show_map(report.vram, std::move(images));
    if (!has_same_loads) {
        const QString shown = loads_->currentText();
        loads_->clear();
        loads_->addItem(tr("Everything"));
        for (const std::string& load : report.vram.loads) {
            loads_->addItem(to_qt(load));
        }
        loads_->setCurrentIndex(std::max(0, loads_->findText(shown)));
    }
    const Diagnostic* const error = first_error(report.problems);
    problem_->setText(error != nullptr ? to_qt(to_string(*error)) : QString());
    problem_->setHidden(error == nullptr);
}

void VramPreview::describe_choice() {
    const VramPiece* const piece = canvas_->chosen();
    pin_->setEnabled(piece != nullptr);
    pin_->setText(piece != nullptr && piece->is_pinned ? tr("Unpin") : tr("Pin"));
    if (piece == nullptr) {
        status_->setText(tr("Drag a picture or a CLUT to pin it.") +
                         (canvas_->map().is_shared
                              ? tr(" Those that never load together share places; show one load at a time.")
                              : QString()));
        return;
    }
    const psx::VramRect& rect = piece->rect;
    status_->setText(
        to_qt(fmt::format("{}: {} x {} halfwords at {},{}{}{}", piece->name(), rect.width, rect.height, rect.x,
                          rect.y, piece->is_clut() ? "" : fmt::format(", {}-bit", piece->bits_per_pixel),
                          piece->is_pinned ? ", pinned" : "")));
}

} // namespace orrery::editor
