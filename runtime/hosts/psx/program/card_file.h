#pragma once

#include "formats/base/bytes.h"
#include "runtime/game/wording.h"
#include "runtime/hosts/psx/program/card_directory.h"

#include <string_view>

namespace orrery::console {

/// What a file of so many blocks holds, beside its title, its icon and its label.
constexpr std::size_t card_file_capacity(std::uint32_t blocks) {
    return (blocks * frames_per_block - 3) * sizeof(CardFrame);
}

/// A game's one file on the card in the first slot, as bytes of any length.
class CardFile {
public:
    /// The title and the product code name the file, and the title shows in the console's card manager. With no
    /// code, one is made from the title. A save is still found once its game has been given a code.
    explicit CardFile(std::string_view title, std::string_view product_code = {});

    /// The start of `buffer`, or nothing if there is no file that can be read into it. A file with no label, as
    /// Orrery 0.1 wrote them, or one that does not match its label, gives all of its first block's data.
    std::optional<ByteView> load(std::span<std::uint8_t> buffer);

    /// Writes to free blocks before freeing the old ones, unless the card has too few. Replaces only the file that
    /// was last loaded or written, so a card that is put in later keeps its save.
    bool save(ByteView bytes);

    /// Keeps `save` from replacing the file that was loaded.
    void leave_alone() { known_mark_.reset(); }

    /// The last failure, in words for the player.
    game::Text trouble() const { return trouble_; }

private:
    struct Found;

    bool fail(const game::Text& trouble);
    bool open(CardDirectory& directory);
    std::optional<Found> look_at(std::uint32_t file) const;
    bool read_data(const BlockList& blocks, std::span<std::uint8_t> bytes) const;
    bool update_frame(std::uint32_t number, const CardFrame& frame) const;
    bool write_data(const BlockList& blocks, ByteView bytes, const CardFrame& label) const;
    std::optional<std::uint32_t> write_new_file(CardDirectory& directory, ByteView bytes,
                                                const CardFrame& label) const;

    std::string_view title_;
    CardFileNames names_;
    CardSlot slot_;
    game::Text trouble_;

    // A mark tells one save from another. A save that seemed to fail may be on the card all the same.
    std::optional<std::uint32_t> known_mark_;
    std::optional<std::uint32_t> attempted_mark_;
};

} // namespace orrery::console
