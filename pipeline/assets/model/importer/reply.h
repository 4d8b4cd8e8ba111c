#pragma once

#include <cstdint>

namespace orrery {

/// `orrery-import` answers on its standard output with records: a kind and a length, 32 bits each, then that many
/// bytes. Each is sent at once, so those before a crash still arrive.
enum class ImportRecord : std::uint32_t {
    File, ///< The hash of the bytes that were read, if any were; a space; the path.
    Warning,
    Error,
    Model,
};

} // namespace orrery
