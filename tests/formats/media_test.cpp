#include "formats/elevation/heightmap.h"
#include "formats/media/gif.h"
#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "formats/media/png_chunks.h"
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

    /// Straight from ImageMagick's 16-bit samples, with no gamma and with none of Orrery's decoders.
    static std::vector<Rgba> imagemagick_pixels(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(),
                         {"-set", "colorspace", "sRGB", "-depth", "16", "-endian", "LSB", "rgba:-"});
        const Bytes raw = to_bytes(run("convert", arguments).out);
        const auto sample = [&](std::size_t offset) {
            return static_cast<std::uint8_t>(std::lround(read_u16(raw, offset) * 255.0 / 65'535));
        };
        std::vector<Rgba> pixels(raw.size() / 8);
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            pixels[index] = {sample(8 * index), sample(8 * index + 2), sample(8 * index + 4),
                             sample(8 * index + 6)};
        }
        return pixels;
    }

    static bool look_the_same(const std::vector<Rgba>& some, const std::vector<Rgba>& others) {
        return std::ranges::equal(some, others,
                                  [](Rgba one, Rgba other) { return one == other || one.a + other.a == 0; });
    }

private Q_SLOTS:
    void imagemagick_reads_what_is_written() {
        const Scratch scratch;
        const Image image = noise_image({31, 17}, 2, 1);
        QVERIFY(read_with_imagemagick(scratch.write("a.png", encode_png(image))) == image);
    }

    void every_filter_and_effort_is_lossless() {
        const Scratch scratch;
        // Each of these pictures suits another filter.
        const Image noise = noise_image({150, 70}, 0, 2);
        const std::array<std::function<int(int, int)>, 4> shades{
            [&](int x, int y) { return noise.at(x, y).r % 2 * 77 + noise.at(x, y).g % 2 * 31; },
            [&](int x, int y) { return noise.at(0, y).r + x * y; },
            [&](int x, int y) { return noise.at(x, 0).r + y * (x % 3); },
            [&](int x, int y) { return x < 75 ? noise.at(x, 0).r : noise.at(0, y).r + x; }};
        for (const auto& shade : shades) {
            for (const Size size : {Size{1, 1}, {16, 3}, {150, 70}}) {
                Image image(size);
                for (int y = 0; y < size.height; ++y) {
                    for (int x = 0; x < size.width; ++x) {
                        image.at(x, y) = Rgba::hex(shade(x, y) % 256 * 0x010305).with_alpha(255 - y);
                    }
                }
                for (const PngEffort effort : {PngEffort::Quick, PngEffort::Small}) {
                    QVERIFY(imagemagick_pixels({scratch.write("a.png", encode_png(image, effort))}) == image.cells);
                }
            }
        }
    }

    void every_valid_pngsuite_file_reads_as_imagemagick_reads_it() {
        SKIP_WITHOUT_DATA();
        const std::vector<fs::path> paths = files_under(data_folder() / "pngsuite", ".png");
        QVERIFY(!paths.empty());
        for (const fs::path& path : paths) {
            // The suite's damaged files have names that start with x.
            if (!path.filename().string().starts_with('x')) {
                const Image image = read_image(path);
                QVERIFY2(!image.cells.empty() && image.cells == imagemagick_pixels({path}), path.c_str());
            }
        }
    }

    void a_png_with_a_flipped_bit_is_refused() {
        Bytes png = encode_png(noise_image({20, 20}, 0, 1));
        png[png.size() / 2] ^= 1;
        Problems problems;
        QVERIFY(!decode_image(png, problems.report));
        VERIFY_CONTAINS(problems.text(), "damaged");
    }

    void a_png_may_have_huge_metadata_but_only_a_few_spare_pixels() {
        const auto png_with = [](std::size_t metadata_bytes, qsizetype spare_bytes) {
            // The signature and the header of one pixel. qCompress puts a length before its zlib stream.
            Bytes png = encode_png(Image({1, 1}));
            png.resize(33);
            append_png_chunk(png, "iTXt", Bytes(metadata_bytes));
            const QByteArray rows = QByteArray("\0\x12\x34\x56\xFF", 5) + QByteArray(spare_bytes, 0);
            append_png_chunk(png, "IDAT", to_bytes(qCompress(rows, 0).mid(4).toStdString()));
            append_png_chunk(png, "IEND", {});
            return png;
        };
        Problems problems;
        QVERIFY(decode_image(png_with(20'000'000, 1'000), problems.report) == Image({1, 1}, Rgba::hex(0x123456)));
        QVERIFY(!decode_image(png_with(0, 200'000), problems.report));
        VERIFY_CONTAINS(problems.text(), "damaged");
    }

    void gif_frames_are_composed_as_imagemagick_composes_them() {
        const Scratch scratch;
        const fs::path path = scratch.path("a.gif");
        for (const std::string interlace : {"none", "GIF"}) {
            std::vector<std::string> arguments{"-interlace", interlace};
            int index = 0;
            for (const char* disposal :
                 {"none", "previous", "previous", "background", "none", "background", "none"}) {
                const fs::path patch =
                    scratch.write(fmt::format("{}.png", index), encode_png(noise_image({11, 19}, 1, index)));
                arguments.insert(arguments.end(), {"-dispose", disposal, "-delay", std::to_string(index + 2),
                                                   "-page", fmt::format("32x28+{}+{}", 3 * index, index), patch});
                ++index;
            }
            arguments.push_back(path);
            QCOMPARE(run("convert", arguments).exit_code, 0);

            std::vector<Rgba> pixels;
            std::vector<int> durations_ms;
            Problems problems;
            QVERIFY(decode_gif(read_bytes(path), problems.report, [&](const Image& frame, int duration_ms) {
                pixels.insert(pixels.end(), frame.cells.begin(), frame.cells.end());
                durations_ms.push_back(duration_ms);
                return true;
            }));
            QCOMPARE(durations_ms, (std::vector{20, 30, 40, 50, 60, 70, 80}));
            QVERIFY(look_the_same(pixels, imagemagick_pixels({path, "-coalesce"})));
        }
    }

    void a_small_gif_cannot_ask_for_endless_frames() {
        const auto problem_with = [](int side, int frames) {
            Bytes gif = to_bytes("GIF89a");
            append_u16(gif, side);
            append_u16(gif, side);
            append(gif, Bytes{0x80, 0, 0, 0, 0, 0, 255, 255, 255});
            for (int frame = 0; frame < frames; ++frame) {
                append(gif, Bytes{',', 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0});
            }
            Problems problems;
            decode_gif(gif, problems.report, [](const Image&, int) { return true; });
            return problems.text();
        };
        QCOMPARE(problem_with(4, 4'096), "");
        VERIFY_CONTAINS(problem_with(4, 4'097), "limit of 4096 frames");
        VERIFY_CONTAINS(problem_with(2'000, 100), "pixels in all");
        VERIFY_CONTAINS(problem_with(65'535, 1), "limit of 8192 a side");
        VERIFY_CONTAINS(problem_with(4, 0), "damaged");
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
