#pragma once

#include "formats/pack/campaign_variables.h"
#include "formats/pack/game_data.h"

/// A player's progress and options.
namespace orrery::pack {

inline constexpr FileType save_file{tag("OSAV"), 2};

/// The most levels that a game can have, as a save has room for each. The console's save fits one
/// memory card block.
inline constexpr std::size_t most_levels_on_console = 400;
inline constexpr std::size_t most_levels_on_desktop = 4'096;
inline constexpr std::size_t most_level_records =
    __STDC_HOSTED__ != 0 ? most_levels_on_desktop : most_levels_on_console;

/// A level that the player has reached.
struct LevelRecord {
    LevelKey level;
    std::int32_t best_ticks = 0;
    /// For a level first reached by a landing: the record of the campaign's level that led there, counted from 1.
    std::uint16_t led_from = 0;
    std::uint8_t is_won = 0;
    std::uint8_t bonus_bits = 0; ///< A bit for each `Bonus` that has been earned, and so paid.

    bool has_bonus(std::size_t bonus) const { return (bonus_bits >> bonus & 1) != 0; }
};

struct Progress {
    LevelKey next_level;
    LevelKey next_stop; ///< The campaign's level that is `next_level`, or that leads into it.
    std::int32_t credits = 0;
    Loadout loadout;
    CampaignVariables variables;
    std::uint32_t record_count = 0;
    std::array<LevelRecord, most_level_records> records{};

    std::span<LevelRecord> used_records() { return std::span(records).first(record_count); }
    std::span<const LevelRecord> used_records() const { return std::span(records).first(record_count); }

    /// The level's record, counted from 1 as in `LevelRecord::led_from`. 0 if the level has no record.
    std::uint16_t number_of(LevelKey level) const;
};

enum class Action : std::uint8_t {
    Left,
    Right,
    Thrust,
    Fire,
    Climb,
    Dive,
    Faster,
    Slower,
    Camera,
    Pause,
    Restart,
    Tow
};

inline constexpr std::size_t action_count = 12;

/// The key of an action that is newer than a save.
inline constexpr std::uint16_t unbound_key = UINT16_MAX;

/// One device's key for each action. The host chooses the codes.
using Keys = std::array<std::uint16_t, action_count>;

/// The keyboard's keys, and then the gamepad's.
using Bindings = std::array<Keys, 2>;

struct Options {
    std::uint8_t effects_volume = 8;
    std::uint8_t voice_volume = 8;
    std::uint8_t is_fullscreen = 0;
    std::uint8_t vibrates = 1;
    MusicOptions music;
    Bindings bindings{};
    /// `name_hash`es of ids. All 0 until tracks are reordered.
    std::array<std::uint32_t, most_tracks> track_order{};
    std::uint32_t language = 0; ///< The `name_hash` of a translation's code. 0 for the project's own language.
};

struct SavedGame {
    Progress progress;
    Options options;
    /// What the records' `bonus_bits` stand for: as in `Variant`, and all 0 for the built-in bonuses.
    std::array<std::uint32_t, bonus_count> bonus_keys{};
};

/// Enough for a save with that many records and variables.
constexpr std::size_t save_bytes_for(std::size_t record_count,
                                     std::size_t variable_count = most_campaign_variables) {
    return 800 + 16 * record_count + 8 * variable_count;
}

/// The whole file, which is an ordinary pack. The size depends on the number of records.
struct SaveImage {
    alignas(4) std::array<std::uint8_t, save_bytes_for(most_level_records)> room{};
    std::uint32_t size = 0;

    ByteView bytes() const { return std::span(room).first(size); }
};

SaveImage write_save(const SavedGame& game);

/// Opens a save of any released version. Padding may follow the save, as on a memory card. A fault leaves `game`
/// unchanged, and `OtherVersion` always means a newer version.
Fault open(ByteView file, SavedGame& game);

} // namespace orrery::pack
