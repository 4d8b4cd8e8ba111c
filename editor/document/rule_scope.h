#pragma once

#include "editor/document/rule_words.h"
#include "editor/document/workspace.h"

namespace orrery::editor {

/// What the rules of a level or a prefab can name, with its prefabs and its types' triggers. It is a copy, which
/// does not follow later edits.
class RuleScope {
public:
    RuleScope(Workspace& workspace, Level level);

    const Level& level() const { return level_; }
    const RuleNames& names() const { return names_; }

    /// Whether a record of `level` comes from a prefab or a type.
    bool is_brought(ObjectKey key) const { return key >= first_brought_key_; }
    bool uses_prefab(const std::string& id) const { return prefabs_.contains(id); }

    /// The variables of the level and the project, and those that its prefabs declare.
    std::set<std::string> declared_variables() const;

    /// What suits a field of `trigger` or of one of its actions: variables, ids and tags, or an expression's words.
    std::vector<std::string> options_for(const Field& field, const Record& trigger) const;

private:
    Level expanded(Workspace& workspace, Level level);
    bool suits(const Field& field, const Record& trigger, const Record& object) const;

    Appearances appearances_;
    ObjectKey first_brought_key_;
    std::set<std::string> prefabs_;
    Level level_;
    RuleNames names_;
};

/// As `RuleScope::options_for`, for the project's own expressions. `type` is the one whose trigger it is, or null.
std::vector<std::string> project_rule_options(const Field& field, const Record& project, const Record* type);

/// Whether the field is an expression, or names a variable, or an id or a tag.
bool takes_rule_words(const Field& field);

} // namespace orrery::editor
