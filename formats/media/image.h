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

inline constexpr std::array<std::string_view, 6> image_extensions{".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif"};

bool is_image_extension(std::string_view extension);

struct ImageHeader {
    Size size;
    int channels = 0;
    int bits_per_channel = 0;
};

/// Reads only the header, so that a limit can be checked before any memory is spent.
std::optional<ImageHeader> read_image_header(ByteView file, const Reporter& report);

std::optional<Image> decode_image(ByteView file, const Reporter& report);

/// Each pixel's first `channels` channels (1 grey, 3 RGB), widened to 16 bits, are passed to `use`.
/// Returns false if the file is damaged.
bool decode_wide_samples(ByteView file, int channels, const Reporter& report,
                         const std::function<void(std::span<const std::uint16_t>)>& use);

} // namespace orrery
