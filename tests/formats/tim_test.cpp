#include "formats/psx/tim.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

namespace orrery::test {

class TimTest : public QObject {
    Q_OBJECT

    /// 8 x 2 px at 4 bits, at 640,0 with its CLUT at 0,480. The pixel block starts at byte 52.
    static Bytes small_tim() {
        Grid<std::uint8_t> indices({8, 2});
        indices.cells = {0, 1, 2, 0, 1, 2, 0, 1, 2, 2, 2, 2, 2, 2, 2, 2};
        psx::Tim tim = psx::make_indexed_tim(indices, std::array<psx::Colour, 3>{0x0000, 0x8000, 0x001F}, 4);
        tim.pixels.rect.x = 640;
        tim.clut->rect.y = 480;
        return psx::write_tim(tim);
    }

    static Bytes with_u16(Bytes file, std::size_t offset, int value) {
        file[offset] = value;
        file[offset + 1] = value >> 8;
        return file;
    }

private Q_SLOTS:
    void writes_the_documented_bytes() {
        const Bytes file = small_tim();
        const std::string header = "10000000 08000000 ";
        const std::string clut = "2c000000 0000e001 10000100 00000080 1f000000 " + repeated("00000000 ", 6);
        const std::string pixels = "14000000 80020000 02000200 10022110 22222222";
        QCOMPARE(hex_words(file), header + clut + pixels);
        Problems problems;
        const Image image = psx::tim_to_image(psx::read_tim(file, problems.report).value());
        QCOMPARE(problems.text(), "");
        QCOMPARE(image.at(0, 0).a, 0);
        QVERIFY(image.at(1, 0) == Rgba::hex(0x000000));
        QVERIFY(image.at(2, 0) == Rgba::hex(0xFF0000));
    }

    void addresses_follow_the_worked_example() {
        const psx::TextureAddress address = psx::texture_address(8, {672, 300, 8, 8}, {0, 480, 256, 1});
        QCOMPARE(address.tsb, 0x009A);
        QCOMPARE(address.cba, 0x7800);
        QCOMPARE(address.u, 64);
        QCOMPARE(address.v, 44);
    }

    void a_channel_rounds_to_the_nearest_that_the_console_shows() {
        for (int value = 0; value < 256; ++value) {
            for (int other = 0; other < 32; ++other) {
                QVERIFY(std::abs(psx::widen_channel(psx::narrow_channel(value)) - value) <=
                        std::abs(psx::widen_channel(other) - value));
            }
        }
    }

    void each_deviation_is_accepted_with_a_warning() {
        const Bytes clean = small_tim();
        Bytes doubled = clean;
        append(doubled, clean);
        Bytes no_clut = with_u16(clean, 4, 0);
        no_clut.erase(no_clut.begin() + 8, no_clut.begin() + 52);
        const std::vector<std::pair<Bytes, std::string>> cases{
            {with_u16(clean, 52, 14), "length field says 14"},
            {with_u16(clean, 52, 22), "length field says 22"},
            {with_u16(clean, 6, 0x28), "stray upper bits"},
            {doubled, "another TIM"},
            {with_u16(with_u16(clean, 60, 3), 62, 1), "odd number of halfwords"},
            {with_u16(clean, 56, 1'023), "leaves VRAM"},
            {with_u16(clean, 56, 0), "not yet placed"},
            {with_u16(clean, 12, 8), "multiple of 16"},
            {with_u16(with_u16(clean, 60, 0), 62, 0), "only a palette"},
            {no_clut, "has no CLUT"},
            {with_u16(clean, 4, 0xA), "no use for its CLUT"},
        };
        for (const auto& [file, warning] : cases) {
            Problems problems;
            const std::optional<psx::Tim> tim = psx::read_tim(file, problems.report);
            VERIFY_CONTAINS(problems.text(), warning);
            QVERIFY(tim && !has_errors(problems.list));
            QVERIFY(psx::tim_to_image(*tim).size() == tim->size_px());
        }
    }

    void a_cut_file_is_refused() {
        const Bytes file = small_tim();
        for (std::size_t size = 0; size < file.size(); ++size) {
            Problems problems;
            QVERIFY(!psx::read_tim(ByteView(file).first(size), problems.report));
            QVERIFY(has_errors(problems.list));
        }
    }

    void a_taller_clut_holds_several_palettes() {
        Problems problems;
        psx::Tim tim = psx::read_tim(small_tim(), problems.report).value();
        tim.clut->rect.height = 2;
        tim.clut->halfwords.resize(64, 0x7C);
        QCOMPARE(psx::read_tim(psx::write_tim(tim), problems.report)->palette_count(), 2);
        QVERIFY(psx::tim_to_image(tim, 1).at(0, 0) == psx::to_rgba(0x7C7C));
    }

    void real_files_read_as_imagemagick_reads_them() {
        SKIP_WITHOUT_DATA();
        std::size_t compared = 0;
        for (const fs::path& path : files_under(data_folder() / "psx", ".tim")) {
            Problems problems;
            const std::optional<psx::Tim> tim = psx::read_tim(read_bytes(path), problems.report);
            QVERIFY2(tim, path.c_str());
            QVERIFY(psx::read_tim(psx::write_tim(*tim), problems.report) == tim);
            const Image ours = psx::tim_to_image(*tim);
            const Image theirs = read_with_imagemagick(path);
            if (theirs.size() == ours.size()) { // ImageMagick refuses some of the deviations.
                QVERIFY2(std::ranges::equal(ours.cells, theirs.cells,
                                            [](Rgba left, Rgba right) { return left.with_alpha(255) == right; }),
                         path.c_str());
                ++compared;
            }
        }
        QVERIFY2(compared >= 12, std::to_string(compared).c_str());
    }
};

ORRERY_TEST(TimTest)

} // namespace orrery::test

#include "tim_test.moc"
