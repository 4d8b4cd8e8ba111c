#pragma once

#include "editor/document/arrange.h"
#include "editor/forms/number_box.h"
#include "editor/tools/brush.h"
#include "editor/tools/sandbox.h"
#include "formats/source/area.h"

#include <QComboBox>
#include <QSlider>

namespace orrery::editor {

/// The settings of the chosen tool. Each `show_` hides the others, and returns what its widgets now say.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    explicit ToolOptions(QWidget* parent = nullptr);

    /// The returned brush stays in step with the widgets.
    std::shared_ptr<const Brush> show_brush(BrushKind kind);

    struct Placing {
        double height_m = 0; ///< Above the ground. Remembered for each type.
        std::string enemy_kind;
    };
    Placing show_placing(Workspace& workspace, const Table& type);

    /// Returns the kind of area to draw, which is remembered for each type.
    AreaKind show_drawing(const Table& type);
    void choose_next_shape();

    /// Returns the width of the dig brush in px, and whether it puts rock back.
    std::pair<double, bool> show_dig();

    /// Returns the belt, and whether it is made of planets.
    std::pair<Belt, bool> show_belt();

    /// Returns what to throw, and how many seconds to follow it for.
    std::pair<Sandbox::Projectile, double> show_throw();

    void show_nothing();
    void scale_brush(double factor);

Q_SIGNALS:
    /// An option other than the brush's has changed.
    void changed();

    void brush_changed();

private:
    NumberBox* add_number(const QString& name, const QString& label, const Field& field);
    QComboBox* add_choice(const QString& name, const QString& label, const QStringList& choices);
    void add_option(const QString& name, const QString& label, QWidget* editor);
    void show_only(const std::vector<QWidget*>& options);

    std::shared_ptr<Brush> brush_ = std::make_shared<Brush>();
    std::map<std::string, double> heights_m_;    ///< By type.
    std::map<std::string, AreaKind> area_kinds_; ///< By type.
    std::string type_;
    QList<QWidget*> editors_;
    NumberBox* size_;
    QSlider* strength_ = new QSlider(Qt::Horizontal);
    QComboBox* surface_;
    QComboBox* enemy_kind_;
    NumberBox* height_;
    QComboBox* area_kind_;
    NumberBox* dig_width_;
    QComboBox* dig_mode_;
    QComboBox* belt_type_;
    NumberBox* belt_count_;
    NumberBox* belt_width_;
    NumberBox* belt_radius_;
    QComboBox* projectile_;
    NumberBox* flight_time_;
};

} // namespace orrery::editor
