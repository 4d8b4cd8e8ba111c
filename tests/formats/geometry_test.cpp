#include "formats/geometry/triangles.h"
#include "tests/support/random_caves.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

namespace orrery::test {

class GeometryTest : public QObject {
    Q_OBJECT

    /// On a coarse grid, corners repeat, lie on edges and line up all the time.
    static geometry::Outline messy_outline(int grid) {
        geometry::Outline outline(*rc::gen::inRange<std::size_t>(3, 40).as("corners"));
        for (glm::dvec2& corner : outline) {
            corner = {*rc::gen::resize(100, rc::gen::inRange(0, grid)),
                      *rc::gen::resize(100, rc::gen::inRange(0, grid))};
            corner *= 600.0 / grid;
        }
        return outline;
    }

    static int triangles_over(const geometry::Region& region, glm::dvec2 place) {
        const geometry::Outline corners = geometry::corners_of(region);
        return static_cast<int>(
            std::ranges::count_if(geometry::triangulate(region), [&](const geometry::Triangle& triangle) {
                return is_inside({{corners[triangle[0]], corners[triangle[1]], corners[triangle[2]]}}, place);
            }));
    }

    static std::vector<glm::dvec2> places_clear_of(const geometry::Outline& outline) {
        std::vector<glm::dvec2> places;
        for (int index = 1; index <= 40; ++index) {
            const glm::dvec2 place =
                glm::fract(glm::dvec2(0.7548776662, 0.5698402910) * static_cast<double>(index)) * 600.0;
            if (distance_to_edge({outline}, place) > 0.05) {
                places.push_back(place);
            }
        }
        return places;
    }

private Q_SLOTS:
    void one_triangle_covers_each_place_that_the_even_odd_rule_fills() {
        QVERIFY(rc::check([] {
            const geometry::Outline outline = messy_outline(*rc::gen::element(3, 6, 600));
            const geometry::Region region = geometry::filled(outline);
            for (const glm::dvec2 place : places_clear_of(outline)) {
                RC_ASSERT(triangles_over(region, place) == (is_inside({outline}, place) ? 1 : 0));
            }
        }));
    }

    void a_clipped_region_has_the_triangles_of_its_side() {
        QVERIFY(rc::check([] {
            const geometry::Outline outline = messy_outline(*rc::gen::element(3, 6, 600));
            const geometry::Region part =
                geometry::clipped(geometry::clipped(geometry::filled(outline), 0, 400, true), 1, 200, false);
            for (const glm::dvec2 place : places_clear_of(outline)) {
                RC_ASSERT(triangles_over(part, place) ==
                          (is_inside({outline}, place) && place.x < 400 && place.y > 200 ? 1 : 0));
            }
        }));
    }

    void a_region_written_as_one_outline_reads_back() {
        QVERIFY(rc::check([] {
            const geometry::Outline outline = messy_outline(*rc::gen::element(6, 600));
            const geometry::Region again = geometry::filled(geometry::as_one_outline(geometry::filled(outline)));
            for (const glm::dvec2 place : places_clear_of(outline)) {
                RC_ASSERT(is_inside(again, place) == is_inside({outline}, place));
            }
        }));
    }

    void a_simple_polygon_has_two_triangles_fewer_than_corners() {
        const geometry::Region region = geometry::filled(ring_cave_outline(2'000));
        QCOMPARE(geometry::triangulate(region).size(), geometry::corners_of(region).size() - 2);
    }

    void a_simplified_outline_stays_within_its_tolerance() {
        const geometry::Outline outline = ring_cave_outline(3'000);
        const geometry::Outline simple = geometry::simplified(outline, 25);
        QVERIFY(simple.size() < 1'000);
        QVERIFY(std::ranges::all_of(outline,
                                    [&](glm::dvec2 corner) { return distance_to_edge({simple}, corner) <= 25; }));
    }

    void a_circle_strays_by_a_twentieth_of_a_pixel_at_most() {
        for (const double radius : {1.0, 40.0, 3'000.0}) {
            VERIFY_NEAR(distance_to_edge({geometry::circle(radius)}, {}), radius, 0.05);
        }
    }
};

ORRERY_TEST(GeometryTest)

} // namespace orrery::test

#include "geometry_test.moc"
