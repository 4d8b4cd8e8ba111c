#include "editor/app/tool_labels.h"

#include "editor/app/tool_box.h"

#include <QEvent>
#include <QSet>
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
    /// The tools lose their labels first, and then the buttons at the bar's end.
    void fit(const ToolBox& tools) {
        constexpr int most_padding_px = 14;         // More than any style adds, or the labels would come and go.
        std::array<QList<QToolButton*>, 2> buttons; // The bar's own, and the tools'.
        std::array<int, 2> labels_px{};
        int needed_px = bar_.sizeHint().width();
        for (QAction* action : bar_.actions()) {
            auto* const button = qobject_cast<QToolButton*>(bar_.widgetForAction(action));
            const bool has_label = button != nullptr && button->toolButtonStyle() != Qt::ToolButtonIconOnly;
            if (has_label) {
                labelled_.insert(action);
            }
            if (button == nullptr || !labelled_.contains(action)) {
                continue;
            }
            const std::size_t group = action->actionGroup() == &tools ? 1 : 0;
            buttons.at(group) << button;
            if (action->isVisible()) {
                const int text_px = button->fontMetrics().horizontalAdvance(action->iconText());
                labels_px.at(group) += text_px + most_padding_px;
                needed_px -= has_label ? button->sizeHint().width() - button->sizeHint().height() : 0;
            }
        }
        for (std::size_t group = 0; group < buttons.size(); ++group) {
            needed_px += labels_px.at(group);
            for (QToolButton* button : buttons.at(group)) {
                button->setToolButtonStyle(needed_px <= bar_.width() ? Qt::ToolButtonTextBesideIcon
                                                                     : Qt::ToolButtonIconOnly);
            }
        }
    }

    QToolBar& bar_;
    QTimer delay_;
    QSet<const QAction*> labelled_; ///< Those that were added with a label.
};

} // namespace

void label_tools_if_they_fit(QToolBar& bar, const ToolBox& tools) {
    new ToolLabeller(bar, tools);
}

} // namespace orrery::editor
