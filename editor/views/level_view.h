#pragma once

#include "editor/document/commands.h"
#include "editor/forms/asset_mime.h"
#include "editor/tools/tool.h"
#include "editor/views/game_picture.h"
#include "editor/views/run_overlay.h"

#include <QTimer>
#include <QWidget>

namespace orrery::editor {

/// What the map and the 3D view share. The left button goes to the tool. The other buttons, or the left with Space,
/// move the view, and the wheel zooms.
class LevelView : public QWidget {
    Q_OBJECT

public:
    void set_tool(std::shared_ptr<Tool> tool);
    void set_snapping(const Snapping& snapping);

    void set_runs(RunOverlay runs) {
        runs_ = std::move(runs);
        update();
    }
    const RunOverlay& runs() const { return runs_; }

    /// The tools go on working over the game's picture.
    void show_game(std::optional<GamePicture> game) {
        game_ = std::move(game);
        update();
    }
    const std::optional<GamePicture>& game() const { return game_; }

    /// See `Tool::draft`.
    std::optional<Level> draft() const {
        return holding_.isActive() && document_.level() ? tool_->draft(document_, shapes()) : std::nullopt;
    }

    /// False for the map of a surface level, which only marks the craft.
    virtual bool takes_game_frames() const = 0;
    virtual player::Viewpoint viewpoint() const = 0;
    virtual void set_viewpoint(const player::Viewpoint& viewpoint) = 0;

    /// The place under the mouse, or else the middle of the view.
    QPointF target() const;

    /// Drops an asset at `px`. Returns false if the level has no use for it.
    bool drop_asset_at(QPointF px, const AssetId& asset);

    virtual std::shared_ptr<Tool> make_select_tool() const = 0;
    /// How to select and look around, for the status bar.
    virtual QString hint() const = 0;

    void zoom_by(double factor) { zoom_at(factor, QRectF(rect()).center()); }
    virtual void zoom_to_fit() = 0;
    /// Moves only if the object is out of view.
    virtual void reveal(const Record& object) = 0;

Q_SIGNALS:
    /// Where the pointer is, and the pull or the ground there. Empty when it leaves.
    void hovered(const QString& description);
    /// The tip for a drag from the pointer's place has changed. Empty if there is none.
    void tip_changed(const QString& tip);

    /// The tool has a message for the status bar.
    void told(const QString& message);

    /// The user pressed Escape, or clicked the right button, with nothing else to cancel.
    void tool_dismissed();

    /// The left button was clicked while selecting, whether or not that changed the selection.
    void clicked();

    /// The right button was clicked while selecting. What is under it has been selected.
    void menu_wanted(QPoint on_screen);

    /// An instance of the prefab was double-clicked.
    void prefab_wanted(const std::string& id);

    void files_dropped(const QStringList& paths, QPointF px);
    void drop_refused(const orrery::editor::AssetId& asset);

protected:
    LevelView(Workspace& workspace, Document& document, QWidget* parent);

    Workspace& workspace() const { return workspace_; }
    Document& document() const { return document_; }
    Tool& tool() const { return *tool_; }
    const Snapping& snapping() const { return snapping_; }
    /// Nothing while the pointer is outside the view, or its ghost would hide the object just placed.
    std::optional<Pointer> hovering_pointer(const LevelShapes& shapes) const;

    // These are only called while the document has a level.
    virtual LevelShapes shapes() const = 0;
    virtual Pointer pointer_at(const LevelShapes& shapes, QPointF px) const = 0;
    virtual void zoom_at(double factor, QPointF px) = 0;
    virtual void begin_navigation(Qt::MouseButton button, QPointF px) = 0;
    virtual void navigate(QPointF px) = 0;
    /// What there is at a place besides its position.
    virtual std::string describe(QPointF at, const LevelShapes& shapes) const;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Pointer pointer_for(const LevelShapes& shapes, QPointF px, Qt::KeyboardModifiers modifiers) const;
    /// As `pointer_for`, with a way for the tool to speak.
    Pointer acting_pointer(const LevelShapes& shapes, QPointF px, Qt::KeyboardModifiers modifiers);
    bool offer_key(QKeyCombination key);
    void click_right_button(const QMouseEvent& event);
    void forward(void (Tool::*handler)(const Pointer&), const QMouseEvent& event);
    void announce(QPointF px);
    void nudge(const QKeyEvent& event);
    void update_cursor();

    Workspace& workspace_;
    Document& document_;
    std::shared_ptr<Tool> tool_;
    Snapping snapping_;
    RunOverlay runs_;
    std::optional<GamePicture> game_;
    QString tip_;
    QTimer holding_;
    bool is_space_held_ = false;
    std::optional<QPointF> navigation_start_px_;
    std::optional<QPointF> hover_px_;
    QPointF pressed_px_;
    Gesture nudges_ = no_gesture;
};

} // namespace orrery::editor
