#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"
#include "formats/psx/tmd_view.h"
#include "formats/psx/vram.h"

namespace orrery::psx {

struct TmdObject {
    std::vector<TmdVector> vertices;
    std::vector<TmdVector> normals;
    std::vector<TmdPrimitive> primitives;

    bool operator==(const TmdObject&) const = default;
};

using Tmd = std::vector<TmdObject>;

/// Accepts what real tools write, with a warning for each kind of deviation. Every index in the result is valid.
std::optional<Tmd> read_tmd(ByteView file, const Reporter& report);

Bytes write_tmd(const Tmd& tmd);

} // namespace orrery::psx
