#pragma once

#include "editor/panels/number_box.h"
#include "editor/tools/brush.h"

#include <QComboBox>
#include <QSlider>

namespace orrery::editor {

/// The settings of the chosen tool in a surface level: a brush's, or the height at which objects are placed.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    explicit ToolOptions(QWidget* parent = nullptr);

    /// It follows the widgets from here on.
    std::shared_ptr<const Brush> show_brush(BrushKind kind);
    /// Returns the height above the ground that was last used for that type of object.
    double show_height_m(const std::string& type);
    void show_nothing();

    void scale_brush(double factor);

Q_SIGNALS:
    void height_changed();
    void brush_changed();

private:
    void add_option(const QString& label, QWidget* editor);
    void show_only(const std::vector<QWidget*>& options);

    std::shared_ptr<Brush> brush_ = std::make_shared<Brush>();
    std::map<std::string, double> heights_m_{{"start", 500}, {"enemy", 0}, {"prop", 0}};
    std::string type_;
    NumberBox* size_;
    QSlider* strength_ = new QSlider(Qt::Horizontal);
    QComboBox* surface_ = new QComboBox;
    NumberBox* height_;
};

} // namespace orrery::editor
