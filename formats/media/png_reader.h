#pragma once

#include "formats/media/image.h"

/// A PNG's pixels, as they are stored, through libpng. The caller has checked the picture's size.
namespace orrery {

/// No zlib stream inflates to more than this many times its size.
inline constexpr std::size_t best_deflate_ratio = 1'032;

/// The size in the header, even one that a decoder would refuse. Nothing if the file does not start as a PNG does.
std::optional<Size> stated_png_size(ByteView file);

/// Decodes a PNG with at most 8 bits a sample. Nothing if the file is damaged.
std::optional<Image> decode_png(ByteView file);

/// 16 bits a sample, with 1, 3 or 4 channels. Nothing if the file is damaged, or is in colour and one is asked for.
std::optional<std::vector<std::uint16_t>> decode_png_samples(ByteView file, int channels);

} // namespace orrery
