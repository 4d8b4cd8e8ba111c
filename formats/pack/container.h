#pragma once

#include "formats/base/bytes.h"

#include <array>
#include <bit>
#include <optional>
#include <string_view>
#include <type_traits>

/// Every baked file is a pack: a header, a table of sections, and each section as an array of plain structs,
/// aligned to 4 bytes. A pack is read in place. docs/look-up/baked-data.md describes the files.
namespace orrery::pack {

static_assert(std::endian::native == std::endian::little, "packs are read in place, and are little-endian");

/// Four letters, as they appear in the file.
using Tag = std::uint32_t;

consteval Tag tag(std::string_view letters) {
    return static_cast<Tag>(letters[0] | letters[1] << 8 | letters[2] << 16 | letters[3] << 24);
}

/// Has no padding and no pointers, so its bytes are its value on every target.
template <typename T>
concept Plain = std::has_unique_object_representations_v<T> && alignof(T) <= 4;

/// Ties a section's tag to the type of its items.
template <Plain Item>
struct Section {
    Tag tag = 0;
};

struct FileType {
    Tag magic = 0;
    std::uint32_t version = 0;
};

struct Header {
    FileType type;
    std::uint32_t checksum = 0; ///< Covers all that follows the header.
    std::uint32_t section_count = 0;
};

struct SectionEntry {
    Tag tag = 0;
    std::uint32_t offset = 0; ///< From the start of the file.
    std::uint32_t bytes = 0;
};

/// A run of UTF-8 in a pack's text section.
struct TextRef {
    std::uint32_t offset = 0;
    std::uint32_t bytes = 0;
};

inline constexpr Section<char> text_section{tag("TEXT")};

/// Whether `count` items from `first` on lie in a section of `size` items.
constexpr bool is_run_in(std::size_t first, std::size_t count, std::size_t size) {
    return first <= size && count <= size - first;
}

constexpr bool is_in_text(TextRef ref, std::span<const char> text) {
    return is_run_in(ref.offset, ref.bytes, text.size());
}

/// Empty if `ref` is out of bounds.
constexpr std::string_view text_or_empty(TextRef ref, std::span<const char> text) {
    return is_in_text(ref, text) ? std::string_view(text.data() + ref.offset, ref.bytes) : std::string_view();
}

template <Plain Item>
std::span<const Item> items_in(ByteView section) {
    return {reinterpret_cast<const Item*>(section.data()), section.size() / sizeof(Item)};
}

enum class Fault { None, WrongType, OtherVersion, Damaged };

class Reader {
public:
    /// Reads as a pack with no sections.
    Reader() = default;

    /// `file` is aligned to 4 bytes, and outlives the reader and every view taken from it.
    Reader(ByteView file, FileType expected);

    /// Opens a file that users keep, in any version up to `newest`. `OtherVersion` then means a newer version.
    static Reader of_stored(ByteView file, FileType newest);

    Fault fault() const { return fault_; }

    /// Call only if there is no fault.
    std::uint32_t version() const { return reinterpret_cast<const Header*>(file_.data())->type.version; }

    /// Empty if the pack has no such section.
    template <typename Item>
    std::span<const Item> operator[](Section<Item> section) const {
        return items_in<Item>(find(section.tag));
    }

    /// Empty if the pack has no such section.
    ByteView find(Tag wanted) const { return find_from(first_with_hash_[hash_of(wanted)], wanted); }

    /// Null unless the section holds exactly one item.
    template <typename Item>
    const Item* single(Section<Item> section) const {
        const std::span<const Item> items = (*this)[section];
        return items.size() == 1 ? items.data() : nullptr;
    }

    /// Empty if `ref` is out of bounds.
    std::string_view text(TextRef ref) const;

private:
    static constexpr int hash_bits = 7;
    static constexpr std::size_t hash_of(Tag section) { return (section * 0x9E3779B1U) >> (32 - hash_bits); }
    ByteView find_from(std::size_t first, Tag wanted) const;

    ByteView file_;
    std::span<const SectionEntry> sections_;
    /// Where the search for a tag starts. The game looks sections up hundreds of times in a frame.
    std::array<std::uint8_t, 1U << hash_bits> first_with_hash_{};
    Fault fault_ = Fault::None;
};

/// The pack at the start of `bytes`, without whatever follows its last section. All of `bytes` if
/// they hold no pack.
ByteView without_padding(ByteView bytes);

} // namespace orrery::pack
