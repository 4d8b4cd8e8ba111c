#include "editor/app/generate_dialog.h"

#include "editor/document/latest_job.h"
#include "editor/document/qt_image.h"
#include "editor/forms/number_box.h"
#include "formats/media/png.h"
#include "pipeline/assets/generate/generate.h"
#include "pipeline/assets/terrain/shading.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSlider>
#include <QtConcurrent>

namespace orrery::editor {
namespace {

constexpr int preview_samples = 257;
constexpr int most_seed = 999'999;

QImage preview_of(TerrainRecipe recipe) {
    recipe.samples = preview_samples;
    const Grid<std::uint16_t> samples = generate_terrain(recipe);
    land::Relief relief{Grid<float>(samples.size()), {.size_m = glm::dvec2(generated_side_m)}};
    std::ranges::transform(samples.cells, relief.altitudes_m.cells.begin(), [](double sample) {
        return static_cast<float>(std::lerp(generated_black_m, generated_white_m, sample / UINT16_MAX));
    });
    return to_qimage(ShadedRelief(relief, {}).image());
}

class GenerateDialog : public QDialog {
public:
    explicit GenerateDialog(QWidget* parent) : QDialog(parent) {
        setWindowTitle(tr("Generate Terrain"));
        preview_->setFixedSize(preview_samples, preview_samples);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        create_ = buttons->addButton(tr("Generate"), QDialogButtonBox::AcceptRole);
        create_->setDefault(true);
        auto* grid = new QGridLayout(this);
        grid->setSpacing(14);
        grid->addWidget(preview_, 0, 0);
        grid->addWidget(make_form(), 0, 1);
        grid->addWidget(buttons, 1, 0, 1, 2);

        connect(buttons, &QDialogButtonBox::accepted, this, &GenerateDialog::grow);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&growing_, &QFutureWatcherBase::finished, this, &QDialog::accept);
        start_preview();
    }

    GeneratedLand land() const { return {name_->text(), growing_.result()}; }

private:
    QWidget* make_form() {
        auto* shuffle = new QPushButton(tr("Another"));
        shuffle->setAutoDefault(false);
        auto* seed_row = new QHBoxLayout;
        seed_row->addWidget(seed_, 1);
        seed_row->addWidget(shuffle);
        name_->setObjectName("name");
        landform_->addItems({tr("Coast"), tr("Island"), tr("Mountains")});
        seed_->setObjectName("seed");
        seed_->setValue(TerrainRecipe{}.seed);
        erosion_->setRange(0, 100);
        erosion_->setValue(static_cast<int>(100 * TerrainRecipe{}.erosion));
        for (const int samples : {513, 1'025, 2'049}) {
            samples_->addItem(QString("%1 × %1").arg(samples), samples);
        }

        form_->setMinimumWidth(280);
        auto* rows = new QFormLayout(form_);
        rows->setContentsMargins({});
        rows->addRow(tr("Name"), name_);
        rows->addRow(tr("Landform"), landform_);
        rows->addRow(tr("Seed"), seed_row);
        rows->addRow(tr("Erosion"), erosion_);
        rows->addRow(tr("Samples"), samples_);
        connect(shuffle, &QPushButton::clicked, this,
                [this] { seed_->setValue(QRandomGenerator::global()->bounded(most_seed)); });
        connect(landform_, &QComboBox::currentIndexChanged, this, &GenerateDialog::start_preview);
        connect(seed_, &NumberBox::valueChanged, this, &GenerateDialog::start_preview);
        connect(erosion_, &QSlider::valueChanged, this, &GenerateDialog::start_preview);
        return form_;
    }

    TerrainRecipe recipe() const {
        return {.seed = static_cast<std::uint32_t>(seed_->value()),
                .landform = static_cast<Landform>(landform_->currentIndex()),
                .samples = samples_->currentData().toInt(),
                .erosion = erosion_->value() / 100.0};
    }

    void start_preview() {
        previewing_.start([recipe = recipe()] { return preview_of(recipe); });
    }

    void grow() {
        seed_->interpretText();
        form_->setEnabled(false);
        create_->setEnabled(false);
        create_->setText(tr("Eroding…"));
        growing_.setFuture(QtConcurrent::run([recipe = recipe()] { return encode_png(generate_terrain(recipe)); }));
    }

    QLabel* preview_ = new QLabel;
    QWidget* form_ = new QWidget;
    QLineEdit* name_ = new QLineEdit(tr("land"));
    QComboBox* landform_ = new QComboBox;
    NumberBox* seed_ = new NumberBox(Field::integer(key::seed, "", {0, UINT32_MAX}, 0, ""));
    QSlider* erosion_ = new QSlider(Qt::Horizontal);
    QComboBox* samples_ = new QComboBox;
    QPushButton* create_ = nullptr;
    LatestJob<QImage> previewing_{[this](const QImage& image) { preview_->setPixmap(QPixmap::fromImage(image)); }};
    QFutureWatcher<Bytes> growing_;
};

} // namespace

std::optional<GeneratedLand> ask_for_generated_land(QWidget* parent) {
    GenerateDialog dialog(parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.land()) : std::nullopt;
}

} // namespace orrery::editor
