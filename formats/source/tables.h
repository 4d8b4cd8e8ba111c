#pragma once

#include "formats/source/field.h"

/// The tables that describe Orrery's files. docs/reference.md is generated from them.
namespace orrery {

inline constexpr int source_format_version = 1;

enum class LevelKind { Orbit, Surface };

// A `Schema` is made from these three.
Table builtin_level_table(LevelKind kind);
std::vector<Table> builtin_object_tables(LevelKind kind);

/// For one of a project's `types`, less the fields that it declares.
Table own_object_table(LevelKind kind, const Record& type);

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
Field credits_field(std::string name, int fallback, std::string help);
Field message_style_field(std::string help);
Field drop_field(bool has_auto);
std::vector<Field> weapon_fields(double speed_px_s, double reload_s);

/// A message and a sound.
std::vector<Field> cue_fields();

/// `table` with more rows, before its `custom`.
Table with_fields(Table table, std::vector<Field> more);

} // namespace orrery
