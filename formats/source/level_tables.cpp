#include "formats/io/limits.h"
#include "formats/pack/systems.h"
#include "formats/source/names.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr Range altitude_range_m{limits::lowest_m, limits::highest_m};

std::string unit_of(LevelKind kind) {
    return kind == LevelKind::Orbit ? "px" : "m";
}

/// Any two positions differ by less than 2^18, which the simulation's 20.12 arithmetic relies on.
Range place_range(LevelKind kind) {
    return kind == LevelKind::Orbit ? Range{-limits::orbit_side_px, 2 * limits::orbit_side_px}
                                    : Range{-20'000, limits::surface_side_m + 20'000};
}

Table object_table(LevelKind kind, const std::string& type, std::string help, std::vector<Field> own_fields) {
    Table table{
        type,
        std::move(help),
        {
            Field::text("id", "A name that no other object in the level has.").required(),
            Field::choice("type", {type, std::string(builtin_prefix) + type}, "What the object is.").structural(),
            Field::pair("at", {"x", "y"}, unit_of(kind), place_range(kind), {}, "Where its centre is.")
                .place()
                .required(),
        }};
    std::ranges::move(own_fields, std::back_inserter(table.fields));
    table.fields.push_back(Field::text("layer", "The editor hides and locks objects by layer. The game ignores it.")
                               .by_default("none"));
    table.fields.push_back(Field::custom());
    return table;
}

Field heading_field() {
    return Field::number("heading", "degrees", {-360, 360}, 0, "Which way it faces, clockwise from up.");
}

