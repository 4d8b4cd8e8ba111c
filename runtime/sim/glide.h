#pragma once

#include "runtime/sim/contact.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

/// How a free body takes a wall.
struct Glider {
    Length radius;
    Probe::Seeks seeks = Probe::Seeks::Scenery;
    Speed gentle_speed; ///< A hit that is no harder does not bounce, unless the wall has a `bounce` of its own.
    Scalar bounce;      ///< After a harder hit on such a wall.
    bool has_friction = true;
    Velocity fall; ///< What this tick's pull added to the velocity. A wall only gives a footing against that.
};

/// One tick of a free body's flight in an orbit level. The body slides along walls and bounces off them until the
/// tick is over, or until it meets something else. The caller responds to that, and then calls `settle`.
class Glide {
public:
    /// Moves `at`, and changes `velocity`. Both must outlive the glide.
    Glide(const World& world, const Glider& glider, Point& at, Velocity& velocity);

    /// What ended the move, if that was no wall.
    const std::optional<Contact>& obstacle() const { return obstacle_; }

    /// Keeps the caller's response from leading into a wall. `was_shoved` says that a moving obstacle may have
    /// pushed the body into any scenery. Returns false if there is no room for the body.
    bool settle(bool was_shoved = false);

    // What the walls did.
    Footing footing;
    Speed impact;         ///< The hardest hit.
    Speed harmful_impact; ///< The hardest on a wall whose damage goes by speed.
    Scalar fixed_damage;  ///< The most of any wall that has a damage of its own.

private:
    void meet_edges(Probe& probe) const;
    void respond(const Contact& contact);
    void wedge(const Contact& first, const Contact& second);
    void note_footing(const Contact& contact, Direction up);

    const World& world_;
    const Glider& glider_;
    Point& at_;
    Velocity& velocity_;
    Unit time_left_ = whole_tick;
    Point stop_; ///< Where the body was when the move ended early.
    std::optional<Contact> obstacle_;
    bool was_pushed_ = false; ///< By a wall that moves.
    bool is_crushed_ = false;
};

/// The velocity that a body at rest on its footing has in this tick.
Velocity riding_velocity(const World& world, Footing footing, Point at);

/// Presses a resting body lightly onto its footing, unless `gained` lifts it. So it stays on where nothing pulls.
Velocity pressing_velocity(Footing footing, Velocity gained);

} // namespace orrery::sim
