#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace orrery::pack {

/// The ship's systems, in the order in which they are listed everywhere.
enum class System : std::uint8_t { Engine, Shields, Weapon, Tank, Scanner, Predictor };

inline constexpr std::size_t system_count = 6;
inline constexpr std::array<std::string_view, system_count> system_names{"engine", "shields", "weapon",
                                                                         "tank",   "scanner", "predictor"};

/// Grade 0 is the ship as it comes.
inline constexpr std::size_t most_grades = 5;

/// A number for each system, such as its grade.
struct Loadout {
    std::array<std::uint8_t, 8> grades{};

    constexpr std::uint8_t& operator[](System system) { return grades[static_cast<std::size_t>(system)]; }
    constexpr std::uint8_t operator[](System system) const { return grades[static_cast<std::size_t>(system)]; }
    constexpr bool operator==(const Loadout&) const = default;
};

/// `Perfect` is for earning the other four.
enum class Bonus : std::uint8_t { Time, Beacons, Enemies, Navigation, Perfect };

inline constexpr std::size_t bonus_count = 5;
inline constexpr std::array<std::string_view, bonus_count> bonus_names{"time", "beacons", "enemies", "navigation",
                                                                       "perfect"};

} // namespace orrery::pack
