#pragma once

#include "formats/pack/variant.h"
#include "formats/source/systems.h"
#include "formats/source/tables.h"

namespace orrery::key {
inline constexpr Key<bool> has_shop{"shop"};
inline constexpr Key<bool> has_gun{"gun"};
inline constexpr Key<bool> has_fuel{"fuel"};
inline constexpr Key<List> bonuses{"bonuses"};

inline constexpr Key<List> words{"words"};
inline constexpr Key<std::string> replacement{"as"};
inline constexpr Key<std::string> context{"context"};

inline constexpr Key<List> hud{"hud"};
inline constexpr Key<std::string> show{"show"};
inline constexpr Key<std::string> hud_place{"place"};
inline constexpr Key<bool> hidden{"hidden"};
inline constexpr Key<std::string> shown_value{"value"};
inline constexpr Key<std::string> of{"of"};

inline constexpr Key<List> objectives{"objectives"};
inline constexpr Key<std::string> done{"done"};
} // namespace orrery::key

/// The settings that make a project's game its own.
namespace orrery {

/// The project's rows for what it does without, its HUD and its words.
std::vector<Field> own_game_fields();

Field bonuses_field();
Field hud_field(std::string help);
Field objectives_field();

/// Reads the project's `shop`, `gun`, `fuel` and `rewards`.
pack::Variant variant_of(const Record& project);

/// As `system_of`, but a system that the game does without has no grades.
SystemSettings system_in_play(const Record& project, pack::System system);

/// The project's `hud`, with what a level's adds. An entry for the same element, or with the same label, overrides
/// the earlier one key by key. A position in an entry of the project's names the project's file.
std::vector<Record> hud_of(const Record& project, const Record& level_settings);

bool is_readout(const Record& hud_entry);

/// A copy whose positions name the project's file, for a problem that is found while a level is checked.
Record placed_in_project(const Record& record);

} // namespace orrery
