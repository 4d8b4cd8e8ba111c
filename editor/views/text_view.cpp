#include "editor/views/text_view.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/views/yaml_highlighter.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace orrery::editor {

TextView::TextView(Document& document, QWidget* parent) : QPlainTextEdit(parent), document_(document) {
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    new YamlHighlighter(*this);
    QPlainTextEdit::document()->setDocumentMargin(10);
    gutter_->setFixedWidth(fontMetrics().horizontalAdvance("000000 "));
    gutter_->installEventFilter(this);
    setViewportMargins(gutter_->width(), 0, 0, 0);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, &TextView::load);
    connect(this, &QPlainTextEdit::textChanged, this, &TextView::store);
}

void TextView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    gutter_->resize(gutter_->width(), viewport()->height());
    finder_->move_to_corner();
}

bool TextView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paint_line_numbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void TextView::paint_line_numbers() {
    QPainter painter(gutter_);
    painter.setFont(font());
    painter.setPen(palette().placeholderText().color());
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const double top = blockBoundingGeometry(line).translated(contentOffset()).top();
        if (top > gutter_->height()) {
            break;
        }
        painter.drawText(QRectF(0, top, gutter_->width() - 6, fontMetrics().height()), Qt::AlignRight,
                         QString::number(line.blockNumber() + 1));
    }
}

void TextView::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    load();
}

/// While the canvas is in front, its edits do not pay for a text that no one sees.
void TextView::load() {
    if (is_exchanging_ || !isVisible()) {
        return;
    }
    const QScopedValueRollback exchanging(is_exchanging_, true);
    QString text = to_qt(document_.text());
    uses_crlf_ = text.contains("\r\n");
    show_text(*this, text.replace("\r\n", "\n"));
    exchanged_ = document()->toRawText();
    apply_marks();
}

/// New colours count as a change to the widget too. They must not bring back a text that is out of date.
void TextView::store() {
    if (is_exchanging_) {
        return;
    }
    QString text = document()->toRawText(); // `toPlainText` would turn no-break spaces into plain ones.
    if (std::exchange(exchanged_, text) == text) {
        return;
    }
    const QScopedValueRollback exchanging(is_exchanging_, true);
    text.replace(QChar::ParagraphSeparator, uses_crlf_ ? QString("\r\n") : QString("\n"));
    replace_text(document_, text.toStdString(), typing_.gesture());
}

void TextView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Tab) {
        insertPlainText("  "); // YAML forbids tabs.
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        const auto indent =
            std::ranges::find_if(before, [](QChar letter) { return letter != ' '; }) - before.begin();
        insertPlainText('\n' + before.left(indent));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool TextView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            return false; // Left for the window's Undo and Redo.
        }
    }
    return QPlainTextEdit::event(event);
}

void TextView::mark(const Diagnostics& problems) {
    constexpr std::size_t most_marks = 1'000;
    problems_.clear();
    for (const Diagnostic& problem : problems) {
        if (problem.file == document_.path() && problem.position.line > 0 && problems_.size() < most_marks) {
            problems_.push_back(problem);
        }
    }
    apply_marks();
}

void TextView::apply_marks() {
    QList<QTextEdit::ExtraSelection> marks;
    for (const Diagnostic& problem : problems_) {
        const QTextBlock line = document()->findBlockByNumber(std::min(problem.position.line, blockCount()) - 1);
        QTextEdit::ExtraSelection mark{QTextCursor(line), {}};
        mark.format.setBackground(problem.severity == Severity::Error ? QColor(255, 84, 104, 70)
                                                                      : QColor(255, 200, 80, 40));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.push_back(mark);
    }
    setExtraSelections(marks);
}

void TextView::go_to(Position position) {
    const QTextBlock line = document()->findBlockByNumber(std::clamp(position.line, 1, blockCount()) - 1);
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + std::clamp(position.column, 1, line.length()) - 1);
    setTextCursor(cursor);
    centerCursor();
}

} // namespace orrery::editor
