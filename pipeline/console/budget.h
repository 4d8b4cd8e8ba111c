#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace orrery {

/// One of the console's memories, as one level uses it.
struct Budget {
    struct User {
        std::string name;
        std::size_t bytes = 0;
        std::string remedy; ///< What would make it smaller, if anything.
    };

    std::string name;
    std::size_t limit_bytes = 0;
    std::vector<User> users; ///< The largest first.
    bool is_crowded = false; ///< The sum may be within the limit, and yet the pieces do not fit together.

    /// Adds to the user of that name, if there is one.
    void add(const User& user);

    std::size_t used_bytes() const;
    bool is_over() const { return is_crowded || used_bytes() > limit_bytes; }

    /// For one that is over: by how much, the largest users, and what would help.
    std::string complaint() const;
};

struct LevelBudgets {
    Budget vram{"VRAM", std::size_t{1'024} * 1'024};
    Budget ram{"main RAM", std::size_t{2'048} * 1'024};
    Budget sound_ram{"sound RAM", std::size_t{512} * 1'024};

    /// With what every level has taken from each already.
    LevelBudgets();

    std::array<const Budget*, 3> all() const { return {&vram, &ram, &sound_ram}; }
};

/// Rounded up.
constexpr std::size_t kibibytes(std::size_t bytes) {
    return (bytes + 1'023) / 1'024;
}

} // namespace orrery
