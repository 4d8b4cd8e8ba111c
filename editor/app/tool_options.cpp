#include "editor/app/tool_options.h"

#include <QHBoxLayout>
#include <QLabel>

namespace orrery::editor {

ToolOptions::ToolOptions(QWidget* parent)
    : QWidget(parent),
      size_(new NumberBox(Field::integer("size", "m", {2, 50'000}, 0, ""))),
      height_(new NumberBox(Field::integer("height", "m", {0, 10'000}, 0, ""))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 0, 0);
    row->setSpacing(16);

    size_->setObjectName("brush size");
    size_->setToolTip(tr("The brush's width. [ and ] change it."));
    size_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    size_->setValue(2 * brush_->radius_m);
    strength_->setObjectName("brush strength");
    strength_->setRange(1, 100);
    strength_->setValue(static_cast<int>(100 * brush_->strength));
    strength_->setFocusPolicy(Qt::TabFocus);
    surface_->setObjectName("brush surface");
    surface_->addItems({tr("Sand"), tr("Grass"), tr("Rock"), tr("Snow"), tr("Automatic")});
    surface_->setToolTip(tr("Automatic rubs paint out, so that height and slope decide again"));
    surface_->setFocusPolicy(Qt::TabFocus);
    brush_->surface = pack::Surface::Sand;
    height_->setObjectName("height above ground");
    height_->setSingleStep(50);

    add_option(tr("Size"), size_);
    add_option(tr("Strength"), strength_);
    add_option(tr("Surface"), surface_);
    add_option(tr("Above the ground"), height_);
    row->addStretch();
    show_nothing();

    connect(size_, &NumberBox::valueChanged, this, [this](double width_m) {
        brush_->radius_m = width_m / 2;
        Q_EMIT brush_changed();
    });
    connect(strength_, &QSlider::valueChanged, this, [this](int percent) { brush_->strength = percent / 100.0; });
    connect(surface_, &QComboBox::currentIndexChanged, this, [this](int index) {
        const bool is_automatic = std::cmp_equal(index, pack::surface_count);
        brush_->surface = is_automatic ? std::nullopt : std::optional(static_cast<pack::Surface>(index));
    });
    connect(height_, &NumberBox::valueChanged, this, [this](double height_m) {
        heights_m_[type_] = height_m;
        Q_EMIT height_changed();
    });
}

void ToolOptions::add_option(const QString& label, QWidget* editor) {
    auto* option = new QWidget;
    auto* pair = new QHBoxLayout(option);
    pair->setContentsMargins({});
    pair->addWidget(new QLabel(label));
    pair->addWidget(editor);
    editor->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    editor->setFixedWidth(100);
    layout()->addWidget(option);
}

void ToolOptions::show_only(const std::vector<QWidget*>& options) {
    for (QWidget* editor : std::initializer_list<QWidget*>{size_, strength_, surface_, height_}) {
        editor->parentWidget()->setVisible(std::ranges::find(options, editor) != options.end());
    }
}

std::shared_ptr<const Brush> ToolOptions::show_brush(BrushKind kind) {
    brush_->kind = kind;
    std::vector<QWidget*> options{size_};
    if (kind != BrushKind::Ramp) {
        options.push_back(strength_);
    }
    if (kind == BrushKind::Paint) {
        options.push_back(surface_);
    }
    show_only(options);
    return brush_;
}

double ToolOptions::show_height_m(const std::string& type) {
    constexpr double usual_m = 200;
    type_ = type;
    height_->show_number(heights_m_.try_emplace(type, usual_m).first->second);
    show_only({height_});
    return height_->value();
}

void ToolOptions::show_nothing() {
    show_only({});
}

void ToolOptions::scale_brush(double factor) {
    const double width_m = size_->value() * factor;
    size_->setValue(factor > 1 ? std::ceil(width_m) : std::floor(width_m));
}

} // namespace orrery::editor
