#include "formats/source/expression.h"

#include "formats/io/limits.h"
#include "formats/io/text.h"

#include <algorithm>
#include <charconv>

namespace orrery {
namespace {

using pack::Op;

struct InfixOperator {
    std::string_view spelling;
    Op op = Op::End;
    int precedence = 0;
};

constexpr int not_precedence = 3;
constexpr int sign_precedence = 7;

/// A spelling comes before any other that it starts with.
constexpr std::array<InfixOperator, 13> infix_operators{{{"or", Op::Or, 1},
                                                         {"and", Op::And, 2},
                                                         {"==", Op::Equal, 4},
                                                         {"!=", Op::Unequal, 4},
                                                         {"<=", Op::AtMost, 4},
                                                         {">=", Op::AtLeast, 4},
                                                         {"<", Op::Less, 4},
                                                         {">", Op::More, 4},
                                                         {"+", Op::Add, 5},
                                                         {"-", Op::Subtract, 5},
                                                         {"*", Op::Multiply, 6},
                                                         {"/", Op::Divide, 6},
                                                         {"%", Op::Remainder, 6}}};

/// What other languages and word processors write, and what to write here.
constexpr std::array<std::pair<std::string_view, std::string_view>, 15> foreign_operators{{{"&&", "and"},
                                                                                           {"||", "or"},
                                                                                           {"=>", ">="},
                                                                                           {"=<", "<="},
                                                                                           {"~=", "!="},
                                                                                           {"=", "=="},
                                                                                           {"&", "and"},
                                                                                           {"|", "or"},
                                                                                           {"!", "not"},
                                                                                           {"≥", ">="},
                                                                                           {"≤", "<="},
                                                                                           {"≠", "!="},
                                                                                           {"×", "*"},
                                                                                           {"−", "-"},
                                                                                           {"–", "-"}}};

bool is_decimal_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Any byte past ASCII counts, so that a name can be in any script.
bool is_name_byte(char letter) {
    return is_decimal_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || static_cast<unsigned char>(letter) >= 0x80;
}

bool is_operator_word(std::string_view word) {
    return word == "and" || word == "or" || word == "not";
}

/// Precedence climbing. Only brackets and prefixes nest, so their depth bounds the recursion.
class ExpressionParser {
public:
    ExpressionParser(std::string_view text, Position position, const Reporter& report)
        : text_(text), position_(position), report_(report) {}

    std::optional<Terms> parse() && {
        if (!parse_infix(1)) {
            return std::nullopt;
        }
        if (!rest().empty()) {
            refuse(rest().starts_with(')') ? "no bracket to close here" : "", "an operator");
            return std::nullopt;
        }
        return std::move(terms_);
    }

private:
    /// Skips spaces first.
    std::string_view rest() {
        constexpr std::string_view no_break_space = "\u00A0";
        for (std::size_t before = text_.size() + 1; before != next_;) {
            before = next_;
            next_ = std::min(text_.find_first_not_of(" \t\r\n", next_), text_.size());
            next_ += text_.substr(next_).starts_with(no_break_space) ? no_break_space.size() : 0;
        }
        return text_.substr(next_);
    }

    static std::optional<std::string_view> native_spelling_at(std::string_view text) {
        for (const auto& [foreign, native] : foreign_operators) {
            if (text.starts_with(foreign)) {
                return native;
            }
        }
        return std::nullopt;
    }

    /// The name or the number that comes next, if one does.
    std::string_view next_word() {
        const std::string_view text = rest();
        std::size_t size = 0;
        while (size < text.size() && (is_name_byte(text[size]) || text[size] == '.') &&
               !native_spelling_at(text.substr(size)) && !text.substr(size).starts_with("\u00A0")) {
            ++size;
        }
        return text.substr(0, size);
    }

    bool refuse(std::string_view cause, std::string_view wanted = "") {
        const std::string_view word = next_word();
        const Reporter here = report_.at(position_in(text_, position_, next_));
        if (!cause.empty()) {
            here.error("the expression has {}", cause);
        } else if (rest().empty()) {
            here.error("the expression ends too soon; add {}", wanted);
        } else if (const std::optional<std::string_view> native = native_spelling_at(rest());
                   native && !rest().starts_with("==") && !rest().starts_with("!=")) {
            here.error("the expression has an unknown operator; did you mean '{}'?", *native);
        } else if (const std::string lower = lower_case(word); lower != word && is_operator_word(lower)) {
            here.error("the expression has an unknown operator; did you mean '{}'?", lower);
        } else {
            here.error("the expression needs {} before '{}'", wanted, word.empty() ? rest().substr(0, 1) : word);
        }
        return false;
    }

    const InfixOperator* next_operator() {
        const std::string_view word = next_word();
        const auto* const found = std::ranges::find_if(infix_operators, [&](const InfixOperator& infix) {
            return word.empty() ? rest().starts_with(infix.spelling) : word == infix.spelling;
        });
        return found != infix_operators.end() ? found : nullptr;
    }

    bool parse_infix(int least_precedence) {
        if (!parse_operand()) {
            return false;
        }
        bool has_compared = false;
        for (const InfixOperator* infix = next_operator();
             infix != nullptr && infix->precedence >= least_precedence; infix = next_operator()) {
            if (pack::is_comparison(infix->op) && has_compared) {
                return refuse("two comparisons in a row; join them with 'and'");
            }
            has_compared = pack::is_comparison(infix->op);
            const std::size_t begin = terms_.back().begin;
            next_ += infix->spelling.size();
            if (!parse_infix(infix->precedence + 1)) {
                return false;
            }
            terms_.push_back({.op = infix->op, .begin = begin, .end = terms_.back().end});
        }
        return true;
    }

