#pragma once

#include "runtime/hosts/psx/program/card_slot.h"

#include <optional>

namespace orrery::console {

using CardFileName = std::array<char, 21>;

/// A new file gets the first. One with any of the others is the game's too.
using CardFileNames = std::array<CardFileName, 3>;

/// Some of a card's blocks, in order.
class BlockList {
public:
    void add(std::uint32_t block) { blocks_[size_++] = static_cast<std::uint8_t>(block); }
    bool contains(std::uint32_t block) const;

    std::uint32_t size() const { return size_; }
    std::uint32_t operator[](std::uint32_t index) const { return blocks_[index]; }
    const std::uint8_t* begin() const { return blocks_.data(); }
    const std::uint8_t* end() const { return blocks_.data() + size_; }

private:
    std::array<std::uint8_t, card_blocks> blocks_{};
    std::uint32_t size_ = 0;
};

/// A card's directory, as one game sees it. A block that another file leads to never counts as
/// free or as ours, whatever that block's entry says.
class CardDirectory {
public:
    CardDirectory(const CardSlot& slot, const CardFileNames& names) : slot_(slot), names_(names) {}

    bool read();

    /// The first block of each file with the name. A save that was cut short may have left two.
    BlockList matching_files() const;
    BlockList blocks_of(std::uint32_t file) const;
    BlockList free_blocks() const;

    /// The file appears with the last write, so a power cut leaves it whole or absent.
    bool add_file(const BlockList& blocks);

    /// Frees every other file with the name, and any blocks that an interrupted save left with no file.
    bool keep_only(std::optional<std::uint32_t> file);

private:
    bool has_name(std::uint32_t block) const;
    std::optional<std::uint32_t> next_of(std::uint32_t block) const;
    bool change_entry(std::uint32_t block, CardFrame entry);

    const CardSlot& slot_;
    const CardFileNames& names_;
    std::array<CardFrame, card_blocks> entries_{};
    BlockList others_; ///< The blocks of other games' files.
};

} // namespace orrery::console
