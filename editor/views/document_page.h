#pragma once

#include "editor/views/canvas.h"
#include "editor/views/scene_view.h"
#include "editor/views/text_view.h"

#include <QStackedWidget>

namespace orrery::editor {

/// One tab: a document on the canvas, in 3D or as text. One that does not read as a level is always shown as text.
class DocumentPage : public QStackedWidget {
    Q_OBJECT

public:
    DocumentPage(Workspace& workspace, Document& document, QWidget* parent = nullptr);

    Document& document() const { return document_; }
    Canvas& canvas() const { return *canvas_; }
    SceneView& scene() const { return *scene_; }
    /// The canvas or the 3D view, whichever is chosen.
    LevelView& level_view() const;
    TextView& text_view() const { return *text_view_; }

    bool shows_text() const { return currentWidget() == text_view_; }
    void set_shows_text(bool wants_text);
    bool shows_scene() const { return currentWidget() == scene_; }
    /// Only a surface level can be shown in 3D.
    void set_shows_scene(bool wants_scene);

    /// Selects the problem's object, or else puts the cursor on its line.
    void go_to(const Diagnostic& problem);

private:
    Document& document_;
    Canvas* canvas_;
    SceneView* scene_;
    TextView* text_view_;
    bool wants_scene_ = false;
};

} // namespace orrery::editor
