#pragma once

#include "formats/pack/game_data.h"

/// A player's progress and options. The file has a fixed size, and fits one block of a memory card.
namespace orrery::pack {

inline constexpr FileType save_file{tag("OSAV"), 1};

/// The `name_hash` of a level's id, so that a save outlives a change to the campaign. 0 is no level.
using LevelKey = std::uint32_t;

inline constexpr std::size_t most_level_records = 400;

/// A level that the player has reached.
struct LevelRecord {
    LevelKey level = 0;
    LevelKey led_from = 0; ///< If it was first reached by a landing, the campaign's level that led there.
    std::int32_t best_ticks = 0;
    std::uint16_t is_won = 0;
    std::uint16_t bonus_bits = 0; ///< A bit for each `Bonus` that has been earned, and so paid.

    bool has_bonus(std::size_t bonus) const { return (bonus_bits >> bonus & 1) != 0; }
};

struct Progress {
    LevelKey next_level = 0;
    LevelKey next_stop = 0; ///< The campaign's level that is `next_level`, or that leads into it.
    std::int32_t credits = 0;
    Loadout loadout;
    std::uint32_t record_count = 0;
    std::array<LevelRecord, most_level_records> records{};
};

enum class Action : std::uint8_t { Left, Right, Thrust, Fire, Climb, Dive, Faster, Slower, Camera, Pause, Restart };

inline constexpr std::size_t action_count = 11;

/// One device's key for each action. The host chooses the codes.
using Keys = std::array<std::uint16_t, action_count>;

/// The keyboard's and then the gamepad's.
using Bindings = std::array<Keys, 2>;

struct Options {
    std::uint8_t effects_volume = 8;
    std::uint8_t voice_volume = 8;
    std::uint8_t is_fullscreen = 0;
    std::uint8_t vibrates = 1;
    MusicOptions music;
    Bindings bindings{};
    std::array<std::uint32_t, most_tracks> track_order{}; ///< `name_hash`es of ids. All 0 until it is rearranged.
};

struct SavedGame {
    Progress progress;
    Options options;
};

namespace save_section {
inline constexpr Section<Progress> progress{tag("PROG")};
inline constexpr Section<Options> options{tag("OPTS")};
} // namespace save_section

/// The whole file, which is an ordinary pack.
struct SaveImage {
    Header header;
    std::array<SectionEntry, 2> sections;
    SavedGame game;

    ByteView bytes() const { return bytes_of<SaveImage>({this, 1}); }
};

SaveImage write_save(const SavedGame& game);

/// `game` is left alone on a fault. `OtherVersion` always means a newer one.
Fault open(ByteView file, SavedGame& game);

} // namespace orrery::pack
