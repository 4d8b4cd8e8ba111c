#include "editor/views/document_page.h"

namespace orrery::editor {

DocumentPage::DocumentPage(Workspace& workspace, Document& document, QWidget* parent)
    : QStackedWidget(parent),
      document_(document),
      canvas_(new Canvas(workspace, document)),
      scene_(new SceneView(workspace, document)),
      text_view_(new TextView(document)) {
    addWidget(canvas_);
    addWidget(scene_);
    addWidget(text_view_);
    set_shows_text(false);
    connect(&document, &Document::changed, this, [this] { set_shows_text(shows_text()); });
}

LevelView& DocumentPage::level_view() const {
    const bool is_surface = document_.level() && document_.level()->kind == LevelKind::Surface;
    return wants_scene_ && is_surface ? static_cast<LevelView&>(*scene_) : *canvas_;
}

void DocumentPage::set_shows_scene(bool wants_scene) {
    wants_scene_ = wants_scene;
    set_shows_text(false);
}

void DocumentPage::set_shows_text(bool wants_text) {
    setCurrentWidget(wants_text || !document_.level() ? static_cast<QWidget*>(text_view_) : &level_view());
    setFocusProxy(currentWidget());
}

void DocumentPage::go_to(const Diagnostic& problem) {
    if (!shows_text() && !problem.object.empty()) {
        for (const auto& [key, object] : document_.level()->objects) {
            if (object.text("id") == problem.object) {
                document_.select({key});
                level_view().reveal(object);
                return;
            }
        }
    }
    // An error that names no object is in the text itself, and is mended there.
    if (shows_text() || problem.severity == Severity::Error) {
        set_shows_text(true);
        text_view_->go_to(problem.position);
    }
}

} // namespace orrery::editor
