#pragma once

#include <fmt/format.h>

#include <string>

/// Where the bake puts each file, relative to a target's folder. The bake and the player both go by these.
namespace orrery::baked {

inline constexpr std::string_view game_path = "game.pak";
inline constexpr std::string_view sprites_path = "sprites.pak";
inline constexpr std::string_view header_path = "orrery.h";
inline constexpr std::string_view objects_header_path = "orrery_objects.h";
inline constexpr std::string_view replay_extension = ".replay";
inline constexpr std::string_view playtest_extension = ".playtest";

inline std::string model_path(std::string_view model_id, std::string_view extension = ".mdl") {
    return fmt::format("models/{}{}", model_id, extension);
}

/// The key frames of one of a model's clips, for the console.
inline std::string clip_path(std::string_view model_id, std::size_t clip) {
    return model_path(model_id, fmt::format(".clip-{}.tod", clip));
}

inline std::string sound_path(std::string_view sound_id, std::string_view extension = ".wav") {
    return fmt::format("sounds/{}{}", sound_id, extension);
}

inline std::string track_path(std::string_view track_id, std::string_view extension = ".ogg") {
    return fmt::format("music/{}{}", track_id, extension);
}

inline std::string level_path(std::string_view level_id, std::string_view extension = ".lvl") {
    return fmt::format("levels/{}{}", level_id, extension);
}

/// In a game for the web, a level's name arrives before the level does.
inline std::string level_name_path(std::string_view level_id) {
    return level_path(level_id, ".name");
}

/// `terrain` is an index into the level's terrains. The desktop's file is the paint (.png), and the
/// console's a .tmd.
inline std::string terrain_path(std::string_view level_id, std::size_t terrain, std::string_view extension) {
    return fmt::format("terrain/{}-{}{}", level_id, terrain, extension);
}

/// A heightmap that is exported by itself, for an external engine.
inline std::string heightmap_path(std::string_view heightmap_id, std::string_view extension = ".tmd") {
    return fmt::format("heightmaps/{}{}", heightmap_id, extension);
}

inline constexpr std::string_view heightmap_surfaces_path = "heightmaps/surfaces.tim";

/// A file that goes on the disc of an external engine.
inline std::string disc_file_path(std::string_view name) {
    return fmt::format("disc/{}", name);
}

inline std::string texture_path(std::string_view texture_id) {
    return fmt::format("textures/{}.png", texture_id);
}

/// The console's one picture of a level's four surfaces.
inline std::string surfaces_path(std::string_view level_id) {
    return fmt::format("terrain/{}-surfaces.tim", level_id);
}

} // namespace orrery::baked