    bool parse_nested(std::size_t opening_bytes, int least_precedence) {
        if (++depth_ > limits::expression_depth) {
            return refuse(
                fmt::format("brackets past the limit of {} deep; use a variable", limits::expression_depth));
        }
        next_ += opening_bytes;
        const bool is_parsed = parse_infix(least_precedence);
        --depth_;
        return is_parsed;
    }

    bool parse_operand() {
        const std::string_view word = next_word();
        const std::size_t begin = next_;
        if (rest().starts_with('(')) {
            if (!parse_nested(1, 1) || !(rest().starts_with(')') || refuse("", "')'"))) {
                return false;
            }
            terms_.back().begin = begin;
            terms_.back().end = ++next_;
            return true;
        }
        if (const bool is_not = word == "not"; is_not || rest().starts_with('-')) {
            if (!parse_nested(is_not ? word.size() : 1, is_not ? not_precedence : sign_precedence)) {
                return false;
            }
            terms_.push_back({.op = is_not ? Op::Not : Op::Negate, .begin = begin, .end = terms_.back().end});
            return true;
        }
        if (rest().starts_with('+')) {
            return parse_nested(1, sign_precedence);
        }
        if (word.empty() || is_operator_word(word)) {
            return refuse("", "a number or a name");
        }
        return is_decimal_digit(word.front()) || word.front() == '.' ? parse_number_term(word) : parse_name(word);
    }

    bool parse_number_term(std::string_view word) {
        Term term{.begin = next_, .end = next_ + word.size()};
        const auto [end, fault] = std::from_chars(word.begin(), word.end(), term.number);
        if (end != word.end()) {
            return refuse(
                fmt::format("'{}', which is no whole number; count in a smaller unit, or round it", word));
        }
        if (fault != std::errc()) {
            return refuse(fmt::format("a number past the limit of {}", INT32_MAX));
        }
        next_ = term.end;
        terms_.push_back(term);
        return true;
    }

    bool parse_name(std::string_view word) {
        Term term{Op::Variable, 0, std::string(word), next_, next_, next_ + word.size()};
        next_ = term.end;
        if (rest().starts_with('(')) {
            if (word != "count" && word != "on") {
                next_ = term.begin;
                const std::vector<std::string> functions{"count", "on"};
                return refuse(fmt::format("an unknown function '{}'; {}", word, suggest(word, functions, "")));
            }
            ++next_;
            term.op = word == "count" ? Op::Count : Op::On;
            term.name = trimmed(rest().substr(0, rest().find(')')));
            term.offset = next_;
            next_ += term.name.size();
            if (term.name.empty() || !rest().starts_with(')')) {
                return refuse("", term.name.empty() ? "a tag or an id" : "')'");
            }
            term.end = ++next_;
        }
        terms_.push_back(std::move(term));
        return true;
    }

    std::string_view text_;
    Position position_;
    const Reporter& report_;
    std::size_t next_ = 0;
    std::size_t depth_ = 0;
    Terms terms_;
};

std::size_t letter_count(std::string_view text) {
    const auto starts_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; };
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_a_letter));
}

} // namespace

std::optional<Terms> parse_expression(std::string_view text, Position position, const Reporter& report) {
    if (letter_count(text) > limits::expression_letters) {
        report.at(position).error("the expression is past the limit of {} characters; split it over variables",
                                  limits::expression_letters);
        return std::nullopt;
    }
    return ExpressionParser(text, position, report).parse();
}

Terms terms_of(std::string_view text) {
    Diagnostics ignored;
    return text.empty() ? Terms() : parse_expression(text, {}, Reporter(ignored, "")).value_or(Terms());
}

Position position_in(std::string_view text, Position position, std::size_t offset) {
    position.column += static_cast<int>(letter_count(text.substr(0, offset)));
    return position;
}

bool is_variable_name(std::string_view name) {
    const Terms terms = terms_of(name);
    return terms.size() == 1 && terms.front().name == name && name.find('.') == std::string_view::npos;
}

std::string with_names_changed(std::string_view text,
                               const std::function<std::optional<std::string>(const Term&)>& change) {
    std::string changed;
    std::size_t copied = 0;
    for (const Term& term : terms_of(text)) {
        if (const std::optional<std::string> name = term.name.empty() ? std::nullopt : change(term)) {
            changed.append(text.substr(copied, term.offset - copied)).append(*name);
            copied = term.offset + term.name.size();
        }
    }
    return changed.append(text.substr(copied));
}

std::vector<std::string> conjuncts_of(std::string_view text) {
    std::vector<std::vector<std::string>> stack;
    for (const Term& term : terms_of(text)) {
        const auto operands = stack.end() - static_cast<std::ptrdiff_t>(pack::operand_count(term.op));
        std::vector<std::string> parts{std::string(text.substr(term.begin, term.end - term.begin))};
        if (term.op == Op::And) {
            parts = operands[0];
            parts.insert(parts.end(), operands[1].begin(), operands[1].end());
        }
        stack.erase(operands, stack.end());
        stack.push_back(std::move(parts));
    }
    return stack.empty() ? std::vector<std::string>() : stack.front();
}

} // namespace orrery
