#pragma once

#include "pipeline/console/exports.h"

namespace orrery {

/// Where files lie in main RAM or in sound RAM, from the start of the room that they have.
struct MemoryLayout {
    std::map<std::size_t, std::size_t> offsets; ///< By file.
    std::vector<std::size_t> ends;              ///< Of each group's load.
};

/// `files` has a list for each group. Each file gets one place, clear of all that it is loaded with, and takes a
/// multiple of `step_bytes`. Files share places only if they do not all fit in `room_bytes`.
MemoryLayout lay_out_memory(const Exports& exports, std::span<const std::vector<std::size_t>> files,
                            std::size_t step_bytes, std::size_t room_bytes);

/// What a file takes of the memory that it is loaded into, which for a VAG is sound RAM.
std::size_t loaded_bytes(const ConsoleFile& file, std::size_t step_bytes);

/// The sound chip takes an upload in blocks of this size, and the last must not spill into another sound.
inline constexpr std::size_t sound_upload_step_bytes = 64;

} // namespace orrery
