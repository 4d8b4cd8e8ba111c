#include "runtime/hosts/psx/program/card_file.h"

#include "formats/base/checksum.h"
#include "runtime/hosts/psx/program/card_title.h"

#include <algorithm>
#include <bit>

namespace orrery::console {
namespace {

constexpr std::uint32_t first_data_frame = 2; ///< After the title and the icon.
constexpr std::uint32_t label_frame = frames_per_block - 1;

constexpr game::Text unreadable_card = "The memory card cannot be read, so the game is not saved.";
constexpr game::Text unwritable_card = "The memory card could not be written, so the game is not saved.";

std::uint32_t blocks_needed_for(std::size_t bytes) {
    std::uint32_t blocks = 1;
    while (blocks < card_blocks && card_file_capacity(blocks) < bytes) {
        ++blocks;
    }
    return blocks;
}

std::uint32_t frames_needed_for(std::size_t bytes) {
    return (bytes + sizeof(CardFrame) - 1) / sizeof(CardFrame);
}

std::uint32_t data_frame(const BlockList& blocks, std::uint32_t index) {
    const std::uint32_t in_file = first_data_frame + index + (first_data_frame + index >= label_frame ? 1 : 0);
    return blocks[in_file / frames_per_block] * frames_per_block + in_file % frames_per_block;
}

template <typename Byte>
std::span<Byte> frame_part(std::span<Byte> bytes, std::uint32_t index) {
    const std::span<Byte> rest = bytes.subspan(std::min(index * sizeof(CardFrame), bytes.size()));
    return rest.first(std::min(rest.size(), sizeof(CardFrame)));
}

} // namespace

/// The last frame of a file's first block.
struct CardLabel {
    std::uint32_t magic = name_hash("Orrery card file");
    std::uint32_t serial = 0; ///< From 1, and higher in the later of two files.
    std::uint32_t bytes = 0;
    std::uint32_t data_checksum = 0;
    std::array<std::uint32_t, 28> unused{};
};

struct CardFile::Found {
    std::uint32_t file = 0;
    std::uint32_t mark = 0;
    CardLabel label; ///< The serial is 0 if the file has no label.
};

CardFile::CardFile(std::string_view title, std::string_view product_code) : title_(title) {
    constexpr std::size_t first_number_letter = 7;
    constexpr std::size_t code_letters = 12;
    auto& [own, unnumbered, released] = names_;
    released = {"BASLUS-00000"}; // Orrery 0.1 gave this code to every game.
    for (std::size_t digit = 0; digit < 8; ++digit) {
        released[code_letters + digit] = "0123456789ABCDEF"[name_hash(title) >> 4 * digit & 15];
    }
    unnumbered = released;
    for (std::uint32_t place = first_number_letter, rest = name_hash(title); place < code_letters;
         ++place, rest /= 10) {
        unnumbered[place] = static_cast<char>('0' + rest % 10);
    }
    own = unnumbered;
    if (product_code.starts_with('B')) {
        std::copy_n(product_code.begin(), code_letters, own.begin());
    }
}

bool CardFile::fail(const game::Text& trouble) {
    trouble_ = trouble;
    return false;
}

bool CardFile::open(CardDirectory& directory) {
    const CardSlot::State state = slot_.open();
    if (state == CardSlot::State::NoFormattedCard) {
        return fail("There is no formatted memory card in slot 1, so the game is not saved.");
    }
    return (state == CardSlot::State::Ready && directory.read()) || fail(unreadable_card);
}

std::optional<CardFile::Found> CardFile::look_at(std::uint32_t file) const {
    CardFrame frame{};
    if (!slot_.read(file * frames_per_block + label_frame, frame)) {
        return std::nullopt;
    }
    if (const auto label = std::bit_cast<CardLabel>(frame); label.magic == CardLabel().magic) {
        return Found{file, checksum(frame), label};
    }
    if (!slot_.read(file * frames_per_block + first_data_frame, frame)) { // This frame holds the save's checksum.
        return std::nullopt;
    }
    return Found{file, checksum(frame)};
}

bool CardFile::read_data(const BlockList& blocks, std::span<std::uint8_t> bytes) const {
    for (std::uint32_t index = 0; index < frames_needed_for(bytes.size()); ++index) {
        CardFrame frame{};
        if (!slot_.read(data_frame(blocks, index), frame)) {
            return false;
        }
        const std::span<std::uint8_t> part = frame_part(bytes, index);
        std::copy_n(frame.begin(), part.size(), part.begin());
    }
    return true;
}

std::optional<ByteView> CardFile::load(std::span<std::uint8_t> buffer) {
    CardDirectory directory(slot_, names_);
    if (!open(directory)) {
        return std::nullopt;
    }
    std::array<Found, card_blocks> room;
    std::size_t count = 0;
    for (const std::uint32_t file : directory.matching_files()) {
        const std::optional<Found> found = look_at(file);
        if (!found) {
            fail(unreadable_card);
            return std::nullopt;
        }
        room[count++] = *found;
    }
    // Take the latest file that is whole. If none is, an old label may lie under a save that has no label.
    for (std::span<Found> files(room.data(), count); !files.empty();) {
        Found& latest = *std::ranges::max_element(files, {}, [](const Found& each) { return each.label.serial; });
        const BlockList blocks = directory.blocks_of(latest.file);
        const bool has_label = latest.label.serial > 0 && latest.label.bytes <= card_file_capacity(blocks.size());
        if (has_label && latest.label.bytes > buffer.size()) {
            fail("The saved game is from a newer version. It is left alone, and nothing is saved.");
            return std::nullopt;
        }
        const std::span<std::uint8_t> bytes = buffer.first(
            std::min<std::size_t>(has_label ? latest.label.bytes : card_file_capacity(1), buffer.size()));
        if (!read_data(blocks, bytes)) {
            fail(unreadable_card);
            return std::nullopt;
        }
        if (latest.label.serial == 0 || (has_label && checksum(bytes) == latest.label.data_checksum)) {
            known_mark_ = latest.mark;
            return bytes;
        }
        latest.label.serial = 0;
        std::swap(latest, files.back()); // Among equal serials, the first is taken.
    }
    return std::nullopt;
}

/// Reading is quicker and wears nothing, and much of a save stays the same.
bool CardFile::update_frame(std::uint32_t number, const CardFrame& frame) const {
    CardFrame stored{};
    return (slot_.read(number, stored) && stored == frame) || slot_.write(number, frame);
}

/// The first frame follows the label, so a file that is written in place always has its old mark or its new one.
bool CardFile::write_data(const BlockList& blocks, ByteView bytes, const CardFrame& label) const {
    const std::uint32_t start = blocks[0] * frames_per_block;
    const auto write_part = [&](std::uint32_t index) {
        CardFrame frame{};
        std::ranges::copy(frame_part(bytes, index), frame.begin());
        return update_frame(data_frame(blocks, index), frame);
    };
    if (!update_frame(start, card_title(title_, blocks.size())) || !update_frame(start + 1, card_icon())) {
        return false;
    }
    for (std::uint32_t index = 1; index < frames_needed_for(bytes.size()); ++index) {
        if (!write_part(index)) {
            return false;
        }
    }
    return slot_.write(start + label_frame, label) && write_part(0);
}

/// Where a frame is worn out, the next free blocks are tried. Returns the file's first block.
std::optional<std::uint32_t> CardFile::write_new_file(CardDirectory& directory, ByteView bytes,
                                                      const CardFrame& label) const {
    const BlockList free = directory.free_blocks();
    const std::uint32_t needed = blocks_needed_for(bytes.size());
    for (std::uint32_t first = 0; first + needed <= free.size(); ++first) {
        BlockList blocks;
        while (blocks.size() < needed) {
            blocks.add(free[first + blocks.size()]);
        }
        if (write_data(blocks, bytes, label)) {
            return directory.add_file(blocks) ? std::optional(blocks[0]) : std::nullopt;
        }
        if (CardFrame header{}; !slot_.read(0, header)) {
            break;
        }
    }
    return std::nullopt;
}

bool CardFile::save(ByteView bytes) {
    CardDirectory directory(slot_, names_);
    if (!open(directory)) {
        return false;
    }
    std::optional<Found> old;
    for (const std::uint32_t file : directory.matching_files()) {
        const std::optional<Found> found = look_at(file);
        if (!found) {
            return fail(unreadable_card);
        }
        if (found->mark == attempted_mark_ || (found->mark == known_mark_ && !old)) {
            old = found;
        }
    }
    if (!old && directory.matching_files().size() > 0) {
        return fail("The memory card has a game that was not loaded. It is left alone, and nothing is saved.");
    }
    if (old) {
        known_mark_ = old->mark;
    }
    if (!directory.keep_only(old ? std::optional(old->file) : std::nullopt)) {
        return fail(unwritable_card);
    }

    const std::uint32_t needed = blocks_needed_for(bytes.size());
    const bool is_in_place = directory.free_blocks().size() < needed;
    if (is_in_place && (!old || directory.blocks_of(old->file).size() < needed)) {
        return fail("The memory card has too few free blocks, so the game is not saved.");
    }
    const auto label = std::bit_cast<CardFrame>(CardLabel{.serial = old ? old->label.serial + 1 : 1,
                                                          .bytes = static_cast<std::uint32_t>(bytes.size()),
                                                          .data_checksum = checksum(bytes)});
    attempted_mark_ = checksum(label);
    if (is_in_place) {
        if (!write_data(directory.blocks_of(old->file), bytes, label)) {
            return fail(unwritable_card);
        }
    } else if (const std::optional<std::uint32_t> file = write_new_file(directory, bytes, label)) {
        directory.keep_only(file); // If that fails the game is saved all the same, and the next save frees them.
    } else {
        return fail(unwritable_card);
    }
    known_mark_ = attempted_mark_;
    return true;
}

} // namespace orrery::console
