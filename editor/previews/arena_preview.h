#pragma once

#include "editor/document/commands.h"
#include "editor/document/workspace.h"
#include "editor/previews/arena.h"
#include "editor/previews/preview.h"

#include <QPolygonF>

namespace orrery::editor {

/// An enemy kind or the player's craft in action, with the statistics that follow from its settings.
class ArenaPreview final : public Preview {
    Q_OBJECT

public:
    explicit ArenaPreview(Workspace& workspace) : workspace_(workspace) {}

    /// If `part` is given, the boss holds still so that its parts can be dragged.
    void show_enemy(const std::string& kind_id, std::size_t stage, std::optional<std::size_t> part);

    void show_craft(LevelKind kind);

    /// Null until something is shown.
    const Arena* arena() const { return arena_.get(); }

    QPointF to_screen(Point at) const;

Q_SIGNALS:
    /// `at` is from the boss's centre.
    void part_moved(std::size_t part, orrery::Pair at, orrery::editor::Gesture gesture);

protected:
    void tick() override;
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double px_per_unit() const;
    void paint_sprite(QPainter& painter, const std::string& id, Point at, double size, Angle heading) const;
    void paint_enemies(QPainter& painter) const;

    Workspace& workspace_;
    std::unique_ptr<Arena> arena_;
    std::vector<Appearance> enemy_looks_; ///< The enemy's look, and then each part's.
    std::vector<QString> part_names_;
    Appearance craft_look_;
    std::optional<std::size_t> chosen_part_;
    std::optional<std::size_t> held_part_;
    double reach_ = 1; ///< The arena's reach, frozen during a drag.
    Gesture drag_ = no_gesture;
    QPolygonF trail_;
    QString statistics_;
};

} // namespace orrery::editor
