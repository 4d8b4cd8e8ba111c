#pragma once

#include "formats/io/files.h"

#include <chrono>

namespace orrery {

struct HeadlessRun {
    fs::path game; ///< A cue sheet, or a PS-X EXE.

    /// The run ends at the first whole line that starts with one of these.
    std::vector<std::string> closing_lines{"ORRERY DONE", "ORRERY FAULT"};
    std::chrono::milliseconds time = std::chrono::minutes(2); ///< On the host's clock.

    fs::path movie;                   ///< If set, a QuickTime file of every picture, as PNG.
    fs::path sound;                   ///< If set, a WAV file.
    std::vector<std::string> options; ///< Extra arguments for mednafen.
};

struct HeadlessLog {
    std::string output;       ///< mednafen's output, with what the program printed through the BIOS.
    std::string closing_line; ///< Empty if none came.
    bool is_timed_out = false;
};

/// Runs mednafen as fast as it goes, with Orrery's boot ROM, a new home and no display. Reports only an emulator
/// that cannot be started.
std::optional<HeadlessLog> run_headless(const HeadlessRun& run, const Reporter& report);

} // namespace orrery
