#pragma once

#include "editor/settings/settings_page.h"
#include "editor/views/canvas.h"
#include "editor/views/clash_view.h"
#include "editor/views/scene_view.h"
#include "editor/views/text_view.h"

#include <QPointer>
#include <QStackedWidget>

namespace orrery::editor {

/// One tab: a level on the canvas or in 3D, the project's settings, or either as text. A file that does not parse
/// is shown as text, unless it is a level with merge clashes.
class DocumentPage : public QWidget {
    Q_OBJECT

public:
    DocumentPage(Workspace& workspace, Document& document, QWidget* parent = nullptr);

    Document& document() const { return document_; }
    Canvas& canvas() const { return *canvas_; }
    SceneView& scene() const { return *scene_; }
    TextView& text_view() const { return *text_view_; }

    /// Null for a level.
    SettingsPage* settings() const { return settings_; }

    /// The canvas or the 3D view. Null while neither shows.
    LevelView* level_view() const { return qobject_cast<LevelView*>(views_->currentWidget()); }

    bool shows_text() const { return views_->currentWidget() == text_view_; }
    void set_shows_text(bool wants_text);
    bool shows_scene() const { return views_->currentWidget() == scene_; }

    /// Only a surface level can be shown in 3D.
    void set_shows_scene(bool wants_scene);

    /// Selects the problem's object or topic, or else puts the cursor on its line.
    void go_to(const Diagnostic& problem);

    /// Asks, above the view, what to do about another program's change to the file.
    void ask_about_disk();

    void tell_of_recovery();

Q_SIGNALS:
    void view_changed();

private:
    using Answer = std::pair<QString, std::function<void()>>;

    void show_banner(const QString& text, const std::vector<Answer>& answers);
    void show_view();
    ClashView& loaded_clash_view();

    Workspace& workspace_;
    Document& document_;
    QStackedWidget* views_ = new QStackedWidget;
    Canvas* canvas_;
    SceneView* scene_;
    TextView* text_view_;
    SettingsPage* settings_ = nullptr;
    ClashView* clash_view_ = nullptr; ///< Made when it is first needed.
    QPointer<QWidget> banner_;
    bool wants_scene_ = false;
    bool wants_text_ = false;
};

} // namespace orrery::editor
