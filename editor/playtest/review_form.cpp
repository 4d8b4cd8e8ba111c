#include "editor/playtest/review_form.h"

#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/forms/widgets.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QSettings>
#include <QToolButton>

namespace orrery::editor {
namespace {

constexpr const char* tester_setting = "tester";

} // namespace

ReviewForm::ReviewForm() {
    const std::array tips{tr("How clear was it what was going on?"), tr("How easy was it to learn?"),
                          tr("How much fun was it?"), tr("How free was it of errors? 10 means few.")};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    tester_->setObjectName("tester");
    grid->addWidget(new QLabel(tr("Tester")), 0, 0);
    grid->addWidget(tester_, 0, 1);
    connect(tester_, &QLineEdit::editingFinished, this, [this] {
        if (tester_->isModified()) {
            QSettings().setValue(tester_setting, tester_->text().trimmed());
            take_edit();
        }
    });
    for (std::size_t index = 0; index < grades_.size(); ++index) {
        GradeBar* grade = grades_[index] = new GradeBar;
        grade->setObjectName(to_qt(pack::grade_names[index]));
        grade->setToolTip(tips[index]);
        const int row = 1 + static_cast<int>(index);
        grid->addWidget(new QLabel(capitalised(pack::grade_names[index])), row, 0);
        grid->addWidget(grade, row, 1);
        connect(grade, &GradeBar::valueChanged, this, &ReviewForm::take_edit);
    }

    auto* pin = new QToolButton;
    pin->setObjectName("pin note");
    pin->setText(tr("Pin a Note"));
    pin->setIcon(named_icon("message"));
    pin->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton* remove = make_icon_button("delete", "remove note", tr("Remove this note"));
    notes_->setWordWrap(true);
    notes_->setFixedHeight(4 * fontMetrics().lineSpacing());
    grid->addWidget(pin, 5, 0, 1, 2, Qt::AlignLeft);
    grid->addWidget(remove, 5, 1, Qt::AlignRight);
    grid->addWidget(notes_, 6, 0, 1, 2);
    connect(pin, &QToolButton::clicked, this, &ReviewForm::place_wanted);
    connect(remove, &QToolButton::clicked, this, [this] {
        if (notes_->currentRow() >= 0) {
            review_.notes.erase(review_.notes.begin() + notes_->currentRow());
            take_edit();
        }
    });
}

void ReviewForm::show_review(pack::Review review) {
    review_ = std::move(review);
    const bool is_fresh = review_.is_empty() && review_.tester.empty();
    show_text(*tester_, is_fresh ? QSettings().value(tester_setting).toString() : to_qt(review_.tester));
    for (std::size_t index = 0; index < grades_.size(); ++index) {
        const QSignalBlocker quiet(grades_[index]);
        grades_[index]->setValue(review_.grades[index]);
    }
    notes_->clear();
    for (const pack::Note& note : review_.notes) {
        notes_->addItem(to_qt(note.text));
    }
}

void ReviewForm::add_note(Point at) {
    const QStringList stock_notes{"",
                                  tr("This is too hard."),
                                  tr("This is too easy."),
                                  tr("I got lost here."),
                                  tr("Something went wrong here."),
                                  tr("This is fun.")};
    bool is_accepted = false;
    const QString text =
        QInputDialog::getItem(this, tr("Pin a Note"), tr("What about this place? Type a note, or choose one."),
                              stock_notes, 0, /*editable=*/true, &is_accepted)
            .trimmed();
    if (is_accepted && !text.isEmpty()) {
        review_.notes.push_back({at, text.left(pack::most_note_bytes / 3).toStdString()});
        take_edit();
    }
}

void ReviewForm::take_edit() {
    review_.tester = tester_->text().trimmed().toStdString();
    std::ranges::transform(grades_, review_.grades.begin(),
                           [](const GradeBar* grade) { return static_cast<std::uint8_t>(grade->value()); });
    show_review(pack::Review(review_));
    Q_EMIT edited();
}

} // namespace orrery::editor
