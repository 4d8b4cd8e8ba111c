#pragma once

#include <QComboBox>

namespace orrery::editor {

/// A combo box whose list, if it is long, opens with a search box above it. The search goes by each item's text
/// and data.
class SearchingComboBox final : public QComboBox {
public:
    /// Paints the lists with `delegate`, which the caller gives a parent.
    void set_list_delegate(QAbstractItemDelegate* delegate);

    void showPopup() override;

protected:
    /// Ends a text that does not fit with an ellipsis, or a number in it would read as another.
    void paintEvent(QPaintEvent* event) override;

private:
    QAbstractItemDelegate* delegate_ = nullptr;
};

} // namespace orrery::editor
