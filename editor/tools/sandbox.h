#pragma once

#include "editor/tools/level_shapes.h"
#include "formats/baked/loaded_pack.h"
#include "runtime/sim/level_view.h"

namespace orrery::editor {

/// An orbit level's planets and solid props, baked as the game bakes them, to throw things through.
class Sandbox {
public:
    enum class Missile { Ship, PowerUp };

    struct Path {
        enum class End { Time, Landing, Crash };

        QPolygonF points; ///< One for each tick, and the start.
        End end = End::Time;
        double end_speed_px_s = 0;
    };

    /// Nothing while the planets' orbits have errors.
    static std::optional<Sandbox> of(const LevelShapes& shapes);

    /// With no engine. A ship's ends at its first touch, and a power-up bounces.
    Path path_of(Missile missile, QPointF from, QPointF velocity_px_s, double seconds) const;

    /// At the start of play.
    QPointF velocity_of_planet_at(QPointF centre) const;

private:
    explicit Sandbox(pack::LoadedLevel level) : level_(std::move(level)) {}

    pack::LoadedLevel level_;
};

} // namespace orrery::editor
