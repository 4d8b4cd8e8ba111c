#pragma once

#include "editor/views/canvas.h"
#include "editor/views/text_view.h"

#include <QStackedWidget>

namespace orrery::editor {

/// One tab: a document on the canvas or as text. One that does not read as a level is always shown as text.
class DocumentPage : public QStackedWidget {
    Q_OBJECT

public:
    DocumentPage(Workspace& workspace, Document& document, QWidget* parent = nullptr);

    Document& document() const { return document_; }
    Canvas& canvas() const { return *canvas_; }
    TextView& text_view() const { return *text_view_; }

    bool shows_text() const { return currentWidget() == text_view_; }
    void set_shows_text(bool wants_text);

    /// Selects the problem's object, or else puts the cursor on its line.
    void go_to(const Diagnostic& problem);

private:
    Document& document_;
    Canvas* canvas_;
    TextView* text_view_;
};

} // namespace orrery::editor
