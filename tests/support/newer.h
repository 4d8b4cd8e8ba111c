#pragma once

#include "formats/io/buffer.h"
#include "formats/pack/container.h"

namespace orrery::test {

/// A pack, a replay or a playtest file, marked as being in the next format.
inline Bytes from_next_version(Bytes file) {
    ++file.at(offsetof(pack::FileType, version));
    return file;
}

} // namespace orrery::test
