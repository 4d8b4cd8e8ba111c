#pragma once

#include "editor/app/main_window.h"
#include "tests/support/testing.h"

#include <QDialog>

namespace orrery::test {

/// Works the real window as a user does: by keys, by the mouse, and through its dialogs.
class EditorDriver {
public:
    EditorDriver();

    editor::MainWindow window;

    editor::ProjectView& project() const { return *window.project(); }
    editor::Document& document() const { return project().tabs().current()->document(); }
    const Level& level() const { return document().level().value(); }
    editor::Canvas& canvas() const { return project().tabs().current()->canvas(); }
    editor::SceneView& scene() const { return project().tabs().current()->scene(); }
    editor::Topography topography() const { return {project().workspace().artwork(), level()}; }
    const Record& selected() const { return level().objects.at(*document().selection().begin()); }
    std::string problems() const;

    /// To whichever widget has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// The next dialog to open is given to `answer`, which closes it.
    void when_asked(const std::function<void(QDialog&)>& answer);
    void answer_with_file(const fs::path& path);
    void answer_with_button(int standard_button);

    /// As if from its menu.
    void trigger(const QString& action);

    /// On the canvas, or on the ground in the 3D view, whichever is in front.
    QPoint to_screen(QPointF at) const;
    void drag_px(QPoint start, QPoint end, Qt::MouseButton button = Qt::LeftButton,
                 const std::function<void()>& before_release = {}) const;

    // Places are in the level's units.
    void click(QPointF at, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton,
              const std::function<void()>& before_release = {}) const;

    /// Replaces the text of the inspector's field, and does not press Enter.
    void type_in(const QString& field, const QString& text) const;
    void choose_in(const QString& field, const QString& option) const;

    /// Double-clicks an entry of the project panel.
    void activate(const QString& entry) const;

private:
    QWidget& field_widget(const QString& field) const;
    void take_focus();
};

} // namespace orrery::test
