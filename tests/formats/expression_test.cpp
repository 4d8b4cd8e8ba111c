#include "formats/source/expression.h"
#include "formats/source/level_text.h"
#include "tests/support/testing.h"

namespace orrery::test {

class ExpressionTest : public QObject {
    Q_OBJECT

    static std::string mistake_in(std::string_view text) {
        Problems problems;
        const bool is_read = parse_expression(text, {3, 10}, problems.report).has_value();
        return is_read ? "" : problems.text();
    }

private Q_SLOTS:
    void a_mistake_is_reported_at_its_column() {
        for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"keys = 3", "3:15: error: the expression has an unknown operator; did you mean '=='?"},
                 {"a && b", "3:12: error: the expression has an unknown operator; did you mean 'and'?"},
                 {"a AND b", "3:12: error: the expression has an unknown operator; did you mean 'and'?"},
                 {"clés ≥ 3", "3:15: error: the expression has an unknown operator; did you mean '>='?"},
                 {"keys >=", "3:17: error: the expression ends too soon; add a number or a name"},
                 {"(a + 1", "3:16: error: the expression ends too soon; add ')'"},
                 {"a + 1)", "3:15: error: the expression has no bracket to close here"},
                 {"a b", "3:12: error: the expression needs an operator before 'b'"},
                 {"1 < a < 3", "3:16: error: the expression has two comparisons in a row"},
                 {"a > 1.5", "3:14: error: the expression has '1.5', which is no whole number"},
                 {"2147483648", "a number past the limit"},
                 {"cuont(a)", "3:10: error: the expression has an unknown function 'cuont'; did you mean 'count'?"},
                 {"count()", "needs a tag or an id"}}) {
            VERIFY_CONTAINS(mistake_in(text), message);
        }
    }

    void the_limits_are_exact() {
        const auto nested = [](std::size_t depth) { return repeated("(", depth) + "1" + repeated(")", depth); };
        QCOMPARE(mistake_in(nested(32)), "");
        VERIFY_CONTAINS(mistake_in(nested(33)), "limit of 32 deep");
        VERIFY_CONTAINS(mistake_in(repeated("-", 900) + "1"), "limit of 32 deep");
        QCOMPARE(mistake_in(repeated("1+", 499) + "10"), "");
        VERIFY_CONTAINS(mistake_in(repeated("1+", 500) + "1"), "limit of 1000 characters");
    }

    void names_change_and_all_else_stays() {
        const auto rename = [](const Term& term) {
            return term.name == "key" && term.op == pack::Op::Variable ? std::optional<std::string>("gem")
                                                                       : std::nullopt;
        };
        QCOMPARE(with_names_changed("key+keys >  count( key ) and not key", rename),
                 "gem+keys >  count( key ) and not gem");
    }

    void a_condition_splits_at_its_outermost_ands() {
        QCOMPARE(conjuncts_of("a > 1 and (b or c and d) and not e"),
                 (std::vector<std::string>{"a > 1", "(b or c and d)", "not e"}));
        QCOMPARE(conjuncts_of("a and b or c").size(), 1U);
    }

    void an_action_that_becomes_another_is_saved() {
        const std::string before =
            "format: 1\nkind: orbit\nsize: [99, 99]\nobjects:\n"
            "  - {id: t, type: trigger, at: [0, 0], do: [{set: a, to: 1}, {win: }]} # Why.\n";
        const std::string wanted =
            "format: 1\nkind: orbit\nsize: [99, 99]\nobjects:\n"
            "  - {id: t, type: trigger, at: [0, 0], do: [{move: t, to: [1, 2]}, {win: }]} # Why.\n";
        Problems problems;
        const Level level = read_level(wanted, problems.report).value();
        QCOMPARE(problems.text(), "");
        QCOMPARE(LevelText(before, Schema::builtin()).rewrite(level), wanted);
    }
};

ORRERY_TEST(ExpressionTest)

} // namespace orrery::test

#include "expression_test.moc"
