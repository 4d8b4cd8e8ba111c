#pragma once

#include "editor/tools/level_shapes.h"
#include "formats/baked/loaded_pack.h"
#include "runtime/sim/level_view.h"

namespace orrery::editor {

/// What deflects a flight in an orbit level, baked as the game bakes them, to throw things through.
class Sandbox {
public:
    enum class Projectile { Ship, PowerUp };

    struct Path {
        enum class End { Time, Landing, Crash };

        QPolygonF points;       ///< One for each tick, and the start.
        QList<qsizetype> jumps; ///< The points that a wormhole led to.
        End end = End::Time;
        double end_speed_px_s = 0;
    };

    /// Nothing while those objects' links have errors.
    static std::optional<Sandbox> of(const LevelShapes& shapes);

    /// The path with no thrust. A ship stops when it lands or is hurt, and a power-up bounces.
    Path path_of(Projectile projectile, QPointF from, QPointF velocity_px_s, double seconds) const;

    /// The planet's velocity at the start of play, in px/s.
    QPointF velocity_of_planet_at(QPointF centre) const;

private:
    explicit Sandbox(pack::LoadedLevel level) : level_(std::move(level)) {}

    pack::LoadedLevel level_;
};

} // namespace orrery::editor
