#pragma once

#include <cstddef>

/// Input past any of these is refused by name. docs/look-up/projects.md lists them for users.
namespace orrery::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;
inline constexpr std::size_t gibibyte = std::size_t{1} << 30;

inline constexpr std::size_t yaml_bytes = 32 * mebibyte;
/// Counts keys, scalars, lists and maps. This bounds the time and memory of a parse, which bytes alone do not.
inline constexpr std::size_t yaml_values = 2'000'000;
inline constexpr std::size_t more_yaml_values_for_an_object = 64;
inline constexpr std::size_t yaml_depth = 64;
inline constexpr std::size_t objects = 100'000;
inline constexpr std::size_t fixed_planets = 65'535;
inline constexpr std::size_t polygon_points = 20'000;
inline constexpr std::size_t polygon_crossings = 20'000; ///< Of one outline with itself.
inline constexpr std::size_t level_points = 200'000;
inline constexpr std::size_t cargoes = 256; ///< With those that spawners can make.
inline constexpr std::size_t spawned_enemies = 4'096;
inline constexpr std::size_t triggers = 4'096; ///< With those of prefabs and of the project's types.
inline constexpr std::size_t variables = 1'024;
inline constexpr std::size_t expression_letters = 1'000;
inline constexpr std::size_t expression_depth = 32;
/// What all of a level's rules would work through if each fired once: a step for each term, action and object.
inline constexpr std::size_t rule_steps = 1'000'000;
/// The boxes round a level's walls, pads and zones, added up. This is eight of the largest levels.
inline constexpr double filled_area_px2 = 8.0 * 32'768 * 32'768;
inline constexpr double outline_length_px = 50'000'000; ///< All of a level's areas together.
inline constexpr int orbit_side_px = 32'768;
inline constexpr int surface_side_m = 200'000;
inline constexpr int lowest_m = -12'000;
inline constexpr int highest_m = 20'000;
inline constexpr int ground_side_samples = 4'097;
inline constexpr int image_side_px = 8'192;
inline constexpr int heightmap_side_samples = 16'385;
inline constexpr std::size_t heightmap_memory_bytes = 2 * gibibyte;
inline constexpr std::size_t model_triangles = 5'000'000;
inline constexpr std::size_t binary_file_bytes = 1'024 * mebibyte;

} // namespace orrery::limits
