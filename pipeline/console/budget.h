#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace orrery {

inline constexpr std::size_t console_ram_bytes = std::size_t{2'048} * 1'024;
inline constexpr std::size_t console_sound_ram_bytes = std::size_t{512} * 1'024;
inline constexpr std::size_t sound_chip_buffer_bytes = 0x1010; ///< At the start of sound RAM.

/// One of the console's limits, as one level uses it.
struct Budget {
    enum class Kind { Memory, Time };

    struct User {
        std::string name;
        std::size_t amount = 0;
        std::string remedy; ///< Advice on using less, or empty.
    };

    std::string name;
    std::size_t limit = 0;
    Kind kind = Kind::Memory; ///< Amounts are bytes of memory, or cycles of time.
    std::vector<User> users;  ///< The largest first.
    bool is_crowded = false;  ///< The sum may be within the limit, and yet the pieces do not fit together.

    /// Adds to the user of that name, if there is one.
    void add(const User& user);
    void add(const std::vector<User>& more);

    std::size_t used() const;
    bool is_over() const { return is_crowded || used() > limit; }

    /// Formats an amount, such as "12 KiB" or "4.1 ms".
    std::string figure(std::size_t amount) const;
    /// Such as "12 of 512 KiB".
    std::string summary() const;

    /// Such as "the sprite ship (12 KiB), the font (8 KiB)".
    std::string largest_users() const;

    /// Describes an exceeded budget: by how much, the largest users, and what would help.
    std::string complaint() const;
};

struct LevelBudgets {
    Budget vram{"VRAM", std::size_t{1'024} * 1'024};
    Budget ram{"main RAM", console_ram_bytes};
    Budget sound_ram{"sound RAM", console_sound_ram_bytes};
    Budget packets{"GPU packets"}; ///< Part of main RAM, limited to what everything else leaves.
    Budget frame{"frame time", 0, Budget::Kind::Time};

    bool is_for_external_engine = false; ///< Then only the three memories are known.

    /// Starts each budget with the cost that all levels share.
    LevelBudgets();

    std::vector<const Budget*> all() const {
        return is_for_external_engine ? std::vector{&vram, &ram, &sound_ram}
                                      : std::vector{&vram, &ram, &sound_ram, &packets, &frame};
    }
};

/// Rounded up.
constexpr std::size_t kibibytes(std::size_t bytes) {
    return (bytes + 1'023) / 1'024;
}

} // namespace orrery
