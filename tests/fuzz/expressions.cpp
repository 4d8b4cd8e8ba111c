#include "formats/source/expression.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {

void expressions(ByteView input) {
    const std::string text(as_text(input));
    const std::optional<Terms> terms =
        checked([&](const Reporter& report) { return parse_expression(text, {1, 1}, report); });
    if (!terms) {
        return;
    }
    std::size_t depth = 0;
    for (const Term& term : *terms) {
        require(depth >= pack::operand_count(term.op), "an operator has its operands");
        depth += 1 - pack::operand_count(term.op);
        require(depth <= pack::most_stacked_values, "the game's stack is deep enough");
        require(text.substr(term.offset, term.name.size()) == term.name, "a name is where its term says");
    }
    require(depth == 1, "an expression has one value");
    require(with_names_changed(text, [](const Term& term) { return term.name; }) == text,
            "renaming keeps all else");
    for (const std::string& part : conjuncts_of(text)) {
        require(!terms_of(part).empty(), "each part of a condition is an expression");
    }
}

} // namespace orrery::fuzz
