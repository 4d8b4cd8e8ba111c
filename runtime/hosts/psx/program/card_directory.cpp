#include "runtime/hosts/psx/program/card_directory.h"

#include "formats/base/bytes.h"

#include <algorithm>

namespace orrery::console {
namespace {

// An entry's first word.
constexpr std::uint8_t first_block_state = 0x51;
constexpr std::uint8_t middle_block_state = 0x52;
constexpr std::uint8_t last_block_state = 0x53;
constexpr std::uint8_t free_state = 0xA0; ///< The next three values are the states above, for a deleted file.

constexpr std::size_t entry_size_offset = 4;
constexpr std::size_t entry_next_offset = 8;
constexpr std::size_t entry_name_offset = 10;

/// Only a first block's entry has a name. The others get theirs here, where the BIOS does not look.
constexpr std::size_t entry_spare_offset = 0x20;

CardFrame entry_with(std::uint8_t state) {
    CardFrame entry{state};
    entry[entry_next_offset] = entry[entry_next_offset + 1] = 0xFF;
    return entry;
}

bool is_later_block(const CardFrame& entry) {
    return read_u32(entry, 0) == middle_block_state || read_u32(entry, 0) == last_block_state;
}

} // namespace

bool BlockList::contains(std::uint32_t block) const {
    return std::find(begin(), end(), block) != end();
}

bool CardDirectory::read() {
    for (std::uint32_t block = 1; block < card_blocks; ++block) {
        if (!slot_.read(block, entries_[block])) {
            return false;
        }
    }
    for (std::uint32_t file = 1; file < card_blocks; ++file) {
        if (read_u32(entries_[file], 0) == first_block_state && !has_name(file)) {
            for (std::optional<std::uint32_t> block = file; block && !others_.contains(*block);
                 block = next_of(*block)) {
                others_.add(*block);
            }
        }
    }
    return true;
}

bool CardDirectory::has_name(std::uint32_t block) const {
    const CardFrame& entry = entries_[block];
    const std::uint8_t* const written = &entry[is_later_block(entry) ? entry_spare_offset : entry_name_offset];
    return std::ranges::any_of(
        names_, [written](const CardFileName& name) { return std::equal(name.begin(), name.end(), written); });
}

std::optional<std::uint32_t> CardDirectory::next_of(std::uint32_t block) const {
    const std::uint32_t next = read_u16(entries_[block], entry_next_offset) + 1U;
    return next < card_blocks ? std::optional(next) : std::nullopt;
}

BlockList CardDirectory::matching_files() const {
    BlockList files;
    for (std::uint32_t block = 1; block < card_blocks; ++block) {
        if (read_u32(entries_[block], 0) == first_block_state && !others_.contains(block)) {
            files.add(block);
        }
    }
    return files;
}

BlockList CardDirectory::blocks_of(std::uint32_t file) const {
    BlockList blocks;
    std::optional<std::uint32_t> block = file;
    do {
        blocks.add(*block);
        block = next_of(*block);
    } while (block && is_later_block(entries_[*block]) && !blocks.contains(*block) && !others_.contains(*block));
    return blocks;
}

BlockList CardDirectory::free_blocks() const {
    BlockList blocks;
    for (std::uint32_t block = 1; block < card_blocks; ++block) {
        if ((read_u32(entries_[block], 0) & ~3U) == free_state && !others_.contains(block)) {
            blocks.add(block);
        }
    }
    return blocks;
}

/// Writes an entry only if the card still holds what was read from it.
bool CardDirectory::change_entry(std::uint32_t block, CardFrame entry) {
    entry.back() = parity_of(entry);
    CardFrame present{};
    if (!slot_.read(block, present) || present != entries_[block] || !slot_.write(block, entry)) {
        return false;
    }
    entries_[block] = entry;
    return true;
}

bool CardDirectory::add_file(const BlockList& blocks) {
    for (std::uint32_t index = blocks.size(); index-- > 0;) {
        const bool is_last = index + 1 == blocks.size();
        const std::uint8_t later_state = is_last ? last_block_state : middle_block_state;
        CardFrame entry = entry_with(index == 0 ? first_block_state : later_state);
        if (!is_last) {
            entry[entry_next_offset] = static_cast<std::uint8_t>(blocks[index + 1] - 1);
            entry[entry_next_offset + 1] = 0;
        }
        if (index == 0) {
            const std::uint32_t bytes = blocks.size() * frames_per_block * sizeof(CardFrame);
            std::ranges::copy(bytes_of<std::uint32_t>({&bytes, 1}), &entry[entry_size_offset]);
        }
        std::ranges::copy(names_.front(), &entry[index == 0 ? entry_name_offset : entry_spare_offset]);
        if (!change_entry(blocks[index], entry)) {
            return false;
        }
    }
    return true;
}

bool CardDirectory::keep_only(std::optional<std::uint32_t> file) {
    const BlockList kept = file ? blocks_of(*file) : BlockList();
    const auto release = [&](std::uint32_t block) {
        return kept.contains(block) || change_entry(block, entry_with(free_state));
    };
    for (const std::uint32_t other : matching_files()) {
        if (!std::ranges::all_of(blocks_of(other), release)) {
            return false;
        }
    }
    for (std::uint32_t block = 1; block < card_blocks; ++block) {
        if (is_later_block(entries_[block]) && has_name(block) && !others_.contains(block) && !release(block)) {
            return false;
        }
    }
    return true;
}

} // namespace orrery::console
