#pragma once

#include "formats/pack/container.h"
#include "formats/pack/systems.h"

namespace orrery::pack {

/// How a project's game differs from the built-in one. The game's pack and each level have this, unless all is 0.
struct Variant {
    std::uint8_t lacks_shop = 0;
    std::uint8_t lacks_gun = 0;
    std::uint8_t lacks_fuel = 0;
    std::uint8_t has_own_bonuses = 0;
    /// The `name_hash` of each of the project's own bonuses' names, and then zeros.
    std::array<std::uint32_t, bonus_count> bonus_keys{};

    constexpr bool operator==(const Variant&) const = default;

    constexpr bool has(System system) const {
        return (system != System::Weapon || lacks_gun == 0) && (system != System::Tank || lacks_fuel == 0);
    }

    /// Whether a win can earn the bonus in that place.
    constexpr bool offers_bonus(std::size_t bonus) const {
        return has_own_bonuses != 0 ? bonus_keys[bonus] != 0
                                    : lacks_gun == 0 || static_cast<Bonus>(bonus) != Bonus::Enemies;
    }

    constexpr std::int32_t offered_bonus_count() const {
        std::int32_t count = 0;
        for (std::size_t bonus = 0; bonus < bonus_count; ++bonus) {
            count += offers_bonus(bonus) ? 1 : 0;
        }
        return count;
    }
};

inline constexpr Section<Variant> variant_section{tag("VRNT")};

inline Variant variant_in(const Reader& pack) {
    const Variant* const variant = pack.single(variant_section);
    return variant != nullptr ? *variant : Variant{};
}

} // namespace orrery::pack
