#include "formats/media/png.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// The many kinds of BMP and TGA.
class BitmapsTest : public QObject {
    Q_OBJECT

    static constexpr Rgba red = Rgba::hex(0xFF0000);
    static constexpr Rgba green = Rgba::hex(0x00FF00);

    /// Programs round differently when they widen five bits to eight.
    static bool are_alike(const Image& one, const Image& other) {
        const auto is_near = [](Rgba a, Rgba b) {
            return a.a == b.a && std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 1;
        };
        return !one.cells.empty() && one.size() == other.size() &&
               std::ranges::equal(one.cells, other.cells, is_near);
    }

    static Image read_with_ffmpeg(const fs::path& path) {
        Problems problems;
        const Finished png =
            run("ffmpeg", {"-i", path, "-pix_fmt", "rgba", "-c:v", "png", "-f", "image2pipe", "-"});
        return decode_image(to_bytes(png.out), problems.report).value_or(Image());
    }

    static std::vector<Rgba> pixels_of(const Bytes& file) {
        Problems problems;
        return decode_image(file, problems.report).value_or(Image()).cells;
    }

    static std::string problem_with(const Bytes& file) {
        Problems problems;
        decode_image(file, problems.report);
        return problems.text();
    }

    struct Bmp {
        std::size_t info_bytes = 40;
        Size size;
        int bits = 0;
        std::size_t coding = 0;
        Bytes table; ///< The palette or the masks.
        Bytes pixels;
    };

    static Bytes bytes_for(const Bmp& bmp) {
        Bytes file = to_bytes("BM");
        const std::size_t offset = 14 + bmp.info_bytes + bmp.table.size();
        for (const std::size_t word :
             std::vector<std::size_t>{offset + bmp.pixels.size(), 0, offset, bmp.info_bytes}) {
            append_u32(file, word);
        }
        append_u32(file, bmp.size.width);
        append_u32(file, bmp.size.height);
        append_u16(file, 1);
        append_u16(file, bmp.bits);
        append_u32(file, bmp.coding);
        file.resize(14 + bmp.info_bytes);
        append(file, bmp.table);
        append(file, bmp.pixels);
        return file;
    }

    /// `map` has the five bytes that describe the colour map.
    static Bytes tga(std::uint8_t type, Size size, std::uint8_t bits, std::uint8_t descriptor, const Bytes& data,
                     const Bytes& map = Bytes(5)) {
        Bytes file{0, map != Bytes(5), type};
        append(file, map);
        append_u32(file, 0);
        append_u16(file, size.width);
        append_u16(file, size.height);
        append(file, Bytes{bits, descriptor});
        append(file, data);
        return file;
    }

    static Bytes with_attributes_type(Bytes file, std::uint8_t type) {
        const std::size_t extension = file.size();
        append_u16(file, 495);
        file.resize(extension + 494);
        file.push_back(type);
        append_u32(file, extension);
        append_u32(file, 0);
        append(file, to_bytes("TRUEVISION-XFILE."));
        file.push_back(0);
        return file;
    }

    Scratch scratch_;

private Q_SLOTS:
    void what_imagemagick_writes_reads_as_it_reads_it() {
        Image picture = noise_image({13, 7}, 1, 1);
        picture.at(3, 3).a = 100;
        const fs::path source = scratch_.write("source.png", encode_png(picture));
        for (const auto& [format, options] : std::vector<std::pair<std::string, QString>>{
                 {"bmp", "-type TrueColorAlpha"},
                 {"bmp", "-alpha off -define bmp:subtype=RGB565"},
                 {"bmp", "-alpha off -define bmp:subtype=RGB555"},
                 {"bmp2", "-alpha off"},
                 {"bmp2", "-alpha off -colors 16 -type Palette"},
                 {"bmp3", "-alpha off -monochrome"},
                 {"bmp3", "-alpha off -colors 16 -type Palette -compress none"},
                 {"bmp3", "-alpha off -colors 50 -type Palette -compress none"},
                 {"bmp3", "-alpha off -colors 50 -type Palette -compress RLE"},
                 {"bmp", "-alpha off -colors 50 -type Palette -compress RLE"},
                 {"tga", "-orient TopLeft -compress RLE"},
                 {"tga", "-orient TopLeft -alpha off -depth 5"},
                 {"tga", "-orient TopLeft -alpha off -type Grayscale -compress RLE"},
                 {"tga", "-orient TopLeft -alpha off -colors 50 -type Palette"}}) {
            const fs::path path = scratch_.path("a." + format.substr(0, 3));
            std::vector<std::string> arguments{source};
            for (const QString& option : options.split(' ')) {
                arguments.push_back(option.toStdString());
            }
            arguments.push_back(format + ':' + path.string());
            QCOMPARE(run("convert", arguments).exit_code, 0);
            QVERIFY2(are_alike(read_image(path), read_with_imagemagick(path)), qPrintable(options));
        }
    }

    void what_ffmpeg_writes_reads_as_it_reads_it() {
        const fs::path source = scratch_.write("source.png", encode_png(noise_image({13, 7}, 1, 2)));
        for (const auto& [name, format] : {std::pair("b.bmp", "bgra"),
                                           {"b.bmp", "rgb565le"},
                                           {"b.bmp", "gray"},
                                           {"b.bmp", "monob"},
                                           {"b.tga", "bgra"},
                                           {"b.tga", "rgb555le"},
                                           {"b.tga", "pal8"},
                                           {"b.tga", "gray"}}) {
            const fs::path path = scratch_.path(name);
            QCOMPARE(run("ffmpeg", {"-y", "-i", source, "-pix_fmt", format, path}).exit_code, 0);
            QVERIFY2(are_alike(read_image(path), read_with_ffmpeg(path)), format);
        }
    }

