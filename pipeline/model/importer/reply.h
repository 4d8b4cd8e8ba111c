#pragma once

#include <cstdint>

namespace orrery {

/// `orrery-import` answers on its standard output with records: a kind and a length, 32 bits each, then that many
/// bytes. Each is sent at once, so those before a crash still arrive.
enum class ImportRecord : std::uint32_t { FileTried, Warning, Error, Model };

} // namespace orrery
