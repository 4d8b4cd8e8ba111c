#pragma once

#include "formats/io/buffer.h"

#include <array>
#include <optional>

/// Key frames for the objects of a TMD, in the one form of TOD that Orrery writes: each frame has a matrix packet
/// for each object, in order. TOD counts objects from 1.
namespace orrery::psx {

inline constexpr int tod_unit_scale = 4'096;

/// As the GTE takes it: a vertex goes to `turn * vertex / 4096 + shift`.
struct TodMatrix {
    std::array<std::int16_t, 9> turn{}; ///< Row by row.
    std::array<std::int32_t, 3> shift{};

    bool operator==(const TodMatrix&) const = default;
};

struct Tod {
    int ticks_per_frame = 1; ///< A tick is 1/60 s.
    std::size_t objects = 1;
    std::vector<TodMatrix> matrices; ///< Frame by frame.

    std::size_t frames() const { return matrices.size() / objects; }

    /// The offset in the file of a matrix's 32 bytes.
    std::size_t offset_of(std::size_t frame, std::size_t object) const;

    bool operator==(const Tod&) const = default;
};

Bytes write_tod(const Tod& tod);

/// Nothing unless `write_tod` could have made the file.
std::optional<Tod> read_tod(ByteView file);

} // namespace orrery::psx
