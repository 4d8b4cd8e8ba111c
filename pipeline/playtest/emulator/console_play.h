#pragma once

#include "formats/baked/recording.h"
#include "pipeline/bake/bake.h"
#include "pipeline/playtest/emulator/emulator.h"
#include "runtime/sim/state.h"

namespace orrery {

/// A bake under `.orrery/`, and the emulator that boots its disc.
struct ConsolePlaytest {
    BakeRequest request;
    EmulatorCommand emulator;
};

/// The levels are those of `plan_playtest`, and `emulator` is a choice for `emulator_command`. An engine
/// of the user's own gets every level, and starts where it likes.
std::optional<ConsolePlaytest> plan_console_playtest(const ProjectFiles& files, const std::string& level_id,
                                                     const std::string& emulator, Diagnostics& problems);

/// How a replay went on the console. A frame's cycles are those of the simulation and the drawing.
struct ConsoleRun {
    sim::Outcome outcome = sim::Outcome::Playing;
    std::uint32_t ticks = 0;
    std::uint32_t hash = 0;
    std::uint32_t worst_frame_cycles = 0;
    std::uint32_t worst_frame_tick = 0;
    std::uint32_t mean_frame_cycles = 0;
    std::uint32_t most_packet_bytes = 0;
    std::uint32_t refused_packets = 0; ///< Dropped for lack of room, which would be a bug.
    std::uint32_t ram_bytes = 0;       ///< In use, with the replay itself.
};

/// Bakes a disc that plays the replay, and runs that in mednafen with no display. The bake's errors go to
/// `problems`, and the run's to `report`.
std::optional<ConsoleRun> replay_on_console(const ProjectFiles& files, const pack::Recording& replay,
                                            Diagnostics& problems, const Reporter& report);

} // namespace orrery
