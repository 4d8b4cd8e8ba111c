#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"
#include "formats/pack/replay.h"

#include <optional>

namespace orrery::pack {

inline constexpr FileType playtest_file{tag("OPLT"), 1};

enum class Pilot : std::uint32_t { Person, DirectRoute, ThoroughRoute };

/// For "errors", the best grade means few errors.
inline constexpr std::array<std::string_view, 4> grade_names{"perception", "learning", "enjoyment", "errors"};
inline constexpr std::uint8_t best_grade = 10;

inline constexpr std::size_t most_note_bytes = 1'024;

struct Note {
    Point at;
    std::string text;

    bool operator==(const Note&) const = default;
};

/// What a tester says of one run.
struct Review {
    std::string tester;
    std::array<std::uint8_t, grade_names.size()> grades{}; ///< From 1, or 0 if not given.
    std::vector<Note> notes;

    bool is_empty() const { return grades == Review().grades && notes.empty(); }
    bool operator==(const Review&) const = default;
};

/// All that a replay file holds: what the simulation needs, and what the tools add to that.
struct Recording {
    std::string level_id;
    ReplayHeader header;
    std::vector<Input> inputs;
    std::vector<std::uint16_t> checks;

    Pilot pilot = Pilot::Person;
    std::uint32_t serial = 0;          ///< Random for a person's run. Copies of the run share it.
    std::uint32_t started_unix_s = 0;  ///< 0 for the autopilot, whose files never differ.
    std::uint32_t taken_over_tick = 0; ///< The ticks up to this one came from another replay.
    Review review;

    ReplayView view() const { return {header, level_id, inputs, checks}; }

    /// Whether the run used the level's start and weather. Only such a run proves a win.
    bool uses_level_start() const { return header.start.is_elsewhere == 0 && header.start.has_weather == 0; }
};

Bytes write_recording(const Recording& recording);
std::optional<Recording> read_recording(ByteView file, const Reporter& report);

/// The one file that a tester sends back.
Bytes write_playtest(std::span<const Recording> recordings);
std::optional<std::vector<Recording>> read_playtest(ByteView file, const Reporter& report);

} // namespace orrery::pack
