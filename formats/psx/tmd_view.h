#pragma once

#include "formats/base/bytes.h"

#include <array>
#include <optional>

namespace orrery::psx {

inline constexpr std::uint32_t tmd_magic = 0x41;
inline constexpr std::size_t tmd_header_bytes = 12;
inline constexpr std::size_t tmd_object_bytes = 28;
inline constexpr std::size_t tmd_vector_bytes = 8;
inline constexpr int tmd_unit_normal = 4'096;
inline constexpr int tmd_neutral_brightness = 128; ///< The colour that leaves a texture as it is.

/// Bits of a primitive's mode byte. The top three say what it is.
namespace tmd_mode {
inline constexpr std::uint8_t shape_mask = 0xE0;
inline constexpr std::uint8_t polygon = 0x20;
inline constexpr std::uint8_t line = 0x40;
inline constexpr std::uint8_t sprite = 0x60;
inline constexpr std::uint8_t gouraud = 0x10;
inline constexpr std::uint8_t quad = 0x08;
inline constexpr std::uint8_t textured = 0x04;
inline constexpr std::uint8_t blended = 0x02;
inline constexpr std::uint8_t raw_brightness = 0x01;
inline constexpr std::uint8_t sprite_size_mask = 0x18;
} // namespace tmd_mode

namespace tmd_flag {
inline constexpr std::uint8_t unlit = 0x01;
inline constexpr std::uint8_t two_sided = 0x02;
inline constexpr std::uint8_t gradation = 0x04;
} // namespace tmd_flag

/// +x is right, +y down and +z away from the viewer.
struct TmdVector {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t z = 0;

    bool operator==(const TmdVector&) const = default;
};

struct TmdCorner {
    std::uint16_t vertex = 0;
    std::uint16_t normal = 0;
    std::array<std::uint8_t, 3> colour{};
    std::uint8_t u = 0;
    std::uint8_t v = 0;

    bool operator==(const TmdCorner&) const = default;
};

/// Front faces are clockwise, and a quad's corners are in Z order. What the layout leaves out stays zero.
struct TmdPrimitive {
    std::uint8_t mode = 0;
    std::uint8_t flag = 0;
    std::array<TmdCorner, 4> corners{};
    std::uint16_t cba = 0;
    std::uint16_t tsb = 0;
    std::uint16_t sprite_width = 0;
    std::uint16_t sprite_height = 0;

    bool operator==(const TmdPrimitive&) const = default;
};

/// How many of the leading corners carry each kind of data.
struct TmdLayout {
    std::size_t vertices = 0;
    std::size_t normals = 0;
    std::size_t colours = 0;
    std::size_t texels = 0;
    std::size_t body_words = 0; ///< `ilen`.
    std::size_t gpu_words = 0;  ///< `olen`.
    bool is_sprite = false;
};

/// Nothing if the mode is no polygon, line or sprite.
std::optional<TmdLayout> layout_of(std::uint8_t mode, std::uint8_t flag);

struct TmdObjectView {
    ByteView vertices;
    ByteView normals;
    ByteView packets; ///< From the first primitive to the end of the file.
    std::uint32_t primitive_count = 0;
    std::int32_t scale = 0;
};

/// A TMD read in place. Freestanding.
class TmdView {
public:
    /// Nothing unless the header and the object table are whole.
    static std::optional<TmdView> open(ByteView file);

    std::size_t object_count() const { return read_u32(file_, 8); }

    /// Whether the file was saved from RAM, with addresses in place of offsets (the FIXP flag).
    bool holds_addresses() const { return (read_u32(file_, 4) & 1) != 0; }

    /// Nothing if the object's lists lie outside the file.
    std::optional<TmdObjectView> object(std::size_t index) const;

private:
    explicit TmdView(ByteView file) : file_(file) {}

    ByteView file_;
    std::uint32_t table_address_ = 0;
};

TmdVector tmd_vector_at(ByteView vectors, std::size_t index);

/// Takes one primitive off the front of `packets`. Nothing if it is cut short or of no known kind.
std::optional<TmdPrimitive> take_primitive(ByteView& packets);

} // namespace orrery::psx