    void runs_literals_and_skips_read_as_in_ffmpeg() {
        const Bytes palette = to_bytes(as_text(bytes_of<Rgba>(noise_image({256, 1}, 0, 3).cells)));
        const Bytes rle4{5, 0x12, 0, 0, 0, 5, 0x34, 0x56, 0x70, 0, 0, 0, 0, 2, 1, 1, 3, 0x9A, 0, 1};
        const Bytes rle8{2, 200, 0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 2, 1, 3, 77, 0, 1};
        for (const Bmp& bmp : {Bmp{40, {5, 4}, 4, 2, Bytes(palette.begin(), palette.begin() + 64), rle4},
                               Bmp{108, {5, 4}, 8, 1, palette, rle8}}) {
            const fs::path path = scratch_.write("c.bmp", bytes_for(bmp));
            QVERIFY(are_alike(read_image(path), read_with_ffmpeg(path)));
            Bytes cut = bytes_for(bmp);
            cut.resize(cut.size() - 6);
            VERIFY_CONTAINS(problem_with(cut), "cut short");
        }
    }

    void rare_bmp_headers_are_read_or_named() {
        const Bytes palette{0, 0, 255, 0, 0, 255, 0, 0};
        for (const std::size_t info_bytes : {16, 40, 52, 56, 64, 124}) {
            QVERIFY(pixels_of(bytes_for({info_bytes, {2, 1}, 2, 0, palette, {0x10, 0, 0, 0}})) ==
                    (std::vector{red, green}));
        }
        QVERIFY(pixels_of(bytes_for({40, {1, -2}, 32, 0, {}, {0, 0, 255, 0, 0, 255, 0, 0}})) ==
                (std::vector{red, green}));
        Bytes ten_bit_masks;
        for (const std::size_t mask : {0x3FF00000U, 0xFFC00U, 0x3FFU, 0xC0000000U}) {
            append_u32(ten_bit_masks, mask);
        }
        QVERIFY(pixels_of(bytes_for({40, {1, 1}, 32, 6, ten_bit_masks, {0, 0, 0xF0, 0x7F}})) ==
                std::vector{red.with_alpha(85)});
        VERIFY_CONTAINS(problem_with(bytes_for({40, {1, 1}, 0, 4, {}, {0}})), "compression 4");
        VERIFY_CONTAINS(problem_with(bytes_for({40, {9'000, 1}, 8, 1, palette, {0, 1}})), "limit of 8192");
    }

    void a_tga_may_start_in_any_corner() {
        const Bytes greys{1, 2, 3, 4};
        for (const auto& [descriptor, order] : {std::pair(0x00, Bytes{3, 4, 1, 2}),
                                                {0x10, {4, 3, 2, 1}},
                                                {0x20, {1, 2, 3, 4}},
                                                {0x30, {2, 1, 4, 3}}}) {
            QVERIFY(std::ranges::equal(pixels_of(tga(3, {2, 2}, 8, descriptor, greys)), order, {}, &Rgba::g));
        }
        VERIFY_CONTAINS(problem_with(tga(3, {2, 2}, 8, 0x40, greys)), "interleaved");
    }

    void a_tga_has_alpha_where_it_says_so() {
        const Bytes narrow{0x00, 0xFC, 0xE0, 0x03};
        QVERIFY(pixels_of(tga(2, {2, 1}, 16, 0x21, narrow)) == (std::vector{red, green.with_alpha(0)}));
        QVERIFY(pixels_of(tga(2, {2, 1}, 16, 0x20, narrow)) == (std::vector{red, green}));
        QVERIFY(pixels_of(tga(3, {1, 1}, 16, 8, {7, 9})) == (std::vector{Rgba{7, 7, 7, 9}}));
        QVERIFY(pixels_of(tga(2, {1, 1}, 32, 0, {0, 0, 255, 0})) == std::vector{red});
        QVERIFY(pixels_of(tga(2, {1, 1}, 32, 0, {0, 0, 255, 9})) == std::vector{red.with_alpha(9)});
        QVERIFY(pixels_of(with_attributes_type(tga(2, {1, 1}, 32, 8, {0, 0, 255, 9}), 2)) == std::vector{red});
        QVERIFY(pixels_of(with_attributes_type(tga(2, {1, 1}, 32, 8, {0, 0, 51, 51}), 4)) ==
                std::vector{red.with_alpha(51)});
    }

    void a_tgas_colour_map_may_start_at_any_index() {
        const Bytes two_from_300{44, 1, 2, 0, 16};
        // One run, of two rows.
        const Bytes data{0x00, 0xFC, 0xE0, 0x03, 0x82, 44, 1, 0, 45, 1};
        QVERIFY(pixels_of(tga(9, {2, 2}, 16, 0x20, data, two_from_300)) == (std::vector{red, red, red, green}));
        VERIFY_CONTAINS(problem_with(tga(9, {2, 2}, 16, 0x20, data, {0, 0, 2, 0, 16})), "damaged");
    }
};

ORRERY_TEST(BitmapsTest)

} // namespace orrery::test

#include "bitmaps_test.moc"
