#pragma once

#include "formats/psx/vag.h"

/// A bank of sounds: a header (VH), then the waves' blocks (VB). A bank stores tunings, not rates, so a wave's rate
/// is taken to be the rate at which middle C plays it.
namespace orrery::psx {

inline constexpr std::size_t vab_most_programs = 128;
inline constexpr std::size_t vab_most_wave_bytes = 0x7E000;
inline constexpr int vab_middle_c = 60;

struct VabWave {
    int rate_hz = spu_rate_hz;
    std::size_t bytes = 0;
};

struct VabHeader {
    std::size_t programs = 0;
    std::size_t tones = 0;
    std::vector<VabWave> waves;

    /// Where the first wave starts.
    std::size_t bytes() const;
};

/// Sound `i` becomes program `i`, with one tone that plays wave `i + 1`.
std::optional<Bytes> write_vab(std::span<const Vag> sounds, const Reporter& report);

/// Takes a VAB or a VH.
std::optional<VabHeader> read_vab_header(ByteView file, const Reporter& report);

/// The waves, which have no names. Some may be empty.
std::optional<std::vector<Vag>> read_vab(ByteView file, const Reporter& report);

} // namespace orrery::psx
