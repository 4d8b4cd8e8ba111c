#include "editor/views/text_finder.h"

#include "editor/forms/widgets.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace orrery::editor {

TextFinder::TextFinder(QPlainTextEdit& text) : QFrame(&text), text_(text) {
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    setFont(QApplication::font());
    setCursor(Qt::ArrowCursor);
    words_->setObjectName("find text");
    words_->setPlaceholderText(tr("Find"));
    words_->setFixedWidth(200);
    count_->setObjectName("find count");
    count_->setAlignment(Qt::AlignCenter);
    count_->setFixedWidth(fontMetrics().horizontalAdvance("0000 of 0000"));
    QToolButton* back = make_icon_button("up", "find previous", tr("Previous (Shift+Enter)"));
    QToolButton* on = make_icon_button("down", "find next", tr("Next (Enter)"));
    QToolButton* close = make_icon_button("close", "close find", tr("Close (Esc)"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{words_, count_, back, on, close}) {
        row->addWidget(part);
    }
    hide();

    connect(words_, &QLineEdit::textEdited, this, [this] { find(Step::Stay); });
    connect(back, &QToolButton::clicked, this, [this] { find(Step::Back); });
    connect(on, &QToolButton::clicked, this, [this] { find(Step::On); });
    connect(close, &QToolButton::clicked, this, &TextFinder::dismiss);
}

void TextFinder::open() {
    if (const QString selected = text_.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) {
        words_->setText(selected);
    }
    show();
    move_to_corner();
    words_->selectAll();
    words_->setFocus();
    find(Step::Stay);
}

void TextFinder::move_to_corner() {
    adjustSize();
    move(text_.viewport()->geometry().right() - width() - 4, 4);
}

void TextFinder::dismiss() {
    text_.setFocus();
    hide();
}

void TextFinder::find(Step step) {
    const QString all = text_.document()->toRawText();
    const QString words = words_->text();
    std::vector<qsizetype> places;
    for (qsizetype at = 0; !words.isEmpty() && (at = all.indexOf(words, at, Qt::CaseInsensitive)) >= 0;
         at += words.size()) {
        places.push_back(at);
    }
    QTextCursor cursor = text_.textCursor();
    const int from = cursor.selectionStart();
    if (places.empty()) {
        count_->setText(words.isEmpty() ? QString() : tr("None"));
        cursor.setPosition(from);
    } else {
        const std::ptrdiff_t ahead =
            std::ranges::lower_bound(places, from + (step == Step::On && cursor.hasSelection() ? 1 : 0)) -
            places.begin();
        const std::ptrdiff_t index =
            (ahead + std::ssize(places) - (step == Step::Back ? 1 : 0)) % std::ssize(places);
        count_->setText(tr("%1 of %2").arg(index + 1).arg(places.size()));
        cursor.setPosition(static_cast<int>(places.begin()[index]));
        cursor.setPosition(cursor.position() + static_cast<int>(words.size()), QTextCursor::KeepAnchor);
    }
    text_.setTextCursor(cursor);
}

/// No key goes on to the text, where it would be typed.
void TextFinder::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? Step::Back : Step::On);
    } else if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->matches(QKeySequence::Find)) {
        words_->selectAll();
    }
}

} // namespace orrery::editor
