#pragma once

#include "editor/app/main_window.h"
#include "tests/support/testing.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>

template <>
inline char* QTest::toString(const orrery::Pair& pair) { // NOLINT(readability-*)
    return qstrdup(fmt::format("[{}, {}]", pair.x, pair.y).c_str());
}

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
    const Record& object(const std::string& id) const { return level().objects.at(level().key_of(id).value()); }
    std::string problems() const;

    /// The first visible widget of that type, and with that object name if one is given.
    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        QApplication::processEvents();
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("no such widget shows: " + name.toStdString());
    }

    /// Sends a key to the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Types a key at a time, each to whichever widget then has the focus.
    void type(std::string_view text);

    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    void redo() { press(Qt::Key_Y, Qt::ControlModifier); }

    /// Clicks through the window, so that the focus moves as it does for a user.
    void click_on(QWidget& widget);

    /// Clicks a form's field, or the second half of a pair, types in place of its text, and presses Enter.
    void enter(const QString& field, std::string_view text, int half = 0);

    /// Waits for a problem with that button, and clicks it.
    void fix_with(const QString& label);

    /// The next dialog to open is given to `answer`, which closes it.
    void when_asked(const std::function<void(QDialog&)>& answer);
    void answer_with_file(const fs::path& path);
    void answer_with_button(int standard_button);
    void answer_with_name(const QString& name);
    void answer_with_button_saying(const QString& text);

    void click_button(const QString& name) const;

    /// Makes a project in `location` through the New Project dialog.
    void make_project(const QString& name, const fs::path& location);

    /// Chooses an entry of the menu that is open.
    void choose_from_menu(const QString& text);

    /// Ends a drag from the asset browser, or from another program.
    void drop(const editor::AssetId& asset, QPointF at) const;
    void drop(const std::vector<fs::path>& files, QPointF at) const;

    /// Ends a drag on any widget. Returns whether the widget took it.
    static bool drop_on(QWidget& widget, const QMimeData& mime, QPoint px);

    /// Opens the right button's menu on a level, a prefab or an asset, and chooses an entry.
    void choose_for(const QString& id, const QString& entry);

    /// Triggers an action as if from its menu.
    void trigger(const QString& action);

    /// The pixel for a place on the canvas, or on the ground in the 3D view, whichever is in front.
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

    /// Clicks a level or a prefab in the project panel, or else an asset in the browser. Returns that list.
    QAbstractItemView& point_at(const QString& id) const;

    /// As `point_at`, with a double click.
    void activate(const QString& id) const;

    /// Opens the project's settings at a topic, such as {"Enemy kinds", "raider"}.
    void open_topic(const QStringList& labels);

private:
    QWidget& field_widget(const QString& field) const;
    void take_focus();

    QPointer<QDialog> answered_;
};

/// A project in a scratch folder, open in an editor with no saved settings. The first level is in front.
class OpenProject : public Scratch {
public:
    /// `files` maps paths to texts. `orrery.yaml` may be left out.
    explicit OpenProject(const std::map<std::string, std::string>& files);

    EditorDriver* operator->() { return &*editor_; }
    std::string on_disk(const fs::path& relative) const { return read_text(path(relative)); }

    /// Closes the window with no questions, and opens the project in another.
    void reopen();

private:
    std::optional<EditorDriver> editor_;
};

} // namespace orrery::test
