#pragma once

#include "formats/pack/saved_game.h"

#include <optional>
#include <string_view>

namespace orrery::console {

using CardFrame = std::array<std::uint8_t, 128>;

/// The game's save, as one block of the card in the first slot.
class MemoryCard {
public:
    /// The title names the file, and shows in the console's card manager.
    explicit MemoryCard(std::string_view title);

    /// Nothing if there is none that can be used.
    std::optional<pack::SavedGame> load();

    /// It writes to a free block before it frees the old one, unless the card is full. It replaces only the save
    /// that it last loaded or wrote, so a card that is put in later keeps its own.
    bool save(const pack::SavedGame& game);

    /// The last one, in words for the player.
    std::string_view trouble() const { return trouble_; }

private:
    struct Survey {
        std::uint32_t own_block_bits = 0; ///< Several, if a save was cut short before it freed the old block.
        std::optional<std::uint32_t> own_block;
        std::optional<std::uint32_t> free_block;
    };

    std::optional<Survey> survey();
    bool holds_known_save(const Survey& found) const;
    bool write_image(std::uint32_t block, const pack::SaveImage& image) const;
    bool free_blocks(std::uint32_t block_bits) const;
    bool write_entry(std::uint32_t block, bool is_used) const;
    bool write_heading(std::uint32_t block) const;

    std::string_view title_;
    std::array<char, 21> name_{"BASLUS-00000"};
    std::string_view trouble_;
    std::optional<CardFrame> known_start_; ///< The first frame of the save that may be replaced, with its checksum.
};

} // namespace orrery::console
