#pragma once

#include "formats/pack/expression.h"
#include "runtime/sim/sections.h"

namespace orrery::pack {

/// An object that a rule names. The index is among those of its kind.
struct Subject {
    enum class Kind : std::uint32_t {
        Craft,
        Fixture, ///< Always there, and always in one place. It has no index.
        Planet,
        Body,
        Cargo,
        Enemy,
        Beacon,
        Trigger,
    };

    Kind kind = Kind::Fixture;
    std::uint32_t index = 0;

    constexpr auto operator<=>(const Subject&) const = default;
};

/// A run of subjects.
struct Group {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct Instruction {
    Op op = Op::End;
    std::int32_t operand = 0; ///< A number, a variable's index, a `Sensor`, or a group's first subject.
    std::uint32_t count = 0;  ///< The size of that group.
};

/// Instructions, from the first up to an `End`.
struct Expression {
    std::uint32_t first = none;
    std::uint32_t is_shown = 0; ///< 1 if the simulation never works it out, so that it is in `shown_code`.

    constexpr bool exists() const { return first != none; }
};

struct Variable {
    std::int32_t start = 0;
    std::uint32_t carried_as = 0; ///< For a campaign's variable, the `name_hash` of its name.
};

namespace level_section {
inline constexpr LevelSection<Variable, std::int32_t> variables{tag("VARS")}; ///< The state is the value.
inline constexpr LevelSection<TextRef> variable_names{tag("VANM")};
inline constexpr LevelSection<Instruction> code{tag("CODE")};
inline constexpr LevelSection<Subject> subjects{tag("SUBJ")};
inline constexpr LevelSection<Instruction> shown_code{tag("SHCO")};
inline constexpr LevelSection<Subject> shown_subjects{tag("SHSU")};
} // namespace level_section

} // namespace orrery::pack
