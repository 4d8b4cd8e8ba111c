#include "pipeline/project/loading/font_face.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class FontFaceTest : public QObject {
    Q_OBJECT

    static constexpr const char* dejavu_path = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

private Q_SLOTS:
    void capitals_stand_on_the_baseline_and_have_sharp_ends() {
        const art::FontPictures font = draw_font_face(read_bytes(dejavu_path), {' ', 'H', U'語'}, 50).value();
        QCOMPARE(font.glyphs.size(), 2U);
        QVERIFY(font.glyphs.at(' ').image.cells.empty());
        const auto& [image, offset, advance_px] = font.glyphs.at('H');
        QCOMPARE(image.height, font.capital_px);
        QCOMPARE(offset.y, -font.capital_px);
        QCOMPARE(image.at(2, 0).a, 255);
        QCOMPARE(image.at(2, image.height - 1).a, 255);
        QCOMPARE(image.at(image.width / 2, 0).a, 0);
        // In the font's own units, the H is 1,493 high and advances 1,540.
        VERIFY_NEAR(advance_px, font.capital_px * 1'540.0 / 1'493, 1.5);
    }

    void a_font_that_has_lost_its_outlines_or_advances_is_refused() {
        const Bytes whole = read_bytes(dejavu_path);
        for (const char* table : {"glyf", "hmtx"}) {
            // The table's entry in the directory is changed to say that it starts just before the file ends.
            Bytes file = whole;
            Bytes start;
            append_big_endian_u32(start, file.size() - 8);
            std::ranges::copy(start, &file.at(as_text(file).find(table) + 8));
            QVERIFY2(!draw_font_face(file, {'H'}, 50), table);
        }
        QVERIFY(!draw_font_face(ByteView(whole).first(whole.size() / 2), {'H'}, 50));
    }
};

ORRERY_TEST(FontFaceTest)

} // namespace orrery::test

#include "font_face_test.moc"
