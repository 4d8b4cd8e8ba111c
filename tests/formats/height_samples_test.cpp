#include "formats/media/png.h"
#include "tests/support/gdal.h"
#include "tests/support/pictures.h"

#include <bit>

namespace orrery::test {

/// Files whose samples do not say what they mean.
class HeightSamplesTest : public QObject {
    Q_OBJECT

    using Encoding = HeightmapSettings::Encoding;

    static constexpr Size grid{48, 48};

    /// From 0 to 1, and different under any turn or mirror.
    static double hill(int x, int y) { return std::exp(-((x - 17) * (x - 17) + (y - 29) * (y - 29) * 2) / 200.0); }

    template <typename Sample>
    static Bytes raw(bool is_big_endian, double low, double high) {
        Bytes file;
        for (int index = 0; index < grid.width * grid.height; ++index) {
            const auto sample =
                static_cast<Sample>(std::lerp(low, high, hill(index % grid.width, index / grid.width)));
            auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof(Sample)>>(sample);
            if (is_big_endian) {
                std::ranges::reverse(bytes);
            }
            append(file, bytes);
        }
        return file;
    }

    static double worst_error(const Heightmap& heightmap, double low, double high) {
        double worst = heightmap.samples.size() == grid ? 0 : INFINITY;
        for (int y = 0; y < heightmap.samples.height; ++y) {
            for (int x = 0; x < heightmap.samples.width; ++x) {
                worst = std::max(worst, std::abs(heightmap.samples.at(x, y) - std::lerp(low, high, hill(x, y))));
            }
        }
        return worst;
    }

    static Image picture(const std::function<unsigned(double)>& colour_of_hill) {
        Image image(grid);
        for (int index = 0; index < grid.width * grid.height; ++index) {
            image.cells[index] = Rgba::hex(colour_of_hill(hill(index % grid.width, index / grid.width)));
        }
        return image;
    }

