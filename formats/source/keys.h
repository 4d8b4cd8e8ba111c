#pragma once

#include "formats/source/record.h"

/// The keys of levels, and those that several tables share. A key of one type of object is in that type's file, and
/// a key of the project's settings is in project_keys.h.
namespace orrery::key {

// Every file.
inline constexpr Key<int> format{"format"};
inline constexpr Key<Verbatim> custom{"custom"};
inline constexpr Key<Verbatim> variables{"variables"};

// Every object.
inline constexpr Key<std::string> id{"id"};
inline constexpr Key<std::string> type{"type"};
inline constexpr Key<std::string> layer{"layer"};
inline constexpr Key<Pair> at{"at"};

// Several types of object, or objects and settings.
inline constexpr Key<std::string> name{"name"};
inline constexpr Key<std::string> kind{"kind"};
inline constexpr Key<std::string> sprite{"sprite"};
inline constexpr Key<std::string> model{"model"};
inline constexpr Key<std::string> planet{"planet"};
inline constexpr Key<std::string> drop{"drop"};
inline constexpr Key<double> altitude{"altitude"};
inline constexpr Key<double> heading{"heading"};
inline constexpr Key<double> radius{"radius"};
inline constexpr Key<double> speed{"speed"};
inline constexpr Key<double> range{"range"};
inline constexpr Key<int> seed{"seed"};
inline constexpr Key<Pair> heights{"heights"};
inline constexpr Key<Pair> size{"size"};
inline constexpr Key<Pair> centre{"centre"};
inline constexpr Key<List> points{"points"};
inline constexpr Key<List> path{"path"};
inline constexpr Key<List> tags{"tags"};
inline constexpr Key<bool> active{"active"};
inline constexpr Key<bool> goal{"goal"};
inline constexpr Key<std::string> texture{"texture"};
inline constexpr Key<int> place_in_order{"order"};
inline constexpr Key<bool> parked{"parked"};

// A rule, and whatever else has a condition.
inline constexpr Key<std::string> condition{"if"};
inline constexpr Key<List> triggers{"triggers"};

// A message and a sound.
inline constexpr Key<std::string> message{"message"};
inline constexpr Key<std::string> style{"style"};
inline constexpr Key<std::string> sound{"sound"};
inline constexpr Key<double> duration{"duration"};

// Every level.
inline constexpr Key<Pair> origin{"origin"};
inline constexpr Key<double> par_time{"par_time"};
inline constexpr Key<Record> loadout{"loadout"};
inline constexpr Key<List> targets{"targets"};
inline constexpr Key<List> objects{"objects"};

// A prefab's parameters, and an instance's changes to its members.
inline constexpr Key<List> parameters{"parameters"};
inline constexpr Key<List> sets{"sets"};
inline constexpr Key<std::string> object{"object"};
inline constexpr Key<std::string> field{"field"};
inline constexpr Key<Verbatim> arguments{"with"};
inline constexpr Key<List> overrides{"overrides"};
inline constexpr Key<List> unset{"unset"};

// An orbit level.
inline constexpr Key<Pair> pull{"pull"};
inline constexpr Key<Pair> nebula{"nebula"};
inline constexpr Key<std::string> backdrop{"backdrop"};

// A surface level.
inline constexpr Key<std::string> weather{"weather"};
inline constexpr Key<double> air_currents{"air_currents"};
inline constexpr Key<double> sea_level{"sea_level"};
inline constexpr Key<double> time_of_day{"time_of_day"};
inline constexpr Key<double> snow_line{"snow_line"};
inline constexpr Key<double> texture_size{"texture_size"};

} // namespace orrery::key
