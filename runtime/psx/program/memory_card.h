#pragma once

#include "formats/pack/saved_game.h"

#include <optional>
#include <string_view>

namespace orrery::console {

/// The game's save, as one block of the card in the first slot.
class MemoryCard {
public:
    /// The title names the file, and shows in the console's card manager.
    explicit MemoryCard(std::string_view title);

    /// Nothing if there is none that can be used.
    std::optional<pack::SavedGame> load();

    /// It writes to a free block before it frees the old one, unless the card is full.
    bool save(const pack::SavedGame& game);

    /// The last one, in words for the player.
    std::string_view trouble() const { return trouble_; }

private:
    struct Survey {
        std::optional<std::uint32_t> own_block;
        std::optional<std::uint32_t> free_block;
    };

    std::optional<Survey> survey();
    pack::Fault read_save(std::uint32_t block, pack::SavedGame& game);
    bool write_entry(std::uint32_t block, bool is_used) const;
    bool write_heading(std::uint32_t block) const;

    std::string_view title_;
    std::array<char, 21> name_{"BASLUS-00000"};
    std::string_view trouble_;
    bool is_newer_ = false;
};

} // namespace orrery::console
