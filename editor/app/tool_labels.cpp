#include "editor/app/tool_labels.h"

#include "editor/app/tool_box.h"

#include <QEvent>
#include <QTimer>
#include <QToolButton>

namespace orrery::editor {
namespace {

class ToolLabeller final : public QObject {
public:
    ToolLabeller(QToolBar& bar, const ToolBox& tools) : QObject(&bar), bar_(bar) {
        delay_.setSingleShot(true);
        connect(&delay_, &QTimer::timeout, &tools, [this, &tools] { fit(tools); });
        bar.installEventFilter(this);
    }

    bool eventFilter(QObject* /*bar*/, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::ActionAdded ||
            event->type() == QEvent::ActionChanged) {
            delay_.start();
        }
        return false;
    }

private:
    void fit(const ToolBox& tools) const {
        constexpr int most_padding_px = 14; // More than any style adds, or the labels would come and go.
        QList<QToolButton*> buttons;
        int needed_px = bar_.sizeHint().width();
        for (QAction* action : tools.object_tools() + tools.own_type_tools() + tools.gravity_tools()) {
            const QToolButton* const button =
                buttons.emplace_back(static_cast<QToolButton*>(bar_.widgetForAction(action)));
            if (action->isVisible() && button->toolButtonStyle() == Qt::ToolButtonIconOnly) {
                needed_px += button->fontMetrics().horizontalAdvance(action->iconText()) + most_padding_px;
            }
        }
        for (QToolButton* button : buttons) {
            button->setToolButtonStyle(needed_px <= bar_.width() ? Qt::ToolButtonTextBesideIcon
                                                                 : Qt::ToolButtonIconOnly);
        }
    }

    QToolBar& bar_;
    QTimer delay_;
};

} // namespace

void label_tools_if_they_fit(QToolBar& bar, const ToolBox& tools) {
    new ToolLabeller(bar, tools);
}

} // namespace orrery::editor
