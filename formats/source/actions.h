#pragma once

#include "formats/source/field.h"

#include <span>

namespace orrery::key {
inline constexpr Key<List> actions{"do"};

// Each of these, and `message` and `sound`, starts an action.
inline constexpr Key<std::string> set{"set"};
inline constexpr Key<std::string> add{"add"};
inline constexpr Key<std::string> activate{"activate"};
inline constexpr Key<std::string> deactivate{"deactivate"};
inline constexpr Key<std::string> move{"move"};
inline constexpr Key<std::string> give{"give"};
inline constexpr Key<double> wait{"wait"};
inline constexpr Key<std::string> win{"win"};
inline constexpr Key<std::string> lose{"lose"};

inline constexpr Key<std::string> to_value{"to"};
inline constexpr Key<Pair> to_place{"to"};
inline constexpr Key<std::string> by{"by"};
inline constexpr Key<std::string> amount{"amount"};
} // namespace orrery::key

/// What a trigger can do. Each action has a table, whose first key is its verb.
namespace orrery {

/// In the order of `action_tables`.
enum class Verb { Set, Add, Activate, Deactivate, Move, Give, Message, Sound, Wait, Win, Lose };

/// The first choices of `give`, in order. A grade of each system follows them.
enum class Grant { Credits, Fuel, Repair, FirstSystem };

std::span<const Table> action_tables();

/// The row for `do`.
Field actions_field();

Verb verb_of(const Record& action);

/// The variable, the id, the tag or the text that follows an action's verb. A `wait` has none.
const std::string& operand_of(const Record& action);

/// The actions of a trigger's `do`, in order.
std::vector<const Record*> actions_of(const Record& trigger);

/// Whether one of a trigger's actions is a `win`.
bool is_winning_rule(const Record& trigger);

/// The expression that an action works out. Null if it has none.
const Value* formula_of(const Record& action);

} // namespace orrery
