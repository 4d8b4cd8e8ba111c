#include "formats/io/arithmetic.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace orrery {
namespace {

/// A fault makes the value NaN, which every later step keeps.
class Calculator {
public:
    explicit Calculator(std::string_view text) : rest_(text) {}

    std::optional<double> whole() {
        const double value = sum(0);
        skip_spaces();
        return rest_.empty() && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

private:
    static constexpr double fault = std::numeric_limits<double>::quiet_NaN();
    static constexpr int deepest = 64;

    void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

    /// Takes the next character if it is one of `signs`, or else returns 0.
    char take(std::string_view signs) {
        skip_spaces();
        if (rest_.empty() || signs.find(rest_.front()) == std::string_view::npos) {
            return 0;
        }
        const char sign = rest_.front();
        rest_.remove_prefix(1);
        return sign;
    }

    double sum(int depth) {
        double value = product(depth);
        while (const char sign = take("+-")) {
            value += sign == '+' ? product(depth) : -product(depth);
        }
        return value;
    }

    double product(int depth) {
        double value = operand(depth);
        while (const char sign = take("*/")) {
            const double other = operand(depth);
            const double divisor = other != 0 && std::isfinite(other) ? other : fault;
            value = sign == '*' ? value * other : value / divisor;
        }
        return value;
    }

    double operand(int depth) {
        if (depth == deepest) {
            return fault;
        }
        if (const char sign = take("+-")) {
            return sign == '+' ? operand(depth + 1) : -operand(depth + 1);
        }
        if (take("(") != 0) {
            const double value = sum(depth + 1);
            return take(")") != 0 ? value : fault;
        }
        double value = fault;
        const char* const end = fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return std::isfinite(value) ? value : fault;
    }

    std::string_view rest_;
};

} // namespace

std::optional<double> evaluate_arithmetic(std::string_view text) {
    return Calculator(text).whole();
}

} // namespace orrery
