#pragma once

#include "formats/io/diagnostics.h"
#include "formats/io/grid.h"
#include "formats/psx/vram.h"

#include <optional>
#include <set>
#include <span>

namespace orrery {

/// Two 320 x 240 frame buffers, one above the other.
inline constexpr psx::VramRect frame_buffers{0, 0, 320, 480};

/// Kept for the four surfaces of whichever level is loaded.
inline constexpr psx::VramRect surfaces_pixels{960, 384, 64, 128};
inline constexpr psx::VramRect surfaces_clut{0, 511, 256, 1};

/// The surfaces' picture has two rows of two surfaces.
inline constexpr int surface_px = 64;
inline constexpr int surface_bits = 8;

inline std::size_t vram_bytes(Size halfwords) {
    return 2 * halfwords.area();
}

struct TextureShape {
    Size size_px; ///< At most 256 a side.
    int bits_per_pixel = 8;

    /// Includes the CLUT.
    std::size_t halfwords() const;
};

struct TexturePlace {
    psx::VramRect pixels;
    psx::VramRect clut; ///< Empty for 16-bit.
};

/// Places each texture clear of the others, the frame buffers and the surfaces, and within one page so that a
/// single primitive can draw it. Nothing if they do not all fit.
std::optional<std::vector<TexturePlace>> place_in_vram(std::span<const TextureShape> shapes);

/// Checks a place that the user gave with `--clut`.
bool check_clut_place(const psx::VramRect& clut, const psx::VramRect& pixels, const Reporter& report);

struct VramPoint {
    int x = 0;
    int y = 0;

    bool operator==(const VramPoint&) const = default;
};

/// A part of VRAM that is taken.
struct VramArea {
    std::string name; ///< Fit for a message, such as "the frame buffers".
    psx::VramRect rect;
};

/// An image or a CLUT, and the groups that it is loaded with.
struct VramItem {
    /// When two items want one place, the later of these kinds wins. A source TIM states its own place.
    enum class Hold { Loose, Stated, Locked, Pinned };

    Size halfwords;
    std::optional<int> bits_per_pixel; ///< Nothing for a CLUT.
    std::set<std::size_t> groups;
    std::optional<VramPoint> wanted;
    Hold hold = Hold::Loose;

    /// Whether it is a picture that is too large for any one page, and so may lie across several.
    bool spans_pages() const {
        return bits_per_pixel && !psx::fits_a_page(halfwords.width, halfwords.height, *bits_per_pixel);
    }

    psx::VramRect rect_at(VramPoint at) const { return {at.x, at.y, halfwords.width, halfwords.height}; }
};

/// An item in no group is always loaded.
bool are_loaded_together(const std::set<std::size_t>& groups, const std::set<std::size_t>& other_groups);

/// Why an image, or with no depth a CLUT, cannot lie there, as in "overlaps the frame buffers". Empty if it can.
std::string fault_of_place(const psx::VramRect& rect, std::optional<int> bits_per_pixel,
                           std::span<const VramArea> taken);

/// Gives each item one place, clear of `taken` and of every item that it is loaded with: the one that it wants, if
/// that can be. Nothing for those with no room.
std::vector<std::optional<psx::VramRect>> place_in_vram(std::span<const VramItem> items,
                                                        std::span<const VramArea> taken);

} // namespace orrery
