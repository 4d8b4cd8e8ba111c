#pragma once

#include "formats/source/expression.h"
#include "formats/source/level.h"
#include "formats/source/object_context.h"

#include <deque>
#include <set>

namespace orrery {

/// What the names in a level's rules stand for. A `scope` is the id of the trigger that uses a name, or empty for
/// the level itself. In a prefab, a name may mean a member or a variable of the same instance.
class RuleNames {
public:
    using Objects = std::span<const Record* const>;

    /// `level` has its prefabs expanded, and outlives this.
    RuleNames(const Level& level, const Record& project, const ObjectContext& context);
    RuleNames(const RuleNames&) = delete;

    /// The project's and the level's, by name.
    const std::vector<Variable>& variables() const { return variables_; }

    /// An index into `variables`. The outermost variable of that name counts.
    std::optional<std::size_t> variable(std::string_view name, std::string_view scope) const;

    /// What a name that is no variable reads: a sensor, or the number for `true` or `false`.
    static std::optional<Term> builtin_value(std::string_view name);

    /// The object with that id, or else those with that tag. Empty if there is neither.
    Objects objects(std::string_view name, std::string_view scope = {}) const;

    /// In the order of the file.
    Objects all(const ObjectType& type) const;

    /// One object stands for all that a spawner makes. This gives its spawner, and null for any other object.
    const Record* maker_of(const Record& object) const;

    /// Whether an action activates, deactivates or moves the object.
    bool is_changed(const Record& object) const { return changes_.contains(&object); }
    bool is_activated(const Record& object) const;

    /// The places that actions move the object to.
    std::span<const Pair> destinations_of(const Record& object) const;

    /// Whether the object is an enemy that waits for a trigger, or anything else that starts inactive.
    bool starts_out_of_play(const Record& object) const;

    // For suggestions.
    std::vector<std::string> ids_and_tags() const;
    std::vector<std::string> variable_names() const;

private:
    struct Changes {
        bool is_activated = false;
        std::vector<Pair> destinations;
    };

    void add_tags(const Record& object);
    void note_changes(const Record& trigger);

    std::vector<Variable> variables_;
    std::map<std::string_view, const Record*> by_id_;
    std::map<std::string_view, std::vector<const Record*>> by_tag_;
    std::map<const ObjectType*, std::vector<const Record*>> by_type_;
    std::deque<Record> made_;
    std::map<const Record*, const Record*> makers_;
    std::map<const Record*, Changes> changes_;
    std::set<std::string_view> released_;
};

/// The objects that a trigger which `waits_for_target` waits for: its target's that its event can happen to, or
/// with no target all of the type that it usually waits for.
std::vector<const Record*> awaited_by(const Record& trigger, const RuleNames& names);

/// Whether an object ever changes its place.
bool can_cross(const Record& object, const RuleNames& names, const ObjectContext& context);

/// What must enter or leave a trigger's area. Empty if that is the player alone.
std::vector<const Record*> crossers_of(const Record& trigger, const RuleNames& names, const ObjectContext& context);

} // namespace orrery
