#pragma once

#include "formats/base/colour.h"
#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"
#include "formats/io/grid.h"

#include <array>
#include <functional>
#include <optional>

namespace orrery {

using Image = Grid<Rgba>;

inline constexpr std::array<std::string_view, 9> image_extensions{".png", ".jpg",  ".jpeg",     ".bmp", ".tga",
                                                                  ".gif", ".webp", ".aseprite", ".ase"};

bool is_image_extension(std::string_view extension);

struct ImageHeader {
    Size size; ///< The size once the image is upright.
    Size stored_size;
    int channels = 0;
    int bits_per_channel = 0;
};

/// Reads only the header, so that a limit can be checked before any memory is spent.
std::optional<ImageHeader> read_image_header(ByteView file, const Reporter& report);

/// Limits on the frames of one file. Pixels are counted before trimming.
inline constexpr std::size_t most_animation_frames = 4'096;
inline constexpr std::size_t most_animation_pixels = std::size_t{1} << 27;

bool check_image_size(Size size, const Reporter& report);
bool check_animation_size(std::size_t frames, std::size_t pixels, const Reporter& report);
void report_damaged_image(const Reporter& report);

/// Upright, by its Exif tag. Samples of 16 bits are rounded to 8, and no gamma is applied. An animation gives its
/// first frame.
std::optional<Image> decode_image(ByteView file, const Reporter& report);

/// The same with no regard to Exif, for a model's texture, whose coordinates are of the stored pixels.
std::optional<Image> decode_image_as_stored(ByteView file, const Reporter& report);

/// Takes a frame, and returns whether it wants more. `duration_ms` is 0 where the file gives none.
using FrameUse = std::function<bool(const Image& frame, int duration_ms)>;

/// Browsers slow the shortest frames of a GIF, PNG or WebP, and animations are made to look right there.
int duration_in_browsers_ms(int stated_ms);

/// Passes each frame of a still or an animation as a viewer would show it. Returns false if the file is damaged or
/// past a limit, even if some frames were passed.
bool decode_frames(ByteView file, const Reporter& report, const FrameUse& use);

/// Each pixel's first `channels` channels (1 grey, 3 RGB, 4 RGBA), as stored and widened to 16 bits, are passed to
/// `use`. Returns false if the file is damaged.
bool decode_wide_samples(ByteView file, int channels, const Reporter& report,
                         const std::function<void(std::span<const std::uint16_t>)>& use);

} // namespace orrery
