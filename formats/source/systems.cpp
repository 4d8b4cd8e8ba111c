#include "formats/source/systems.h"

#include "formats/source/tables.h"

#include <fmt/format.h>

#include <span>

namespace orrery {
namespace {

const std::array<SystemSettings, pack::system_count>& builtin_systems() {
    static const std::array<SystemSettings, pack::system_count> systems{{
        {"Engine",
         "More thrust, for heavy worlds and quick turns of speed.",
         "",
         1,
         {{300, 1.2}, {800, 1.4}, {1'600, 1.6}}},
        {"Shields", "Takes more shots and knocks.", "", 1, {{300, 1.4}, {800, 1.9}, {1'600, 2.5}}},
        {"Weapon", "Each shot hits harder.", "", 1, {{400, 1.5}, {1'000, 2}, {2'000, 3}}},
        {"Tank", "More fuel, for the long way round.", "", 1, {{200, 1.4}, {600, 1.9}, {1'200, 2.5}}},
        {"Scanner",
         "Finds enemies, beacons and power-ups from further away.",
         "",
         800,
         {{200, 1'400}, {500, 2'400}, {1'000, 8'000}}},
        {"Predictor", "Draws the path that gravity will give you.", "", 0, {{200, 2}, {600, 4}, {1'200, 7}}},
    }};
    return systems;
}

const Table& system_table() {
    static const Table grade{
        "grade",
        "One step up for a system.",
        {
            credits_field(key::price, 0, "What it costs in the shop.").required(),
            Field::number(key::value, "", {0, 30'000}, 1, "What the system then gives.").required(),
            Field::custom(),
        }};
    static const Table system{
        "system",
        "A part of the ship that can be bought or picked up.",
        {
            Field::text(key::name, "What the shop calls it.").shown().by_default("built in"),
            Field::text(key::help, "What the shop says of it.").shown().by_default("built in"),
            sprite_field("built in"),
            Field::number(key::base, "", {0, 30'000}, 1, "Its value before any grade.").by_default("built in"),
            Field::record(key::grades, grade, "Up to five, in order. With none, it is not for sale.")
                .list()
                .by_default("three"),
            Field::custom(),
        }};
    return system;
}

} // namespace

const Table& systems_table() {
    static const Table table{"systems",
                             "Each key says what that system's values mean.",
                             {
                                 Field::record(key::engine_system, system_table(), "Multiplies the thrust."),
                                 Field::record(key::shields_system, system_table(), "Multiplies the shields."),
                                 Field::record(key::weapon, system_table(), "Multiplies the damage of a shot."),
                                 Field::record(key::tank, system_table(), "Multiplies the fuel."),
                                 Field::record(key::scanner, system_table(),
                                               "The px within which the map and the pointers show things."),
                                 Field::record(key::predictor, system_table(),
                                               "The seconds of the path ahead that are drawn, up to 10."),
                                 Field::custom(),
                             }};
    return table;
}

SystemSettings system_of(const Record& project, pack::System system) {
    const auto index = static_cast<std::size_t>(system);
    const Record& declared = project.record(key::systems).record(pack::system_names[index]);
    SystemSettings settings = builtin_systems()[index];
    settings.sprite = fmt::format("builtin/system_{}", pack::system_names[index]);
    for (const auto& [key, text] :
         {std::pair(key::name, &settings.name), {key::help, &settings.help}, {key::sprite, &settings.sprite}}) {
        *text = declared.text(key).empty() ? *text : declared.text(key);
    }
    settings.base_value = declared.is_set(key::base) ? declared.number(key::base) : settings.base_value;
    if (declared.is_set(key::grades)) {
        settings.grades.clear();
        for (const Value& grade : std::span(declared.list(key::grades))
                                      .first(std::min(declared.list(key::grades).size(), pack::most_grades))) {
            settings.grades.push_back(
                {grade.as<Record>().integer(key::price), grade.as<Record>().number(key::value)});
        }
    }
    return settings;
}

} // namespace orrery
