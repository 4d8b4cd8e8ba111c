#pragma once

#include "pipeline/playtest/plan/aim.h"
#include "pipeline/playtest/plan/place_map.h"

namespace orrery::solve {

/// One thing that the player can set out to do.
struct Errand {
    enum class Kind {
        Go,      ///< To a place.
        Cross,   ///< Into or out of a trigger's still area.
        Meet,    ///< A trigger's area that moves.
        Take,    ///< A pickup.
        Light,   ///< A beacon.
        Throw,   ///< A switch.
        Land,    ///< On a pad or a planet.
        Exit,    ///< Through a gate.
        Destroy, ///< An enemy, or a body with a hull.
        Hitch,
        Drop,
        Wait,
    };

    Kind kind = Kind::Go;
    pack::Subject subject; ///< For `Exit`, only its index counts, and is the gate's.
    std::uint32_t trigger = pack::none;
    PlaceIndex place = pack::none; ///< Where it is done.
    double pace = 1;               ///< A share of the usual speed, for a rule that asks about speed.
    bool is_goal = false;
    bool is_for_fuel = false;
};

/// The errands that are done to one object, wherever that is: those that matter, and those that bring fuel.
std::vector<Errand> errands_in(const pack::LevelView& level, const Relevance& relevance);

/// Whether the errand's object is there, and doing it could change something.
bool is_worth_doing(const sim::World& world, const Errand& errand);

bool is_done_by_a_shot(const pack::LevelView& level, const Errand& errand);

/// What to fly at for an errand that is done to an object.
Aim aim_for(const sim::World& world, const Errand& errand);

/// An object in the designer's words, such as `'door'` or `an enemy`.
std::string name_of(const pack::LevelView& level, pack::Subject subject);

/// Such as `takes 'red'`. Empty for an errand that is only a move.
std::string describe(const pack::LevelView& level, const Errand& errand);

} // namespace orrery::solve
