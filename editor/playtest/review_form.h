#pragma once

#include "editor/playtest/grade_bar.h"
#include "formats/baked/recording.h"

#include <QLineEdit>
#include <QListWidget>

namespace orrery::editor {

/// A run's grades and notes.
class ReviewForm : public QWidget {
    Q_OBJECT

public:
    ReviewForm();

    const pack::Review& review() const { return review_; }
    void show_review(pack::Review review);

    /// Asks the user for a note's text, and adds the note at `at`.
    void add_note(Point at);

Q_SIGNALS:
    void edited();

    /// The user is to click the place.
    void place_wanted();

private:
    void take_edit();

    pack::Review review_;
    QLineEdit* tester_ = new QLineEdit;
    std::array<GradeBar*, pack::grade_names.size()> grades_{};
    QListWidget* notes_ = new QListWidget;
};

} // namespace orrery::editor
