#pragma once

#include "formats/source/field.h"

/// The tables that describe Orrery's files. docs/reference.md is generated from them.
namespace orrery {

inline constexpr int source_format_version = 1;

enum class LevelKind { Orbit, Surface };

const Table& level_table(LevelKind kind);

/// Each table's name is the `type` of its objects. They are in the order that the editor stacks them, lowest first.
const std::vector<Table>& object_tables(LevelKind kind);
const Table* find_object_table(LevelKind kind, std::string_view type);

const Table& project_table();
const Table& systems_table();
const Table& enemy_kind_table();

/// The project's rows for the campaign and for what is shown and heard between levels.
std::vector<Field> campaign_fields();

/// The project's row for its lettering.
Field font_field();

// Rows that several tables share.
Field format_field();
Field targets_field(std::string help);
Field sprite_field(std::string fallback_note);
Field model_field();
Field drop_field(bool has_auto);
std::vector<Field> weapon_fields(double speed_px_s, double reload_s);

/// A message and a sound.
std::vector<Field> cue_fields();

/// `table` with more rows, before its `custom`.
Table with_fields(Table table, std::vector<Field> more);

} // namespace orrery
