#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"

/// Each harness gives any bytes to one family of readers, and uses what they accept as the product would.
namespace orrery::fuzz {

void arithmetic(ByteView input);
void expressions(ByteView input);
void levels(ByteView input);
void models(ByteView input);
void packs(ByteView input);
void replays(ByteView input);
void saves(ByteView input);
void tim(ByteView input);
void tmd(ByteView input);
void vag(ByteView input);
void heightmaps(ByteView input);
void aseprite(ByteView input);
void pictures(ByteView input);
void sheets(ByteView input);
void metar(ByteView input);
void translations(ByteView input);
void drawings(ByteView input);

/// Aborts if the promise is broken.
void require(bool is_kept, std::string_view promise);

/// Calls `reader` with a `Reporter`, and requires an error if it returns nothing.
template <typename Read>
auto checked(Read reader) {
    Diagnostics problems;
    auto result = reader(Reporter(problems, "input"));
    require(result || has_errors(problems), "a reader that refuses says why");
    return result;
}

/// Reads every byte, so that a sanitizer sees a view that is out of bounds.
void touch(ByteView bytes);
void touch(std::string_view text);

/// These repair a pack's checksum and a PNG's, which no mutation would get past.
void reseal(std::span<std::uint8_t> file);
Bytes with_png_checksums_repaired(ByteView input);

} // namespace orrery::fuzz
