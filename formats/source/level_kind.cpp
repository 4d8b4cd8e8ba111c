#include "formats/source/level_kind.h"

#include "formats/base/palette.h"
#include "formats/io/limits.h"
#include "formats/source/aircraft.h"
#include "formats/source/object_fields.h"
#include "formats/source/own_game.h"
#include "formats/source/parameters.h"
#include "formats/source/variables.h"

#include <algorithm>

namespace orrery {
namespace {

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

Field texture_field(pack::Surface which, std::string_view where) {
    const std::string surface(pack::surface_names[static_cast<std::size_t>(which)]);
    return Field::reference(surface, Referent::Texture, surface,
                            fmt::format("An image in `textures/` that repeats, for {}.", where));
}

std::vector<Field> orbit_settings() {
    return {
        Field::pair(key::pull, {"x", "y"}, "px/s²", {-2'000, 2'000}, {},
                    "Pulls everywhere, on top of the planets. `[0, 30]` pulls gently down.")
            .by_default("none"),
        Field::pair(key::nebula, {"first", "second"}, "degrees", {0, 360}, {228, 280},
                    "The two hues of the clouds behind the stars. 0 is red, 120 green and 240 blue."),
        Field::reference(key::backdrop, Referent::Sprite, "", "A picture that is seen far away."),
    };
}

std::vector<Field> surface_settings() {
    return {
        Field::number(key::sea_level, "m", altitude_range_m, 0,
                      "The height of the sea, which lies wherever the ground is lower or absent."),
        Field::text(key::weather, "A METAR report, which gives the wind, the sky and the air's density.")
            .by_default("a still, fair day"),
        Field::number(key::air_currents, "", {0, 4}, 1,
                      "Multiplies the lift on windward slopes, the sink and rough air behind them, and thermals."),
        Field::number(key::time_of_day, "h", {0, 24}, 10,
                      "The sun rises at 5, is in the south at 12, and sets at 19."),
        Field::number(key::snow_line, "m", altitude_range_m, 900,
                      "Snow lies above this. Left to itself it is 900 m above the sea, or 80% of the way to "
                      "the top of the terrains' `heights` if that is higher.")
            .by_default("automatic"),
        texture_field(pack::Surface::Sand, "the shore and the sea bed"),
        texture_field(pack::Surface::Grass, "gentle ground"),
        texture_field(pack::Surface::Rock, "steep ground"),
        texture_field(pack::Surface::Snow, "ground above the snow line"),
        Field::number(key::texture_size, "m", {1, 10'000}, 200, "The ground that each of those four images spans."),
        level_aircraft_field(),
    };
}

// In either kind, any two places differ by less than 2^18, which the simulation's 20.12 arithmetic relies on.

constexpr LevelKindInfo orbit_info{
    .kind = LevelKind::Orbit,
    .name = "orbit",
    .help = "Space, seen from above. Lengths are in pixels; x is right and y is down.",
    .has_ground = false,
    .craft = key::ship,
    .background = colours::space,
    .unit = "px",
    .units_per_px = 1,
    .longest_side = limits::orbit_side_px,
    .usual_size = {2'048, 1'536},
    .places = {-limits::orbit_side_px, 2 * limits::orbit_side_px},
    .usual_gap = 32,
    .prefab_margin = 256,
    .settings = orbit_settings,
    .starter_objects = "  - {id: start, type: start, at: [400, 768], heading: 90}\n"
                       "  - {id: home, type: planet, at: [1648, 768], radius: 56, gravity: 40, goal: true}\n",
    .how_to_add_a_goal = "set 'goal: true' on a planet or a pad",
};

constexpr LevelKindInfo surface_info{
    .kind = LevelKind::Surface,
    .name = "surface",
    .help = "Flight over terrain. Lengths are in metres; x is east and y is south.",
    .has_ground = true,
    .craft = key::aircraft,
    .background = colours::deep_sea,
    .unit = "m",
    .units_per_px = 4,
    .longest_side = limits::surface_side_m,
    .usual_size = {20'000, 20'000},
    .places = {-20'000, limits::surface_side_m + 20'000},
    .usual_gap = 400,
    .prefab_margin = 1'500,
    .settings = surface_settings,
    .starter_objects = "  - {id: start, type: start, at: [3000, 10000], altitude: 1200, heading: 90}\n"
                       "  - {id: exit, type: gate, at: [17000, 10000], altitude: 1200}\n",
    .how_to_add_a_goal = "add a gate, or set 'goal: true' on a runway",
};

} // namespace

const LevelKindInfo& info_of(LevelKind kind) {
    return kind == LevelKind::Orbit ? orbit_info : surface_info;
}

std::optional<LevelKind> level_kind_named(std::string_view name) {
    const auto* const found =
        std::ranges::find(level_kinds, name, [](LevelKind kind) { return info_of(kind).name; });
    return found != level_kinds.end() ? std::optional(*found) : std::nullopt;
}

std::vector<std::string> level_kind_names() {
    return {std::string(orbit_info.name), std::string(surface_info.name)};
}

Table builtin_level_table(LevelKind kind) {
    const LevelKindInfo& level = info_of(kind);
    Table table{
        fmt::format("{} level", level.name),
        std::string(level.help),
        {
            format_field(),
            Field::choice(key::kind, {std::string(level.name)}, "Which kind of level this is.").structural(),
            Field::text(key::name, "The name that the player sees.").shown().by_default("the level's id"),
            Field::pair(key::size, {"width", "height"}, std::string(level.unit), {1, level.longest_side},
                        level.usual_size, "The level spans from 0, 0 to here.")
                .required(),
            Field::pair(key::origin, {"x", "y"}, std::string(level.unit), level.places, {},
                        "Only for a prefab: the point that is put at an instance's `at`, and that it turns about.")
                .by_default("its middle"),
            Field::number(key::par_time, "s", {0, 86'400}, 0, "The time to beat, shown in the HUD. 0 is none."),
        }};
    std::ranges::move(level.settings(), std::back_inserter(table.fields));
    table.fields.push_back(Field::record(key::loadout, loadout_table(), "Grades in place of the player's own."));
    table.fields.push_back(variables_field("What its rules count, each with its first value, as in `{keys: 0}`."));
    table.fields.push_back(Field::choice(key::targets, {"desktop", "psx"}, "The bakes that include this level.")
                               .list({{std::string("desktop")}, {std::string("psx")}}));
    table.fields.push_back(objectives_field());
    table.fields.push_back(hud_field("Adds to the project's `hud`, or overrides its entries."));
    table.fields.push_back(parameters_field());
    table.fields.push_back(Field{.name = std::string(key::objects.name),
                                 .kind = FieldKind::Objects,
                                 .help = "What is in the level, in any order."}
                               .required());
    table.fields.push_back(Field::custom());
    return table;
}

} // namespace orrery
