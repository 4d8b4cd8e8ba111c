#include "formats/elevation/heightmap.h"
#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

namespace orrery::test {

class MediaTest : public QObject {
    Q_OBJECT

    static Bytes claiming_size(Bytes png, int width, int height) {
        for (const int byte : {0, 1, 2, 3}) {
            png[19 - byte] = width >> (8 * byte);
            png[23 - byte] = height >> (8 * byte);
        }
        return png;
    }

private Q_SLOTS:
    void imagemagick_reads_what_is_written() {
        const Scratch scratch;
        const Image image = noise_image({31, 17}, 2, 1);
        QVERIFY(read_with_imagemagick(scratch.write("a.png", encode_png(image))) == image);
    }

    void a_header_past_a_limit_is_refused_by_name() {
        const Bytes png = heightmap_png({2, 2}, [](int, int) { return 0; });
        Problems problems;
        QVERIFY(!decode_image(claiming_size(png, 8'193, 2), problems.report));
        QVERIFY(!decode_heightmap(claiming_size(png, 16'386, 2), "a.png", {}, problems.report));
        QVERIFY(!decode_heightmap(claiming_size(png, 900'000, 900'000), "a.png", {}, problems.report));
        QVERIFY(!decode_heightmap(claiming_size(png, 16'385, 16'385), "a.png", {}, problems.report));
        QCOMPARE(problems.text(),
                 "file: error: the heightmap is 16386 x 2 samples, past the limit of 16385 a side; crop it or "
                 "scale it down\n"
                 "file: error: the heightmap is 900000 x 900000 samples, past the limit of 16385 a side; crop it "
                 "or scale it down\n"
                 "file: error: the image is 8193 x 2 px, past the limit of 8192 a side; scale it down\n"
                 "file: error: the image is damaged or cut short; export it again\n");
    }

    void every_format_reads_whole_and_is_refused_when_cut() {
        const Scratch scratch;
        const fs::path source = scratch.write("a.png", encode_png(noise_image({32, 32}, 0, 1)));
        for (const std::string_view extension : image_extensions) {
            const fs::path path = scratch.path("b" + std::string(extension));
            QCOMPARE(run("convert", {source, path}).exit_code, 0);
            const Bytes file = read_bytes(path);
            Problems problems;
            QVERIFY2(decode_image(file, problems.report), path.c_str());
            QVERIFY2(!decode_image(ByteView(file).first(file.size() / 2), problems.report), path.c_str());
            QVERIFY2(!decode_image(ByteView(file).first(file.size() - 40), problems.report), path.c_str());
        }
    }

    void shrinking_takes_no_colour_from_transparent_pixels() {
        Image image({4, 2}, {255, 0, 0, 0});
        image.at(0, 0) = image.at(0, 1) = Rgba::hex(0x00FF00);
        const Image small = shrunk_to_fit(image, 2);
        QVERIFY(small.size() == (Size{2, 1}));
        QVERIFY(small.at(0, 0) == (Rgba{0, 255, 0, 128}));
    }
};

ORRERY_TEST(MediaTest)

} // namespace orrery::test

#include "media_test.moc"
