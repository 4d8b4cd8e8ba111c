#include "formats/source/names.h"

#include <algorithm>
#include <map>
#include <set>

namespace orrery {
namespace {

// These lists are frozen: a word added to one would break the projects that use it.

using Words = std::set<std::string_view>;

/// Each level's and type's keys in both kinds of level, and those that it has in only one.
struct ReservedKeys {
    Words both;
    Words orbit;
    Words surface;

    bool contains(LevelKind kind, std::string_view key) const {
        return both.contains(key) || (kind == LevelKind::Orbit ? orbit : surface).contains(key);
    }
};

const ReservedKeys level_keys{
    .both = {"format", "kind", "name", "size", "par_time", "loadout", "targets", "objects", "custom"},
    .orbit = {"nebula", "backdrop"},
    .surface = {"sea_level", "weather", "time_of_day", "snow_line", "sand", "grass", "rock", "snow",
                "texture_size"}};

const Words every_object_keys{"id", "type", "at", "altitude", "layer", "custom"};
const Words own_type_keys{"radius", "heading", "sprite", "model"};

const std::map<std::string_view, ReservedKeys> keys_by_type{
    {"beacon", {.both = {"reach", "sprite", "model"}}},
    {"enemy",
     {.both = {"kind", "heading", "path", "centre", "anticlockwise", "speed", "range", "drop", "sprite", "model"},
      .orbit = {"planet"}}},
    {"gate", {.surface = {"radius", "sprite", "model"}}},
    {"planet",
     {.orbit = {"radius", "gravity", "goal", "surface", "period", "orbits", "centre", "sprite", "model", "seed"}}},
    {"prefab", {.both = {"prefab", "heading"}, .surface = {"lift"}}},
    {"prop", {.both = {"radius", "heading", "solid", "sprite", "model"}}},
    {"start", {.both = {"heading", "sprite", "model"}, .orbit = {"velocity"}}},
    {"terrain", {.surface = {"heightmap", "size", "heights", "heading", "crop_x", "crop_y", "grid", "edits"}}},
    {"trigger",
     {.both = {"when", "radius", "time", "target", "release", "opens_goal", "message", "style", "duration",
               "sound"}}},
};

const Words enemy_kinds{"turret", "patrol", "chaser", "orbiter", "mine", "boss"};

} // namespace

bool is_reserved_type(std::string_view type) {
    return type == "level" || keys_by_type.contains(type);
}

bool is_reserved_enemy_kind(std::string_view kind) {
    return enemy_kinds.contains(kind);
}

bool is_reserved_key(LevelKind kind, const Table& table, std::string_view key) {
    if (table.find(key::objects) != nullptr) {
        return level_keys.contains(kind, key);
    }
    if (table.is_own) {
        return every_object_keys.contains(key) || own_type_keys.contains(key);
    }
    const auto keys = keys_by_type.find(table.name);
    return every_object_keys.contains(key) || (keys != keys_by_type.end() && keys->second.contains(kind, key));
}

} // namespace orrery