    fs::path coded(Encoding encoding, double low_m, double high_m) const {
        return scratch_.write("coded.png", encode_png(picture([&](double share) {
                                  const double metres = std::lerp(low_m, high_m, share);
                                  return std::lround(encoding == Encoding::Terrarium ? (metres + 32'768) * 256
                                                                                     : (metres + 10'000) * 10);
                              })));
    }

    fs::path float_tiff(double low, double high) const {
        scratch_.write("floats.hdr", "ENVI\nsamples = 48\nlines = 48\nbands = 1\ndata type = 4\nbyte order = 0\n");
        run_gdal("gdal_translate",
                 {scratch_.write("floats.img", raw<float>(false, low, high)), scratch_.path("floats.tif")}, "");
        return scratch_.path("floats.tif");
    }

    Scratch scratch_;

private Q_SLOTS:
    void a_raw_file_is_read_in_the_byte_order_that_gives_land() {
        for (const bool is_big_endian : {false, true}) {
            for (const auto& [low, high] : {std::pair(0, 65'535), {200, 800}, {200, 300}, {32'000, 34'000}}) {
                const fs::path path = scratch_.write("a.raw", raw<std::uint16_t>(is_big_endian, low, high));
                VERIFY_NEAR(worst_error(read_heightmap(path), low, high), 0, 1);
            }
            VERIFY_NEAR(worst_error(read_heightmap(scratch_.write("a.r32", raw<float>(is_big_endian, 0, 1))), 0, 1),
                        0, 1e-7);
        }
    }

    void samples_that_use_one_byte_stay_little_endian() {
        QCOMPARE(range_of(read_heightmap(scratch_.write("a.raw", raw<std::uint16_t>(false, 0, 255))).samples).high,
                 255);
        QCOMPARE(range_of(read_heightmap(scratch_.write("a.raw", raw<std::uint16_t>(true, 0, 255))).samples).high,
                 255 * 256);
    }

    void a_raw_file_of_noise_names_the_setting() {
        const Image noise = noise_image({32, 16}, 0, 1);
        const fs::path path = scratch_.write("a.raw", as_text(bytes_of<Rgba>(noise.cells)));
        Problems problems;
        read_heightmap(path, {}, &problems);
        VERIFY_CONTAINS(problems.text(), "'byte_order'");
        read_heightmap(path, {.raw_byte_order = HeightmapSettings::ByteOrder::Little});
    }

    void a_header_gives_a_raw_file_its_layout() {
        Bytes file(5);
        append(file, raw<std::int16_t>(true, -300, 900));
        const fs::path path = scratch_.write("laid.bil", file);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, read_heightmap(path));
        scratch_.write("laid.hdr",
                       "BYTEORDER M\r\nNROWS 48\r\nNCOLS 48\r\nNBITS 16\r\nSKIPBYTES 5\r\nNODATA -9999\r\n");
        VERIFY_NEAR(worst_error(read_heightmap(path), -300, 900), 0, 1);
    }

    void floats_up_to_one_are_an_image() {
        const Heightmap bare = read_heightmap(scratch_.write("a.r32", raw<float>(false, 0.25, 0.75)));
        QVERIFY(!bare.is_in_metres);
        QCOMPARE(std::pair(bare.span.low, bare.span.high), std::pair(0.0, 1.0));
        QCOMPARE(bare.span_m.high, 1'000);
        // A level's heights are those of a TIFF's lowest and highest ground.
        const Heightmap tiff = read_heightmap(float_tiff(0.25, 0.75));
        QVERIFY(!tiff.is_in_metres);
        QCOMPARE(tiff.span.high, 0.75);
        QCOMPARE(tiff.span_m.high, 750);
        QVERIFY(read_heightmap(float_tiff(0, 40)).is_in_metres);
        QVERIFY(read_heightmap(float_tiff(0, 1), {.height_units = HeightmapSettings::Units::Metres}).is_in_metres);
    }

    void exr_is_read_as_ffmpeg_writes_it() {
        // The planes are green, blue, red and alpha.
        Bytes planes(2 * grid.area() * sizeof(float));
        append(planes, raw<float>(false, 0, 1));
        append(planes, raw<float>(false, 1, 1));
        const std::map<std::string, fs::path> sources{
            {"grayf32le", scratch_.write("a.r32", raw<float>(false, 0, 1))},
            {"gbrapf32le", scratch_.write("b.r32", planes)}};
        const std::string exr = scratch_.path("a.exr");
        for (const auto& [layout, compression, format] : {std::tuple("grayf32le", "none", "float"),
                                                          {"grayf32le", "zip16", "half"},
                                                          {"grayf32le", "rle", "float"},
                                                          {"gbrapf32le", "zip1", "float"}}) {
            const Finished ffmpeg =
                run("ffmpeg", {"-y", "-f", "rawvideo", "-pix_fmt", layout, "-s", "48x48", "-i", sources.at(layout),
                               "-compression", compression, "-format", format, exr});
            QCOMPARE(ffmpeg.exit_code, 0);
            VERIFY_NEAR(worst_error(read_heightmap(exr), 0, 1), 0, 0.01);
        }
        Bytes file = read_bytes(exr);
        constexpr std::string_view line_order{"lineOrder\0lineOrder\0\1\0\0\0", 24};
        file.at(as_text(file).find(line_order) + line_order.size()) = 1;
        VERIFY_NEAR(worst_error(read_heightmap(scratch_.write("b.exr", file)), 0, 1), 0, 0.01);
        file.resize(file.size() / 2);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, read_heightmap(scratch_.write("b.exr", file)));
    }

    void voids_with_no_tag_are_filled_with_a_warning() {
        for (const char* mark : {"-32768", "-32767", "-99999", "-9999", "-999", "32767", "65535"}) {
            const fs::path path = scratch_.write(
                "a.asc", fmt::format("ncols 3 nrows 3 cellsize 30 nodata_value -1 0 10 0 20 {} 30 0 40 0", mark));
            Problems problems;
            VERIFY_NEAR(read_heightmap(path, {}, &problems).samples.at(1, 1), 25, 1e-3);
            VERIFY_CONTAINS(problems.text(), fmt::format("warning: 1 cell of {} is taken to have no data", mark));
            VERIFY_NEAR(read_heightmap(path, {.no_data = std::stod(mark)}).samples.at(1, 1), 25, 1e-3);
            QCOMPARE(read_heightmap(path, {.no_data = -1}).samples.at(1, 1), std::stof(mark));
        }
        const std::string header = "ncols 2 nrows 2 cellsize 30 nodata_value 0 ";
        QCOMPARE(read_heightmap(scratch_.write("a.asc", header + "5 5 5 -3.4028235e38")).span.low, 5);
        QCOMPARE(read_heightmap(scratch_.write("a.asc", header + "-9700 -9800 -9900 -9999")).span.low, -9'999);
    }

    void heights_coded_as_colours_are_decoded() {
        for (const Encoding encoding : {Encoding::Terrarium, Encoding::TerrainRgb}) {
            for (const auto& [low_m, high_m] : {std::pair(200, 800), {0, 3}, {-6'000, 4'200}, {3'000, 3'100}}) {
                const fs::path png = coded(encoding, low_m, high_m);
                QVERIFY(read_heightmap(png).is_in_metres);
                VERIFY_NEAR(worst_error(read_heightmap(png), low_m, high_m), 0, 0.051);
            }
            const fs::path png = coded(encoding, 200, 800);
            for (const auto& [name, options] : {std::pair("a.webp", "-co LOSSLESS=YES"),
                                                {"a.tif", "-b 1 -b 2 -b 3"},
                                                {"b.tif", "-co INTERLEAVE=BAND -a_ullr 0 480 480 0"}}) {
                run_gdal("gdal_translate", {png, scratch_.path(name)}, options);
                VERIFY_NEAR(worst_error(read_heightmap(scratch_.path(name)), 200, 800), 0, 0.051);
            }
            run_gdal("gdal_translate", {png, scratch_.path("lossy.webp")}, "");
            Problems problems;
            QVERIFY(!decode_heightmap(read_bytes(scratch_.path("lossy.webp")), "a.webp", {.encoding = encoding},
                                      problems.report));
            VERIFY_CONTAINS(problems.text(), "lossy WebP has spoiled");
        }
    }

    void a_tinted_picture_is_not_taken_for_a_code() {
        using Tint = std::pair<unsigned, unsigned>;
        for (const Tint& tint : {Tint{0x603010, 0x010101}, Tint{0x001010, 0x000101}, Tint{0x872020, 0x000101}}) {
            const auto colour_of = [&tint](double share) {
                return tint.first + tint.second * std::lround(60 * share);
            };
            const fs::path path = scratch_.write("tinted.png", encode_png(picture(colour_of)));
            Problems problems;
            QVERIFY(!read_heightmap(path, {}, &problems).is_in_metres);
            VERIFY_CONTAINS(problems.text(), "'encoding'");
            QVERIFY(!read_heightmap(path, {.encoding = Encoding::Brightness}).is_in_metres);
        }
    }
};

ORRERY_TEST(HeightSamplesTest)

} // namespace orrery::test

#include "height_samples_test.moc"
