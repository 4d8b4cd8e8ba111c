#pragma once

#include "formats/io/files.h"

#include <functional>

/// A command replaces the file that it was told to write and the side files that it made, but never an input.
namespace orrery::cli {

bool is_among(const fs::path& path, std::span<const fs::path> files);

/// Throws `UsageError` if `output` is one of `inputs`, under any name.
void refuse_input_as_output(const fs::path& output, std::span<const fs::path> inputs);

/// Whether what is in a file is the work of an earlier run.
using GeneratedFileTest = std::function<bool(ByteView present)>;

/// True if nothing is there, if the file has these bytes already, or if it passes `is_generated`.
bool may_write_side_file(const Output& file, const GeneratedFileTest& is_generated);

void report_file_in_the_way(const fs::path& path, Diagnostics& problems);

/// Whether the file is laid out as `encode_png` does it, which no painting program does.
bool is_generated_png(ByteView file);

/// The first of a converted model's MTL, PNGs and TIMs that may not be written, or null. `model` is the main file.
const Output* first_blocked(std::span<const Output> companions, const fs::path& model,
                            std::span<const fs::path> inputs);

} // namespace orrery::cli
