#pragma once

#include "formats/source/field.h"
#include "formats/source/project_keys.h"

/// The tables that describe Orrery's files. docs/look-up/reference.md is generated from them.
namespace orrery {

inline constexpr int source_format_version = 1;

const Table& own_type_table();
const Table& project_table();
const Table& systems_table();
const Table& enemy_kind_table();

/// The project's rows for the campaign and for what is shown and heard between levels.
std::vector<Field> campaign_fields();

/// The project's row for its lettering.
Field font_field();

/// The project's row for the PlayStation.
Field console_field();

const Table& lock_table();

// Rows that several tables share.
Field format_field();
Field sprite_field(std::string fallback_note);
Field model_field();
Field credits_field(Key<int> name, int fallback, std::string help);
Field message_style_field(std::string help);
Field drop_field(bool has_auto);
std::vector<Field> weapon_fields(double speed_px_s, double reload_s);

/// A message and a sound.
std::vector<Field> cue_fields();

/// `table` with more rows, before its `custom`.
Table with_fields(Table table, std::vector<Field> more);

} // namespace orrery
