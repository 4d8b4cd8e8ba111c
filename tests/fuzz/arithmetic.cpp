#include "formats/io/arithmetic.h"

#include "tests/fuzz/harness.h"

#include <cmath>

namespace orrery::fuzz {

void arithmetic(ByteView input) {
    require(std::isfinite(evaluate_arithmetic(as_text(input)).value_or(0)), "a sum's value is a number");
}

} // namespace orrery::fuzz