Field altitude_field() {
    return Field::number("altitude", "m", altitude_range_m, 1'000, "Its height, on the same scale as `sea_level`.");
}

Field enemy_kind_field() {
    return Field::reference(
        "kind", Referent::EnemyKind, "turret",
        "`turret`, `patrol`, `chaser`, `orbiter`, `mine`, `boss`, or one of the project's `enemy_kinds`.");
}

Field object_field(std::string name, std::string help) {
    return Field::reference(std::move(name), Referent::Object, "", std::move(help));
}

Field centre_field(LevelKind kind, std::string help) {
    return Field::pair("centre", {"x", "y"}, unit_of(kind), place_range(kind), {}, std::move(help)).place();
}

Table enemy_table(LevelKind kind) {
    const bool is_orbit = kind == LevelKind::Orbit;
    return object_table(
        kind, "enemy", "Fights the player until it is destroyed, and leaves a power-up.",
        {
            enemy_kind_field(),
            is_orbit ? object_field(
                           "planet",
                           "A turret sits on this planet, on the side where it is placed. An orbiter circles it.")
                     : altitude_field().by_default("on the ground"),
            heading_field(),
            Field::pair("path", {"x", "y"}, unit_of(kind), place_range(kind), {},
                        "A patrol goes through these, back to where it started, and round again.")
                .place()
                .list(),
            centre_field(kind, "What an orbiter circles.").by_default(is_orbit ? "the nearest planet" : "near by"),
            Field::flag("anticlockwise", "The way that an orbiter goes."),
            Field::number("speed", unit_of(kind) + "/s", {0, 2'000}, 70, "How fast it patrols, chases or orbits.")
                .by_default("its kind's"),
            Field::number("range", unit_of(kind), {0, 8'192}, 420, "How far its gun reaches. A boss ignores it.")
                .by_default("its kind's"),
            drop_field(true),
            sprite_field("its kind's"),
            model_field(),
        });
}

Table trigger_table(LevelKind kind) {
    const bool is_orbit = kind == LevelKind::Orbit;
    std::vector<Field> fields{
        Field::choice("when", {"enter", "time", "beacon", "kill"}, "What fires it."),
        Field::number("radius", unit_of(kind), {1, 32'768}, is_orbit ? 160 : 800,
                      "For `enter`, how near the player must come."),
        Field::number("time", "s", {0, 86'400}, 0, "For `time`, how long after the start.").by_default("at once"),
        object_field(
            "target",
            "For `beacon` and `kill`, which one. With none, it is every beacon, or every enemy that is in play."),
        object_field("release", "These enemies stay out of play until it fires.").list(),
        Field::flag("opens_goal", "The goal is shut until every such trigger has fired."),
    };
    if (!is_orbit) {
        fields.insert(fields.begin(), altitude_field());
    }
    return with_fields(
        object_table(kind, "trigger", "Does something once, when a condition comes true.", std::move(fields)),
        cue_fields());
}

Table instance_table(LevelKind kind) {
    std::vector<Field> fields{
        Field::reference("prefab", Referent::Prefab, "", "A level file in `prefabs/`. Its `origin` is put here.")
            .required(),
        Field::number("heading", "degrees", {-360, 360}, 0, "Turns it clockwise about its origin."),
    };
    if (kind == LevelKind::Surface) {
        fields.push_back(Field::number("lift", "m", {-20'000, 20'000}, 0, "Added to each `altitude` in it."));
    }
    return object_table(
        kind, "prefab",
        "A copy of a prefab's objects, which follows that file. Other objects name them as `ID/THEIR-ID`.",
        std::move(fields));
}

const Table& loadout_table() {
    static const Table table = [] {
        Table made{"loadout", "Grades that a level gives the ship, whatever the player has bought.", {}};
        for (const std::string_view system : pack::system_names) {
            made.fields.push_back(Field::integer(std::string(system), "", {0, pack::most_grades}, 0, "Its grade.")
                                      .by_default("the player's"));
        }
        made.fields.push_back(Field::custom());
        return made;
    }();
    return table;
}

Field crop_field(std::string name, std::array<std::string, 2> edges, std::string help) {
    return Field::pair(std::move(name), std::move(edges), "%", {0, 100}, {0, 100}, std::move(help));
}

const Table& terrain_edits_table() {
    static const Table tile{
        "edited tile",
        "32 x 32 samples of a terrain's edits. Each picture is a PNG in base64.",
        {
            Field::pair("at", {"column", "row"}, "tiles", {0, 128}, {}, "Which tile it is, from the first sample.")
                .required(),
            Field::text("heights", "Centimetres to add, plus 2^23, in red (the high byte), green and blue."),
            Field::text("paint", "Sand, grass, rock and snow, out of 255, in red, green, blue and alpha."),
        }};
    static const Table edits{
        "terrain edits",
        "What the editor's brushes did. If the terrain's crop or grid changes, the edits stay with their ground.",
        {
            Field::pair("samples", {"columns", "rows"}, "", {2, limits::ground_side_samples}, {2, 2},
                        "The grid that the tiles are cut from.")
                .required(),
            crop_field("crop_x", {"west", "east"}, "The part of the file that this grid spans."),
            crop_field("crop_y", {"north", "south"}, "The same, downwards."),
            Field::record("tiles", tile, "Only those that a brush has changed.").list(),
        }};
    return edits;
}

Field texture_field(const std::string& surface, std::string_view where) {
    return Field::reference(surface, Referent::Texture, surface,
                            fmt::format("An image in `textures/` that repeats, for {}.", where));
}

std::vector<Table> make_orbit_objects() {
    constexpr LevelKind kind = LevelKind::Orbit;
    return {
        object_table(kind, "prop", "Scenery.",
                     {
                         Field::number("radius", "px", {1, 16'384}, 32, "Half of its size."),
                         heading_field(),
                         Field::flag("solid", "The ship bounces off it, and it stops shots."),
                         sprite_field("built in"),
                         model_field(),
                     }),
        object_table(
            kind, "planet", "A solid body that pulls with `gravity * (radius / distance)^2`.",
            {
                Field::number("radius", "px", {1, 16'384}, 48, "The size of its solid surface."),
                Field::number("gravity", "px/s²", {-2'000, 2'000}, 40,
                              "The pull at its surface. A negative value pushes."),
                Field::flag("goal", "A gentle landing on it wins the level."),
                Field::reference("surface", Referent::SurfaceLevel, "",
                                 "A gentle landing on it wins the level, and leads into this one."),
                Field::number("period", "s", {-86'400, 86'400}, 60,
                              "The time of one orbit, clockwise. A negative one is anticlockwise.")
                    .by_default("still, or 60 with a centre"),
                object_field("orbits", "The planet that it circles, which may move too."),
                centre_field(kind, "What it circles, if that is no planet.").by_default("the level's middle"),
                sprite_field("by size and gravity"),
                model_field(),
                Field::integer("seed", "", {0, 99}, 0, "Each gives a built-in planet other lands and colours."),
            }),
        object_table(kind, "beacon", "Lights as the ship passes.",
                     {
                         Field::number("reach", "px", {1, 4'096}, 40, "How near the ship's centre must come."),
                         sprite_field("built in"),
                         model_field(),
                     }),
        enemy_table(kind),
        trigger_table(kind),
        instance_table(kind),
        object_table(
            kind, "start", "Where the ship starts. A level has one.",
            {
                heading_field(),
                Field::pair("velocity", {"x", "y"}, "px/s", {-2'000, 2'000}, {}, "How it is moving at the start.")
                    .by_default("at rest"),
                sprite_field("the ship's"),
                model_field(),
            }),
    };
}

std::vector<Table> make_surface_objects() {
    constexpr LevelKind kind = LevelKind::Surface;
    return {
        object_table(
            kind, "terrain", "Ground, from a heightmap. Where terrains overlap, the higher ground counts.",
            {
                Field::reference("heightmap", Referent::Heightmap, "",
                                 "An image or an elevation file in `terrain/`.")
                    .required(),
                Field::pair("size", {"width", "height"}, "m", {10, limits::surface_side_m}, {16'000, 16'000},
                            "From the first sample to the last, after cropping.")
                    .by_default("the file's own"),
                Field::pair("heights", {"black", "white"}, "m", altitude_range_m, {0, 1'000},
                            "The heights of an image's black and white, or of an elevation file's lowest "
                            "and highest ground.")
                    .by_default("the file's own, or 0 to 1000"),
                Field::number("heading", "degrees", {-360, 360}, 0, "Turns it clockwise about its centre."),
                crop_field("crop_x", {"west", "east"}, "The part of the file to use, from its left edge."),
                crop_field("crop_y", {"north", "south"}, "The same, from its top edge."),
                Field::integer("grid", "samples", {2, limits::ground_side_samples}, 513,
                               "The simulation's samples along the longer side, at 2 bytes each."),
                Field::record("edits", terrain_edits_table(), "What has been sculpted and painted."),
            }),
        object_table(kind, "prop", "Scenery.",
                     {
                         altitude_field().by_default("on the ground"),
                         Field::number("radius", "m", {1, 16'384}, 60, "Half of its size."),
                         heading_field(),
                         Field::flag("solid", "The aircraft crashes into it, and it stops shots."),
                         sprite_field("built in"),
                         model_field(),
                     }),
        object_table(
            kind, "gate", "Flying through it wins the level.",
            {
                altitude_field(),
                Field::number("radius", "m", {5, 5'000}, 150, "How near the aircraft must come, from any side."),
                sprite_field("built in"),
                model_field(),
            }),
        object_table(kind, "beacon", "Lights as the aircraft passes.",
                     {
                         altitude_field(),
                         Field::number("reach", "m", {1, 4'096}, 120, "How near the aircraft must come."),
                         sprite_field("built in"),
                         model_field(),
                     }),
        enemy_table(kind),
        trigger_table(kind),
        instance_table(kind),
        object_table(kind, "start",
                     "Where the aircraft starts, in level flight at its cruise speed. A level has one.",
                     {
                         altitude_field(),
                         heading_field(),
                         sprite_field("the aircraft's"),
                         model_field(),
                     }),
    };
}

Table make_level_table(LevelKind kind, std::string name, std::string help, std::vector<Field> own_fields) {
    const bool orbit = kind == LevelKind::Orbit;
    const Range sides{1, static_cast<double>(orbit ? limits::orbit_side_px : limits::surface_side_m)};
    Table table{
        std::move(name),
        std::move(help),
        {
            format_field(),
            Field::choice("kind", {orbit ? "orbit" : "surface"}, "Which kind of level this is.").structural(),
            Field::text("name", "The name that the player sees.").by_default("the level's id"),
            Field::pair("size", {"width", "height"}, unit_of(kind), sides,
                        orbit ? Pair{2'048, 1'536} : Pair{20'000, 20'000}, "The level spans from 0, 0 to here.")
                .required(),
            Field::pair("origin", {"x", "y"}, unit_of(kind), place_range(kind), {},
                        "Only for a prefab: the point that is put at an instance's `at`, and that it turns about.")
                .by_default("its middle"),
            Field::number("par_time", "s", {0, 86'400}, 0, "The time to beat, shown in the HUD. 0 is none."),
        }};
    std::ranges::move(own_fields, std::back_inserter(table.fields));
    table.fields.push_back(Field::record("loadout", loadout_table(), "Grades in place of the player's own."));
    table.fields.push_back(Field::choice("targets", {"desktop", "psx"}, "The bakes that include this level.")
                               .list({{std::string("desktop")}, {std::string("psx")}}));
    table.fields.push_back(
        Field{.name = "objects", .kind = FieldKind::Objects, .help = "What is in the level, in any order."}
            .required());
    table.fields.push_back(Field::custom());
    return table;
}

Table make_orbit_level_table() {
    return make_level_table(
        LevelKind::Orbit, "orbit level", "Space, seen from above. Lengths are in pixels; x is right and y is down.",
        {
            Field::pair("nebula", {"first", "second"}, "degrees", {0, 360}, {228, 280},
                        "The two hues of the clouds behind the stars. 0 is red, 120 green and 240 blue."),
            Field::reference("backdrop", Referent::Sprite, "", "A picture that is seen far away."),
        });
}

Table make_surface_level_table() {
    return make_level_table(
        LevelKind::Surface, "surface level",
        "Flight over terrain. Lengths are in metres; x is east and y is south.",
        {
            Field::number("sea_level", "m", altitude_range_m, 0,
                          "The height of the sea, which lies wherever the ground is lower or absent."),
            Field::text("weather", "A METAR report, which gives the wind, the sky and the air's density.")
                .by_default("a still, fair day"),
            Field::number("time_of_day", "h", {0, 24}, 10,
                          "The sun rises at 5, is in the south at 12, and sets at 19."),
            Field::number("snow_line", "m", altitude_range_m, 900,
                          "Snow lies above this. Left to itself it is 900 m above the sea, or 80% of the way to "
                          "the top of the terrains' `heights` if that is higher.")
                .by_default("automatic"),
            texture_field("sand", "the shore and the sea bed"),
            texture_field("grass", "gentle ground"),
            texture_field("rock", "steep ground"),
            texture_field("snow", "ground above the snow line"),
            Field::number("texture_size", "m", {1, 10'000}, 200,
                          "The ground that each of those four images spans."),
        });
}

} // namespace

Table builtin_level_table(LevelKind kind) {
    return kind == LevelKind::Orbit ? make_orbit_level_table() : make_surface_level_table();
}

std::vector<Table> builtin_object_tables(LevelKind kind) {
    return kind == LevelKind::Orbit ? make_orbit_objects() : make_surface_objects();
}

Table own_object_table(LevelKind kind, const Record& type) {
    const double units_per_px = kind == LevelKind::Orbit ? 1 : 4;
    std::vector<Field> fields{Field::number("radius", unit_of(kind), {1, 16'384},
                                            type.number("radius") * units_per_px, "Half of its size.")
                                  .by_default("its type's"),
                              heading_field(), sprite_field("its type's").with_fallback(type.text("sprite")),
                              model_field().with_fallback(type.text("model"))};
    if (kind == LevelKind::Surface) {
        fields.insert(fields.begin(), altitude_field().by_default("on the ground"));
    }
    Table table = object_table(kind, type.text("id"), type.text("help"), std::move(fields));
    std::ranges::find(table.fields, "type", &Field::name)->choices = {table.key};
    table.name.insert(0, own_prefix);
    table.is_own = true;
    return table;
}

} // namespace orrery
