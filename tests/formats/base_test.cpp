#include "formats/base/checksum.h"
#include "formats/io/real.h"
#include "formats/io/text.h"
#include "tests/support/testing.h"

namespace orrery::test {

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arithmetic_saturates() {
        const Length large = Length::whole(500'000);
        QCOMPARE((large + large).raw, INT32_MAX);
        QCOMPARE((-large - large).raw, -INT32_MAX);
        QCOMPARE((large * large).raw, INT32_MAX);
        QCOMPARE((-large / Length{}).raw, -INT32_MAX);
    }

    void square_root_is_exact() {
        for (std::uint64_t root = 1; root <= UINT32_MAX; root += 1 + root / 50'000) {
            QVERIFY(square_root(root * root) == root && square_root(root * root - 1) == root - 1);
        }
        QCOMPARE(square_root(UINT64_MAX), UINT32_MAX);
        QVERIFY(rc::check([](std::uint32_t root) {
            const std::uint64_t square = std::uint64_t{root} * root;
            RC_ASSERT(square_root(square) == root);
            RC_ASSERT(square_root(square + 2 * std::uint64_t{root}) == root);
        }));
    }

    void sine_and_heading_follow_the_formulas() {
        for (int tenths = -1'800; tenths < 1'800; tenths += 7) {
            const double degrees = tenths / 10.0;
            VERIFY_NEAR(to_double(sine(to_angle(degrees))), std::sin(degrees * M_PI / 180), 5e-6);
            VERIFY_NEAR(to_double(cosine(to_angle(degrees))), std::cos(degrees * M_PI / 180), 5e-6);
            const double heading = to_double(heading_of(direction_of(to_angle(degrees))).in_degrees());
            VERIFY_NEAR(std::remainder(heading - degrees, 360), 0, 0.01);
        }
    }

    void any_vector_has_a_precise_heading() {
        QVERIFY(rc::check([](std::int32_t right, std::int32_t down, std::uint8_t shift) {
            right >>= shift % 32;
            down >>= shift / 8;
            RC_PRE(right != 0 || down != 0);
            const double wanted = std::atan2(static_cast<double>(right), -static_cast<double>(down)) * 180 / M_PI;
            RC_ASSERT(std::abs(std::remainder(to_double(heading_of(right, down).in_degrees()) - wanted, 360)) <
                      0.001);
        }));
    }

    void sums_saturate_as_wide_ones_do() {
        for (const std::int32_t left : {INT32_MIN, -INT32_MAX, -1, 0, 1, 12'345, INT32_MAX}) {
            for (const std::int32_t right : {INT32_MIN, -INT32_MAX, -1, 0, 1, -54'321, INT32_MAX}) {
                const auto clamped = [](std::int64_t wide) {
                    return std::clamp<std::int64_t>(wide, -INT32_MAX, INT32_MAX);
                };
                QCOMPARE(saturated_sum(left, right), clamped(std::int64_t{left} + right));
                QCOMPARE(saturated_difference(left, right), clamped(std::int64_t{left} - right));
            }
        }
    }

    void a_tiny_vector_has_a_precise_direction() {
        const Direction direction = direction_of(Point{{3}, {-4}, {}});
        VERIFY_NEAR(to_double(direction.x), 0.6, 1e-8);
        VERIFY_NEAR(to_double(direction.y), -0.8, 1e-8);
    }

    void name_hash_is_fnv_1a() { QCOMPARE(name_hash("foobar"), 0xBF9CF968U); }

    void numbers_read_back_as_written() {
        QVERIFY(rc::check([](double number) { RC_ASSERT(parse_number(format_number(number)).value() == number); }));
        QCOMPARE(parse_number("045").value(), 45.0);
        QCOMPARE(parse_number("+1e3").value(), 1000.0);
        for (const char* text : {"", "1,5", "nan", "inf", "0x10", "12px", "1e999", "+-1"}) {
            QVERIFY2(!parse_number(text), text);
        }
    }
};

ORRERY_TEST(BaseTest)

} // namespace orrery::test

#include "base_test.moc"
