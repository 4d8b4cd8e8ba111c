#pragma once

#include "editor/document/commands.h"
#include "editor/views/text_finder.h"

#include <QPlainTextEdit>

namespace orrery::editor {

/// A document as text, with the lines that have problems marked. Typing goes into the document's own history.
class TextView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextView(Document& document, QWidget* parent = nullptr);

    /// Marks the problems' lines. Problems in other files are ignored.
    void mark(const Diagnostics& problems);

    void go_to(Position position);

    void start_search() { finder_->open(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void load();
    void store();
    void apply_marks();
    void paint_line_numbers();

    Document& document_;
    QWidget* gutter_ = new QWidget(this);
    TextFinder* finder_ = new TextFinder(*this);
    QString exchanged_; ///< The widget's text at the last `load` or `store`.
    Diagnostics problems_;
    bool is_exchanging_ = false; ///< Keeps `load` and `store` from setting each other off.
    bool uses_crlf_ = false;
    Burst typing_{std::chrono::seconds(1)};
};

} // namespace orrery::editor
