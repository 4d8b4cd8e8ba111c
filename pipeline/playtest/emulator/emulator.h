#pragma once

#include "formats/io/files.h"

#include <map>

namespace orrery {

/// How to start an emulator.
struct EmulatorCommand {
    fs::path program;
    std::vector<std::string> arguments;
    std::map<std::string, std::string> environment; ///< Added to the caller's environment.
};

struct MednafenSetup {
    fs::path game; ///< A cue sheet, or a PS-X EXE.
    fs::path home; ///< The folder for settings and memory cards, made if need be.
    std::vector<std::string> options;
    std::string program; ///< By default ORRERY_MEDNAFEN, or else `mednafen`.
};

/// mednafen with Orrery's boot ROM in place of a BIOS.
std::optional<EmulatorCommand> mednafen_command(const MednafenSetup& setup, const Reporter& report);

/// `choice` is a command line. `{}` in it stands for the cue sheet, which otherwise comes last. An empty one is
/// ORRERY_EMULATOR, or else mednafen. Only mednafen uses `home`.
std::optional<EmulatorCommand> emulator_command(std::string choice, const fs::path& cue_sheet, const fs::path& home,
                                                const Reporter& report);

} // namespace orrery
