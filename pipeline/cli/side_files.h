#pragma once

#include "formats/io/files.h"

#include <functional>

/// A command replaces the file that it was told to write, and the side files that it made itself. It never
/// replaces one of its inputs.
namespace orrery::cli {

bool is_among(const fs::path& path, std::span<const fs::path> files);

/// Throws `UsageError` if `output` is one of them, under any name.
void refuse_input_as_output(const fs::path& output, std::span<const fs::path> inputs);

/// Whether what is in a file is the work of an earlier run.
using OwnFileTest = std::function<bool(ByteView present)>;

/// Yes if nothing is there, if it has these bytes already, or if it passes `is_own`.
bool may_write_side_file(const Output& file, const OwnFileTest& is_own);

void report_file_in_the_way(const fs::path& path, Diagnostics& problems);

/// Whether it is laid out as `encode_png` does it, which no painting program does.
bool is_own_png(ByteView file);

/// The first of a converted model's MTL, PNGs and TIMs that may not be written, or null. `model` is its own file.
const Output* first_blocked(std::span<const Output> companions, const fs::path& model,
                            std::span<const fs::path> inputs);

} // namespace orrery::cli
