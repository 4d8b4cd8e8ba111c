#pragma once

#include "formats/source/rule_names.h"

namespace orrery {

/// Works outwards from the start of a level: a trigger that can fire changes variables and brings objects into
/// play, which lets others fire. It knows no geometry, and errs towards "can", so a trigger that it leaves can
/// never fire.
class Foresight {
public:
    enum class Depth {
        Releases, ///< Only a `kill` of a named enemy has to wait.
        Everything,
    };

    /// Leaves the triggers of `left_out` unfired.
    Foresight(const Level& level, const RuleNames& names, const std::set<const Record*>& left_out, Depth depth);

    /// Why each trigger that is not left out can never fire, and what to do.
    const std::map<const Record*, std::string>& reasons() const { return reasons_; }

    bool can_be_in_play(const Record& object) const;

private:
    /// The values that something can have.
    struct Span {
        std::int64_t low = INT32_MIN;
        std::int64_t high = INT32_MAX;
    };

    /// A variable is one of the values that it is set to, plus some of what is added.
    struct Bounds {
        Span set;
        Span added{0, 0};
    };

    /// A variable or an object. Null stands for any object.
    using Awaited = const void*;

    void try_to_fire(const Record& trigger);
    std::string why_no_event(const Record& trigger);
    std::string why_never_true(const Record& trigger);
    Span span_of(std::string_view expression, std::string_view scope) const;
    Span span_of_name(const Term& term, std::string_view scope) const;
    void perform(const Record& action, const Record& trigger);
    void bring_into_play(const Record& object);
    void wake(Awaited changed);

    /// How often a trigger can fire. Very large if nothing bounds that.
    std::int64_t most_firings(const Record& trigger) const;

    const RuleNames& names_;
    Depth depth_;
    std::vector<Bounds> bounds_;
    std::set<const Record*> brought_in_;
    std::set<const Record*> fired_;
    std::vector<const Record*> to_try_;
    std::map<Awaited, std::set<const Record*>> waiting_;
    std::map<const Record*, std::string> reasons_;
};

} // namespace orrery
