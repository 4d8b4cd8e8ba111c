#pragma once

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace orrery::editor {

/// A search box that floats at the top right of a text. It finds as the user types, whatever the case, and wraps.
class TextFinder final : public QFrame {
public:
    /// The text owns the finder, which starts hidden.
    explicit TextFinder(QPlainTextEdit& text);

    /// Shows the box, with the text's selection in it.
    void open();

    /// Call this when the text's size has changed.
    void move_to_corner();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Step { Back, Stay, On };

    void find(Step step);
    void dismiss();

    QPlainTextEdit& text_;
    QLineEdit* words_ = new QLineEdit;
    QLabel* count_ = new QLabel;
};

} // namespace orrery::editor
