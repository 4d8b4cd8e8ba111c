#pragma once

#include "formats/source/variables.h"

#include <set>

namespace orrery::editor {

/// Edits the value of `variables`. An entry that is not changed keeps its spelling, such as `true` for 1.
class VariableList {
public:
    explicit VariableList(const Value& value);

    std::size_t size() const { return entries_.size(); }
    const std::string& name(std::size_t index) const { return entries_.at(index).name; }
    std::int32_t start(std::size_t index) const { return entries_.at(index).start; }

    void add(const std::string& name, std::int32_t start = 0);
    void remove(std::size_t index);
    void rename(std::size_t index, const std::string& name);
    void set_start(std::size_t index, std::int32_t start);

    /// Empty if there is no variable.
    Value value() const;

private:
    struct Declaration {
        std::string name;
        std::int32_t start = 0;
        std::string name_yaml;
        std::string start_yaml;
    };

    std::vector<Declaration> entries_;
};

void declare_variables(Record& settings, const std::vector<Variable>& more);

/// Why a variable cannot be called that. Empty if it can.
std::string why_no_variable_name(const std::string& name);

/// `stem`, or else the first of `stem_2`, `stem_3` and so on that is not taken.
std::string free_variable_name(const std::string& stem, const std::set<std::string>& taken);

} // namespace orrery::editor
