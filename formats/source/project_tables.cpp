#include "formats/io/limits.h"
#include "formats/source/aircraft.h"
#include "formats/source/own_game.h"
#include "formats/source/variables.h"

namespace orrery {
namespace {

const Table& ship_table() {
    static const Table weapon = with_fields(
        {"ship's weapon", "Its shots fly straight. In a surface level, each px counts as 4 m.", {Field::custom()}},
        weapon_fields(480, 0.2));
    static const Table table{
        "ship",
        "The player's craft in orbit levels. The aircraft shares its shields and weapon.",
        {
            Field::number(key::radius, "px", {1, 256}, 12, "Its size, for collisions and for drawing."),
            Field::number(key::thrust, "px/s²", {0, 2'000}, 150, "Its acceleration at full power."),
            Field::number(key::turn_rate, "degrees/s", {1, 1'440}, 220, "How fast it turns."),
            Field::number(key::fuel, "s", {0, 30'000}, 45, "How long the tank lasts at full power."),
            Field::number(key::shields, "points", {1, 30'000}, 100, "The damage that destroys it."),
            Field::number(key::landing_speed, "px/s", {1, 4'000}, 50,
                          "The fastest touch that is still a gentle landing."),
            Field::record(key::weapon, weapon, "Its gun."),
            sprite_field("built in"),
            model_field(),
            Field::custom(),
        }};
    return table;
}

const Table& aircraft_table() {
    static const Table table = [] {
        Table made{"aircraft", "The player's craft in surface levels.", flight_fields()};
        made.fields.insert(made.fields.begin(),
                           Field::number(key::radius, "m", {1, 256}, 10, "Its size, for being hit."));
        made.fields.insert(made.fields.end(), {sprite_field("built in"), model_field(), Field::custom()});
        return made;
    }();
    return table;
}

const Table& rewards_table() {
    static const Table table{
        "rewards",
        "What a won level pays. A bonus with nothing to do for it is earned.",
        {
            credits_field(key::time_bonus, 100, "For finishing within the par time."),
            credits_field(key::beacons_bonus, 100, "For lighting every beacon."),
            credits_field(key::enemies_bonus, 100, "For destroying every enemy."),
            credits_field(key::navigation_bonus, 100, "For hitting no planet. A gentle landing is no hit."),
            credits_field(key::perfect_bonus, 400, "For all four."),
            Field::number(key::beacon_seconds, "s", {0, 600}, 2, "Taken off the clock for each beacon lit."),
            Field::number(key::enemy_seconds, "s", {0, 600}, 2, "Taken off the clock for each enemy destroyed."),
            bonuses_field(),
            Field::custom(),
        }};
    return table;
}

const Table& spin_table() {
    static const Table table{
        "spin",
        "A sprite whose frames are rendered in the bake: a turning model, map or built-in planet.",
        {
            Field::text(key::id, "The name that an object's `sprite` gives.").required(),
            model_field(),
            Field::reference(key::map, Referent::Texture, "",
                             "An equirectangular image in `textures/`, to wrap on a sphere.")
                .by_default("none"),
            Field::choice(key::planet, {"rock", "ocean", "ice", "lava", "gas", "rings", "pulsar"},
                          "The built-in planet to make, if there is no model or map."),
            Field::integer(key::seed, "", {0, 1'000'000}, 0, "Each gives that planet other lands and colours."),
            Field::integer(key::frame_size, "px", {8, 512}, 192,
                           "A frame's side. The console gets at most 48, or its `max_size`."),
            Field::integer(key::frame_count, "", {1, 128}, 32, "The console gets at most 16."),
            Field::number(key::seconds, "s", {0.1, 600}, 12, "The time of one turn."),
            Field::number(key::tilt, "degrees", {-180, 180}, 18, "Leans the axis clockwise."),
            Field::custom(),
        }};
    return table;
}

const Table& animation_table() {
    static const Table frame{
        "frame",
        "One step of an animation.",
        {
            Field::reference(key::sprite, Referent::Sprite, "", "A file in `sprites/`.").required(),
            Field::integer(key::cell, "", {1, 4'096}, 1, "Which of that file's frames, if it has several."),
            Field::number(key::seconds, "s", {0.001, 60}, 0.1, "How long it shows.").by_default("by `fps`"),
            Field::custom(),
        }};
    static const Table table{
        "animation",
        "A sprite that is put together from others, in any order.",
        {
            Field::text(key::id, "The name that an object's `sprite` gives.").required(),
            Field::number(key::fps, "1/s", {0.01, 60}, 12, "The pace of the frames that have no `seconds`."),
            Field::record(key::frames, frame, "In the order of play. It loops.").list(),
            Field::custom(),
        }};
    return table;
}

const Table& asset_rule_table() {
    static const Table table{
        "asset rule",
        "Settings for the assets that match. A later rule overrides an earlier one, key by key.",
        {
            Field::text(
                key::match,
                "A path in the project without its extension, such as `sprites/ui/*`. `*` also crosses folders.")
                .required(),
            Field::pair(key::grid, {"columns", "rows"}, "", {1, 256}, {1, 1},
                        "Cuts a sprite into frames, row by row."),
            Field::integer(key::frame_count, "", {1, 4'096}, 1, "How many of the grid's cells are frames.")
                .by_default("all"),
            Field::flag(key::is_tiles,
                        "Keeps a sprite's frames untrimmed, and gives them consecutive ids in the C header."),
            Field::number(key::fps, "1/s", {0.01, 60}, 12, "An animation's frames a second.")
                .by_default("the file's own, or 12"),
            Field::pair(key::pivot, {"x", "y"}, "", {-1, 2}, {0.5, 0.5},
                        "The point of a sprite that is put at an object's centre, as shares of its size."),
            Field::number(key::scale, "", {0.25, 16}, 1, "How many times its object's size a sprite is drawn."),
            Field::choice(key::filter, {"smooth", "crisp"},
                          "How the desktop enlarges a sprite. `crisp` keeps its pixels square.")
                .by_default("the project's"),
            Field::number(key::turn, "degrees", {-360, 360}, 0, "Turns a model clockwise, if its front is not +z."),
            Field::text(key::clip, "The animation of a model that the game plays, or `none`.")
                .by_default("its first"),
            Field::choice(key::bpp, {"auto", "4", "8", "16"},
                          "Bits a pixel on the console. `auto` takes 8, or 4 if that loses nothing."),
            Field::choice(key::dither, {"none", "ordered", "diffusion"}, "How colours are mixed on the console."),
            Field::choice(key::blend, {"none", "half", "add", "subtract", "quarter"},
                          "The console's blend mode. With `half`, only the semi-transparent pixels blend."),
            Field::text(key::palette,
                        "On the console, sprites and models with the same name here share one palette.")
                .by_default("its own"),
            Field::integer(
                key::max_size, "px", {1, 1'024}, 256,
                "A sprite or a model's texture that is larger is scaled down to this for the console. Only a "
                "sprite with `engine: own` can have more than 256.")
                .by_default("256, or 128 for a model. With `engine: own`, a sprite is kept whole"),
            Field::integer(key::triangles, "", {1, 60'000}, 500,
                           "The most that a model has on the console. A heightmap with `engine: own` has 2,048 "
                           "unless this is set."),
            Field::flag(key::unlit, "Gives a model no normals on the console."),
            Field::flag(key::loop, "A sound repeats until it is stopped.").by_default("as its file says"),
            Field::number(key::loop_start, "s", {0, 3'600}, 0,
                          "Where a sound goes back to from its end. It implies `loop`.")
                .by_default("as its file says, or its start"),
            Field::integer(key::rate, "Hz", {1'000, 44'100}, 22'050,
                           "The most that a sound is sampled at on the console."),
            Field::flag(key::desktop_only,
                        "Keeps the asset out of the console's bake, unless it is a built-in one."),
            Field::choice(key::units, {"auto", "degrees", "metres", "feet", "us_feet"},
                          "What an elevation file's cell size is in."),
            Field::choice(key::height_units, {"auto", "metres", "feet", "us_feet"},
                          "What a heightmap's samples are in."),
            Field::number(key::no_data, "", {-1e10, 1e10}, -9'999, "The sample that marks a heightmap's voids.")
                .by_default("the file's own, or a usual one"),
            Field::choice(key::encoding, {"auto", "brightness", "terrarium", "terrain_rgb"},
                          "How a heightmap's colours give its heights."),
            Field::integer(key::width, "samples", {2, limits::heightmap_side_samples}, 513,
                           "The length of a RAW heightmap's rows.")
                .by_default("that of a square"),
            Field::choice(key::bits, {"auto", "16", "8", "32"},
                          "The size of a RAW heightmap's samples. Those of 32 bits are floats."),
            Field::choice(key::byte_order, {"auto", "little", "big"},
                          "Which byte of a RAW heightmap's samples comes first."),
            Field::custom(),
        }};
    return table;
}

Table make_project_table() {
    Table table{"project",
                "`orrery.yaml`, at the top of the project's folder.",
                {format_field(), Field::text(key::name, "The game's title.").shown().required()}};
    std::ranges::move(campaign_fields(), std::back_inserter(table.fields));
    std::ranges::move(own_game_fields(), std::back_inserter(table.fields));
    table.fields.insert(
        table.fields.end(),
        {
            font_field(),
            Field::choice(key::filter, {"smooth", "crisp"},
                          "How the desktop enlarges the files in `sprites/`. Choose `crisp` for pixel art."),
            Field::record(key::ship, ship_table(), "The craft for orbit levels."),
            Field::record(key::aircraft, aircraft_table(), "The craft for surface levels."),
            Field::record(key::systems, systems_table(), "What the shop sells, and what it does."),
            Field::record(key::rewards, rewards_table(), "The bonuses, and the seconds given back."),
            variables_field("Variables that every level has. They last through the campaign, and are saved."),
            Field::record(key::enemy_kinds, enemy_kind_table(), "The project's own kinds of enemy.").list(),
            Field::record(key::spins, spin_table(), "Turning planets and models, as sprites.").list(),
            Field::record(key::animations, animation_table(), "Sprites made of other sprites' frames.").list(),
            Field::record(key::types, own_type_table(), "The project's own types of object, and its own fields.")
                .list(),
            Field::record(key::assets, asset_rule_table(), "Settings for sprites, models, sounds and heightmaps.")
                .list(),
            console_field(),
            Field::custom(),
        });
    return table;
}

} // namespace

const Table& project_table() {
    static const Table table = make_project_table();
    return table;
}

} // namespace orrery
