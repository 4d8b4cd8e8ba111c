#pragma once

#include "formats/source/rule_names.h"
#include "runtime/sim/expression_data.h"

namespace orrery {

struct LevelBuild;

/// Where the pack has each of a level's objects.
class SubjectIndex {
public:
    explicit SubjectIndex(const LevelBuild& build);

    /// What stands for all that a spawner makes gives one for each.
    std::span<const pack::Subject> of(const Record& object) const;

    /// The subject is a body, or is built on one.
    std::uint32_t body_of(pack::Subject subject) const { return bodies_.at(subject); }

    /// The cues of triggers and of bosses' stages come before those of actions.
    std::size_t first_action_cue() const { return first_action_cue_; }

private:
    void add_enemies(const LevelBuild& build);

    const RuleNames& names_;
    std::map<const Record*, std::vector<pack::Subject>> placed_;
    std::map<const Record*, std::vector<pack::Subject>> made_; ///< By spawner.
    std::map<pack::Subject, std::uint32_t> bodies_;
    std::size_t first_action_cue_ = 0;
};

/// Collects the instructions of expressions, and the groups of objects that they and the rules name.
class CodeWriter {
public:
    CodeWriter(const RuleNames& names, const SubjectIndex& index, bool is_shown)
        : names_(names), index_(index), is_shown_(is_shown) {}

    /// Gives one that does not exist if the text is no expression, or has a name that the level lacks.
    pack::Expression add(std::string_view text, std::string_view scope);

    /// Equal groups are stored once.
    pack::Group add(RuleNames::Objects objects);

    const std::vector<pack::Instruction>& instructions() const { return instructions_; }
    const std::vector<pack::Subject>& subjects() const { return subjects_; }

private:
    std::optional<pack::Instruction> instruction_for(const Term& term, std::string_view scope);

    const RuleNames& names_;
    const SubjectIndex& index_;
    bool is_shown_;
    std::vector<pack::Instruction> instructions_;
    std::vector<pack::Subject> subjects_;
    std::map<std::vector<pack::Subject>, pack::Group> groups_;
};

} // namespace orrery
