#include "formats/io/arithmetic.h"
#include "tests/support/testing.h"

namespace orrery::test {

class ArithmeticTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void signs_bind_as_they_do_on_paper() {
        const std::map<std::string, double> sums{
            {"9*2", 18},  {"60+5", 65}, {"2+3*4", 14},         {"(2+3)*4", 20}, {"8-2-1", 5},
            {"8/2/2", 2}, {"-3*-2", 6}, {" 1e3 / .5 ", 2'000}, {"045", 45},     {"-(1+2)+-1", -4}};
        for (const auto& [text, value] : sums) {
            QCOMPARE(evaluate_arithmetic(text).value(), value);
        }
    }

    void anything_else_has_no_value() {
        for (const char* text : {"", "9*", "9x2", "9 2", "(1", "1)", "1/0", "1/(1/0)", "1/(1e308*10)", "inf", "nan",
                                 "1e999", "1.2.3", "0x10"}) {
            QVERIFY2(!evaluate_arithmetic(text), text);
        }
        QVERIFY(!evaluate_arithmetic(repeated("(", 100'000) + '1' + repeated(")", 100'000)));
    }

    void any_three_numbers_give_what_the_compiler_does() {
        QVERIFY(rc::check([](short first, short second, short third) {
            const double divisor = third != 0 ? third : 1;
            const std::string text = fmt::format("{0} - {1} * ({0} + {1}) / {2}", first, second, divisor);
            RC_ASSERT(evaluate_arithmetic(text).value() == first - 1.0 * second * (first + second) / divisor);
        }));
    }
};

ORRERY_TEST(ArithmeticTest)

} // namespace orrery::test

#include "arithmetic_test.moc"
