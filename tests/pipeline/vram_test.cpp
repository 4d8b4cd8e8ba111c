#include "pipeline/console/vram_layout.h"
#include "tests/support/testing.h"

namespace orrery::test {

class VramTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void large_tiles_that_leave_no_row_for_their_cluts_are_packed_again() {
        std::vector<TextureShape> shapes;
        shapes.reserve(43);
        for (int index = 0; index < 43; ++index) {
            shapes.push_back({{index % 3 == 0 ? 96 : 128, 128}, 8});
        }
        const std::optional<std::vector<TexturePlace>> places = place_in_vram(shapes);
        QVERIFY(places);
        std::vector<VramArea> taken{{"", frame_buffers}, {"", surfaces_pixels}, {"", surfaces_clut}};
        for (const TexturePlace& place : places.value()) {
            QCOMPARE(fault_of_place(place.pixels, 8, taken), "");
            taken.push_back({"a picture", place.pixels});
            QCOMPARE(fault_of_place(place.clut, std::nullopt, taken), "");
            taken.push_back({"a CLUT", place.clut});
        }
    }
};

ORRERY_TEST(VramTest)

} // namespace orrery::test

#include "vram_test.moc"
