#include "editor/app/tool_options.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/thumbnail.h"

#include <QHBoxLayout>
#include <QLabel>

namespace orrery::editor {

ToolOptions::ToolOptions(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 0, 0);
    row->setSpacing(16);
    size_ = add_number(
        "brush size", tr("Size"),
        Field::integer(Key<int>("frame_size"), "m", {2, 50'000}, static_cast<int>(2 * brush_->radius_m), ""));
    add_option("brush strength", tr("Strength"), strength_);
    surface_ = add_choice("brush surface", tr("Surface"),
                          {tr("Sand"), tr("Grass"), tr("Rock"), tr("Snow"), tr("Automatic")});
    enemy_kind_ = add_choice("enemy kind", tr("Kind"), {"turret"});
    height_ = add_number("height above ground", tr("Above the ground"),
                         Field::integer(Key<int>("height"), "m", {0, 10'000}, 0, ""));
    area_kind_ = add_choice("drawn shape", tr("Shape"), {tr("Circle"), tr("Rectangle"), tr("Polygon")});
    dig_width_ = add_number("dig width", tr("Size"), Field::integer(Key<int>("width"), "px", {4, 4'096}, 144, ""));
    dig_mode_ = add_choice("dig mode", tr("Rock"), {tr("Dig out"), tr("Put back")});
    belt_type_ = add_choice("belt type", tr("Of"), {tr("Rocks"), tr("Planets")});
    belt_count_ =
        add_number("belt count", tr("Count"), Field::integer(Key<int>("count"), "", {1, 1'000}, Belt().count, ""));
    belt_width_ =
        add_number("belt width", tr("Width"),
                   Field::integer(Key<int>("width"), "px", {0, 8'192}, static_cast<int>(Belt().width), ""));
    belt_radius_ =
        add_number("belt radius", tr("Largest radius"),
                   Field::integer(Key<int>("radius"), "px", {2, 512}, static_cast<int>(Belt().largest_radius), ""));
    projectile_ = add_choice("missile", tr("Throw"), {tr("The ship"), tr("A power-up")});
    flight_time_ = add_number("flight time", tr("For"), Field::integer(Key<int>("time"), "s", {1, 120}, 20, ""));
    row->addStretch();

    // Room for the widest brush is always kept, so that the brushes' buttons stay put from one tool to the next.
    show_only({size_, strength_, surface_});
    setMinimumWidth(sizeHint().width());
    show_nothing();

    size_->setToolTip(tr("The brush's width. [ and ] change it."));
    size_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    strength_->setRange(1, 100);
    strength_->setValue(static_cast<int>(100 * brush_->strength));
    strength_->setFocusPolicy(Qt::TabFocus);
    surface_->setToolTip(tr("Automatic rubs paint out, so that height and slope decide again"));
    brush_->surface = pack::Surface::Sand;
    enemy_kind_->setFixedWidth(160);
    area_kind_->setFixedWidth(124);
    for (const auto& [index, icon] : {std::pair(0, "circle"), {1, "rectangle"}, {2, "polygon"}}) {
        area_kind_->setItemIcon(index, named_icon(icon));
    }
    height_->setSingleStep(50);

    connect(size_, &NumberBox::valueChanged, this, [this](double width_m) {
        brush_->radius_m = width_m / 2;
        Q_EMIT brush_changed();
    });
    connect(strength_, &QSlider::valueChanged, this, [this](int percent) { brush_->strength = percent / 100.0; });
    connect(surface_, &QComboBox::currentIndexChanged, this, [this](int index) {
        const bool is_automatic = std::cmp_equal(index, pack::surface_count);
        brush_->surface = is_automatic ? std::nullopt : std::optional(static_cast<pack::Surface>(index));
    });
    connect(height_, &NumberBox::valueChanged, this, [this](double height_m) { heights_m_[type_] = height_m; });
    connect(area_kind_, &QComboBox::currentIndexChanged, this,
            [this](int index) { area_kinds_[type_] = static_cast<AreaKind>(index); });
    for (const NumberBox* box : {height_, dig_width_, belt_count_, belt_width_, belt_radius_, flight_time_}) {
        connect(box, &NumberBox::valueChanged, this, &ToolOptions::changed);
    }
    for (const QComboBox* choice : {enemy_kind_, area_kind_, dig_mode_, belt_type_, projectile_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &ToolOptions::changed);
    }
}

NumberBox* ToolOptions::add_number(const QString& name, const QString& label, const Field& field) {
    auto* box = new NumberBox(field);
    box->setValue(field.fallback.as<double>());
    add_option(name, label, box);
    return box;
}

QComboBox* ToolOptions::add_choice(const QString& name, const QString& label, const QStringList& choices) {
    auto* choice = new QComboBox;
    choice->addItems(choices);
    choice->setFocusPolicy(Qt::TabFocus);
    add_option(name, label, choice);
    return choice;
}

void ToolOptions::add_option(const QString& name, const QString& label, QWidget* editor) {
    auto* option = new QWidget;
    auto* pair = new QHBoxLayout(option);
    pair->setContentsMargins({});
    pair->addWidget(new QLabel(label));
    pair->addWidget(editor);
    editor->setObjectName(name);
    editor->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    editor->setFixedWidth(104);
    layout()->addWidget(option);
    editors_ << editor;
}

void ToolOptions::show_only(const std::vector<QWidget*>& options) {
    for (QWidget* editor : editors_) {
        editor->parentWidget()->setVisible(std::ranges::count(options, editor) > 0);
    }
}

std::shared_ptr<const Brush> ToolOptions::show_brush(BrushKind kind) {
    brush_->kind = kind;
    std::vector<QWidget*> options{size_};
    if (kind != BrushKind::Ramp && kind < BrushKind::Plant) {
        options.push_back(strength_);
    }
    if (kind == BrushKind::Paint) {
        options.push_back(surface_);
    }
    show_only(options);
    return brush_;
}

ToolOptions::Placing ToolOptions::show_placing(Workspace& workspace, const Table& type) {
    constexpr double craft_m = 500;
    constexpr double usual_m = 200;
    const Record blank(type);
    const bool stands = blank.has(Trait::Stands) && !type.is_own;
    type_ = type.name;
    height_->show_number(heights_m_.try_emplace(type_, blank.has(Trait::Craft) ? craft_m
                                                       : stands                ? 0
                                                                               : usual_m)
                             .first->second);
    const QString chosen = enemy_kind_->currentText();
    const QSignalBlocker quiet(enemy_kind_);
    enemy_kind_->clear();
    for (const std::string& id :
         known_ids(Referent::EnemyKind, workspace.project().catalogue, workspace.project().settings)) {
        enemy_kind_->addItem(thumbnail_icon(workspace, Referent::EnemyKind, id), to_qt(id));
    }
    enemy_kind_->setCurrentText("turret");
    enemy_kind_->setCurrentText(chosen);
    const bool has_own_kind = blank.has(Trait::Enemy) && blank.is_given(key::kind);
    show_only({blank.has(Trait::Enemy) && !has_own_kind ? enemy_kind_ : nullptr,
               blank.has(key::altitude) ? height_ : nullptr});
    return {height_->value(), has_own_kind ? blank.text(key::kind) : enemy_kind_->currentText().toStdString()};
}

AreaKind ToolOptions::show_drawing(const Table& type) {
    type_ = type.name;
    // A click of the rectangle tool places a type's own polygon.
    const AreaKind usual = std::min(area_kind_of(Record(type)), AreaKind::Rectangle);
    const AreaKind kind = area_kinds_.try_emplace(type_, usual).first->second;
    const QSignalBlocker quiet(area_kind_);
    area_kind_->setCurrentIndex(static_cast<int>(kind));
    show_only({area_kind_});
    return kind;
}

void ToolOptions::choose_next_shape() {
    if (!area_kind_->parentWidget()->isHidden()) {
        area_kind_->setCurrentIndex((area_kind_->currentIndex() + 1) % area_kind_->count());
    }
}

std::pair<double, bool> ToolOptions::show_dig() {
    show_only({dig_width_, dig_mode_});
    return {dig_width_->value(), dig_mode_->currentIndex() == 1};
}

std::pair<Belt, bool> ToolOptions::show_belt() {
    show_only({belt_type_, belt_count_, belt_width_, belt_radius_});
    return {{.width = belt_width_->value(),
             .count = static_cast<int>(belt_count_->value()),
             .largest_radius = belt_radius_->value()},
            belt_type_->currentIndex() == 1};
}

std::pair<Sandbox::Projectile, double> ToolOptions::show_throw() {
    show_only({projectile_, flight_time_});
    return {static_cast<Sandbox::Projectile>(projectile_->currentIndex()), flight_time_->value()};
}

void ToolOptions::show_nothing() {
    show_only({});
}

void ToolOptions::scale_brush(double factor) {
    NumberBox& box = dig_width_->parentWidget()->isHidden() ? *size_ : *dig_width_;
    const double width = box.value() * factor;
    box.setValue(factor > 1 ? std::ceil(width) : std::floor(width));
}

} // namespace orrery::editor
