#pragma once

#include <cstddef>

/// Input past any of these is refused by name. docs/projects.md lists them for users.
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
