#include "editor/previews/console_file_viewer.h"

#include "editor/document/latest_job.h"
#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "editor/forms/number_box.h"
#include "editor/forms/widgets.h"
#include "editor/previews/preview.h"
#include "editor/previews/sprite_analysis.h"
#include "formats/io/text.h"
#include "pipeline/assets/art/model_picture.h"
#include "pipeline/assets/model/tmd_to_model.h"

#include <QDialog>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <glm/gtc/matrix_transform.hpp>

namespace orrery::editor {
namespace {

class TimView final : public Preview {
public:
    explicit TimView(psx::Tim tim) : tim_(std::move(tim)) { use_palette(0); }

    void use_palette(int palette) {
        image_ = to_qimage(psx::tim_to_image(tim_, palette));
        colours_ = palette_of(tim_, palette);
    }

protected:
    void paint(QPainter& painter) override {
        const double swatches_px = colours_.isEmpty() ? 0 : colours_.size() > 16 ? 120 : 36;
        const QRectF area = QRectF(rect()).adjusted(12, 12, -12, -12);
        const QRectF place = fitted_in(area.adjusted(0, 0, 0, -swatches_px - 8), image_.size());
        paint_chequers(painter, place);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < image_.width());
        painter.drawImage(place, image_);
        paint_swatches(painter, {area.left(), area.bottom() - swatches_px, area.width(), swatches_px}, colours_);
    }

private:
    psx::Tim tim_;
    QImage image_;
    QList<QColor> colours_;
};

class TmdView final : public Preview {
public:
    explicit TmdView(Model model)
        : model_(std::make_shared<const Model>(std::move(model))),
          job_([this](QImage image) { image_ = std::move(image); }) {
        setCursor(Qt::OpenHandCursor);
        redraw();
    }

protected:
    void paint(QPainter& painter) override { painter.drawImage(fitted_in(rect(), {1, 1}), image_); }
    void mousePressEvent(QMouseEvent* event) override { grabbed_px_ = event->pos(); }

    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr float radians_per_px = 0.01F;
        const QPoint moved = event->pos() - std::exchange(grabbed_px_, event->pos());
        turn_rad_ += glm::vec2(moved.x(), moved.y()) * radians_per_px;
        redraw();
    }

private:
    void redraw() {
        job_.start([model = model_, turn_rad = turn_rad_] {
            const glm::mat3 turn(
                glm::rotate(glm::rotate(glm::mat4(1), turn_rad.y, {1, 0, 0}), turn_rad.x, {0, 1, 0}));
            Model turned = *model;
            for (ModelPart& part : turned.parts) {
                for (std::vector<glm::vec3>* vectors : {&part.mesh.positions_m, &part.mesh.normals}) {
                    std::ranges::transform(*vectors, vectors->begin(),
                                           [&](glm::vec3 vector) { return turn * vector; });
                }
            }
            return to_qimage(art::spin_model(turned, {.side_px = 512, .frames = 1, .tilt_deg = 0}).front());
        });
    }

    std::shared_ptr<const Model> model_;
    glm::vec2 turn_rad_{0.6F, 0};
    QPoint grabbed_px_;
    QImage image_;
    LatestJob<QImage> job_;
};

bool add_tim(ByteView file, QBoxLayout& column, const Reporter& report) {
    const std::optional<psx::Tim> tim = psx::read_tim(file, report);
    if (!tim) {
        return false;
    }
    auto* view = new TimView(*tim);
    std::string facts =
        fmt::format("{} × {} px, {}-bit, at {}, {} in VRAM.", tim->size_px().width, tim->size_px().height,
                    tim->bits_per_pixel, tim->pixels.rect.x, tim->pixels.rect.y);
    if (tim->palette_count() > 0) {
        facts += fmt::format(" {} at {}, {}.", counted(static_cast<std::size_t>(tim->palette_count()), "palette"),
                             tim->clut->rect.x, tim->clut->rect.y);
    }
    column.addWidget(view, 1);
    column.addWidget(make_note(to_qt(facts)));
    if (tim->palette_count() > 1) {
        auto* palette = new NumberBox(Field::integer(Key<int>(""), "", {0, tim->palette_count() - 1.0}, 0, ""));
        palette->setPrefix(QObject::tr("Palette "));
        palette->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        QObject::connect(palette, &NumberBox::valueChanged, view,
                         [view](double index) { view->use_palette(static_cast<int>(index)); });
        column.addWidget(palette, 0, Qt::AlignLeft);
    }
    return true;
}

bool add_tmd(ByteView file, const fs::path& path, QBoxLayout& column, const Reporter& report) {
    const std::optional<psx::Tmd> tmd = psx::read_tmd(file, report);
    const std::optional<NativeModel> native =
        tmd ? read_native_model(path, file, ModelNeighbours::on_disk(path), report) : std::nullopt;
    std::optional<Model> model = native ? tmd_to_model(*native, report) : std::nullopt;
    if (!model) {
        return false;
    }
    const std::string facts =
        fmt::format("{}, {}, {}. Drag to turn it.", counted(tmd->size(), "object"),
                    counted(model->triangle_count(), "triangle"), counted(model->textures.size(), "texture"));
    column.addWidget(new TmdView(std::move(*model)), 1);
    column.addWidget(make_note(to_qt(facts)));
    return true;
}

} // namespace

bool is_console_file(const fs::path& path) {
    return extension_of(path) == ".tim" || extension_of(path) == ".tmd";
}

QWidget* open_console_file(const fs::path& path, QWidget* parent, Diagnostics& problems) {
    const Reporter report(problems, to_text(path));
    const std::optional<Bytes> file = read_file(path, report);
    auto window = std::make_unique<QDialog>(parent);
    auto* column = new QVBoxLayout(window.get());
    if (!file ||
        !(extension_of(path) == ".tmd" ? add_tmd(*file, path, *column, report) : add_tim(*file, *column, report))) {
        return nullptr;
    }
    for (const Diagnostic& warning : problems) {
        column->addWidget(make_note(capitalised(warning.message)));
    }
    window->setObjectName("console file");
    window->setWindowTitle(to_qt(to_text(path.filename())));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->resize(640, 620);
    window->show();
    return window.release();
}

} // namespace orrery::editor
