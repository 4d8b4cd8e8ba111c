#include "editor/panels/shape_chooser.h"

#include "editor/forms/icons.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace orrery::editor {

ShapeChooser::ShapeChooser(QWidget* parent) : QWidget(parent) {
    setObjectName("shape-chooser");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    buttons_->setExclusive(false);
    for (const auto& [name, text] :
         {std::pair("circle", tr("Circle")), {"rectangle", tr("Rectangle")}, {"polygon", tr("Polygon")}}) {
        auto* button = new QToolButton;
        button->setObjectName(QString("make %1").arg(name));
        button->setText(text);
        button->setIcon(named_icon(name));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        buttons_->addButton(button, row->count());
        row->addWidget(button);
    }
    connect(buttons_, &QButtonGroup::idClicked, this, [this](int id) {
        buttons_->button(id)->setChecked(true);
        Q_EMIT chosen(static_cast<AreaKind>(id));
    });
}

void ShapeChooser::show_objects(const std::vector<const Record*>& objects) {
    for (QAbstractButton* button : buttons_->buttons()) {
        const auto kind = static_cast<AreaKind>(buttons_->id(button));
        button->setChecked(
            std::ranges::all_of(objects, [kind](const Record* object) { return area_kind_of(*object) == kind; }));
    }
}

} // namespace orrery::editor
