#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace orrery::pack {

/// The console's save fits one memory card block.
inline constexpr std::size_t most_campaign_variables_on_console = 48;
inline constexpr std::size_t most_campaign_variables =
    __STDC_HOSTED__ != 0 ? 1'024 : most_campaign_variables_on_console;

/// The values that a player carries from level to level. One that is not here has its first value.
struct CampaignVariables {
    struct Entry {
        std::uint32_t name = 0; ///< The name's `name_hash`.
        std::int32_t value = 0;
    };

    std::uint32_t count = 0;
    std::array<Entry, most_campaign_variables> entries{};

    std::span<const Entry> used() const { return std::span(entries).first(count); }

    std::int32_t value_or(std::uint32_t name, std::int32_t otherwise) const {
        const auto found = std::ranges::find(used(), name, &Entry::name);
        return name != 0 && found != used().end() ? found->value : otherwise;
    }

    /// The name must be new. Does nothing if there is no room.
    void add(Entry entry) {
        if (count < entries.size()) {
            entries[count++] = entry;
        }
    }
};

} // namespace orrery::pack
