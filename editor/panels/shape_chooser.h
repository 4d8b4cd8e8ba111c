#pragma once

#include "formats/source/area.h"

#include <QButtonGroup>
#include <QWidget>

namespace orrery::editor {

/// A button for each kind of area. The one that all the objects have is down.
class ShapeChooser : public QWidget {
    Q_OBJECT

public:
    explicit ShapeChooser(QWidget* parent = nullptr);

    void show_objects(const std::vector<const Record*>& objects);

Q_SIGNALS:
    void chosen(orrery::AreaKind kind);

private:
    QButtonGroup* buttons_ = new QButtonGroup(this);
};

} // namespace orrery::editor
