#include "formats/pack/systems.h"
#include "formats/source/tables.h"

#include <algorithm>

namespace orrery {
namespace {

Table gun_table(std::string name, std::string help, std::vector<Field> fields) {
    fields.push_back(Field::flag(key::sweeps, "The gun turns all the time at the turn rate, and fires blind."));
    fields.push_back(Field::custom());
    return with_fields({std::move(name), std::move(help), std::move(fields)}, weapon_fields(200, 1.5));
}

const Table& part_table() {
    static const Table table{
        "part",
        "A piece of a boss. One that is no stage's weak point can be destroyed at any time.",
        {
            Field::text(key::id, "What the boss's stages call it.").required(),
            Field::pair(key::at, {"right", "down"}, "px", {-2'048, 2'048}, {},
                        "From the boss's centre, as the boss faces up.")
                .required(),
            Field::number(key::radius, "px", {1, 1'024}, 18, "Its size, for collisions and for drawing."),
            Field::number(key::hull, "points", {1, 30'000}, 72, "The damage that destroys it."),
            sprite_field("built in"),
            model_field(),
            Field::custom(),
        }};
    return table;
}

const Table& stage_table() {
    static const Table attack =
        gun_table("attack", "A gun that fires during one stage.",
                  {
                      Field::reference(key::from, Referent::Part, "",
                                       "The part that fires. It falls silent when that is destroyed.")
                          .by_default("the core"),
                      Field::number(key::turn_rate, "degrees/s", {-1'440, 1'440}, 120, "How fast it turns."),
                  });
    static const Table table = with_fields(
        {"stage",
         "One phase of a boss. The boss is destroyed when its last stage ends.",
         {
             Field::reference(key::weak_points, Referent::Part, "",
                              "Parts that are armoured until this stage, which ends when all are destroyed.")
                 .list()
                 .by_default("the core"),
             Field::number(key::hull, "points", {1, 30'000}, 36,
                           "With no weak points, the damage to the core that ends the stage.")
                 .by_default("the kind's"),
             Field::number(key::speed, "px/s", {0, 2'000}, 0, "How fast the boss moves.").by_default("the kind's"),
             Field::number(key::spin, "degrees/s", {-720, 720}, 0, "How fast the boss turns, with its parts."),
             Field::record(key::attacks, attack, "Its guns.").list(),
             Field::custom(),
         }},
        cue_fields());
    return table;
}

} // namespace

std::vector<Field> weapon_fields(double speed_px_s, double reload_s) {
    return {
        Field::number(key::range, "px", {0, 8'192}, 420,
                      "How far a shot flies, and how near an enemy lets the player come. 0 disarms."),
        Field::number(key::speed, "px/s", {10, 4'000}, speed_px_s, "The speed of a shot."),
        Field::number(key::reload, "s", {0.02, 600}, reload_s, "The time between shots."),
        Field::number(key::damage, "points", {0, 10'000}, 12, "What a hit takes from shields or a hull."),
        Field::integer(key::shots, "", {1, 32}, 1, "How many are fired at once, in a fan."),
        Field::number(key::spread, "degrees", {0, 180}, 12, "Between neighbours in the fan."),
    };
}

Field drop_field(bool has_auto) {
    std::vector<std::string> choices{"credits"};
    choices.insert(choices.end(), pack::system_names.begin(), pack::system_names.end());
    if (has_auto) {
        choices.insert(choices.begin(), "auto");
    }
    return Field::choice(key::drop, std::move(choices),
                         has_auto ? "Its power-up. `auto` is its kind's."
                                  : "Its power-up: credits, or a grade of a system.");
}

const Table& enemy_kind_table() {
    static const Table weapon = gun_table("enemy's weapon", "Its shots fly straight.", {});
    static const Table table{
        "enemy kind",
        "What it leaves out comes from the built-in kind with its id, or else with the name of its behaviour. In a "
        "surface level, each px counts as 4 m, but its own `speed` is in m/s.",
        {
            Field::text(key::id, "The name that an enemy's `kind` gives.").required(),
            Field::choice(key::behaviour, {"turret", "patrol", "chaser", "orbiter", "mine"}, "How it moves."),
            Field::number(key::radius, "px", {1, 1'024}, 18, "Its size, for collisions and for drawing."),
            Field::number(key::hull, "points", {1, 30'000}, 36, "The damage that destroys it."),
            Field::number(key::speed, "px/s", {0, 2'000}, 70, "How fast it patrols, chases or orbits."),
            Field::number(key::sight, "px", {0, 8'192}, 480,
                          "A chaser wakes this near the player. A mine arms, and hurts, this near."),
            Field::number(key::blast, "points", {0, 10'000}, 0,
                          "Above 0, it blows up on touching the player, and does this damage."),
            Field::number(key::turn_rate, "degrees/s", {-1'440, 1'440}, 90, "How fast its gun turns."),
            Field::record(key::weapon, weapon, "Its gun. A boss has its stages' attacks instead."),
            drop_field(false),
            credits_field(key::credits, 25, "What its power-up is worth, unless that raises a grade."),
            Field::record(key::parts, part_table(), "A boss's parts, which move with it.").list(),
            Field::record(key::stages, stage_table(), "These make it a boss.").list(),
            sprite_field("built in"),
            model_field(),
            Field::custom(),
        }};
    return table;
}

} // namespace orrery
