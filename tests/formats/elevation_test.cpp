#include "formats/elevation/gap_fill.h"
#include "formats/elevation/header_check.h"
#include "formats/elevation/heightmap.h"
#include "tests/support/gdal.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

#include <glm/geometric.hpp>

namespace orrery::test {

class ElevationTest : public QObject {
    Q_OBJECT

    static std::string problems_in(const Bytes& file, const std::string& name,
                                   const HeightmapSettings& settings = {}) {
        Problems problems;
        decode_heightmap(file, name, settings, problems.report);
        return problems.text();
    }

    /// The real samples must be GDAL's, and the filled ones within their range.
    bool agrees_with_gdal(const fs::path& path) const {
        translate(path, "dump.bin", "-of ENVI -ot Float32 -b 1");
        const Bytes dump = read_bytes(scratch_.path("dump.bin"));
        const std::span expected(reinterpret_cast<const float*>(dump.data()), dump.size() / sizeof(float));
        const Heightmap heightmap = read_heightmap(path);
        const auto is_right = [](float ours, float theirs) {
            return theirs == -32'768 ? ours > -11'000 : ours == theirs;
        };
        return std::ranges::equal(heightmap.samples.cells, expected, is_right);
    }

    fs::path translate(const fs::path& from, const std::string& name, const QString& options) const {
        run_gdal("gdal_translate", {from, scratch_.path(name)}, "--config GDAL_PAM_ENABLED NO " + options);
        return scratch_.path(name);
    }

    static Bytes asc(std::string_view header) {
        return to_bytes(fmt::format("ncols 3\nnrows 2\n{}\n1 2 3\n4 5 6\n", header));
    }

    Scratch scratch_;
    fs::path source_ = scratch_.write(
        "source.png", heightmap_png({50, 37}, [](int x, int y) { return 1 + x * y + 13 * (x % 7); }));

private Q_SLOTS:
    void every_layout_agrees_with_gdal_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::newRow("16-bit PNG") << "a.png" << "";
        QTest::newRow("8-bit PNG") << "b.png" << "-ot Byte -scale";
        QTest::newRow("ASC") << "a.asc" << "-ot Float32 -scale 0 7 0 1";
        QTest::newRow("strips") << "a.tif" << "-ot Int16 -scale 0 1 -900 -899";
        QTest::newRow("tiles")
            << "a.tiff"
            << "-ot Float32 -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=32 -co COMPRESS=DEFLATE -co PREDICTOR=3";
        QTest::newRow("big-endian BigTIFF")
            << "a.tif" << "-ot Float64 -co BIGTIFF=YES -co ENDIANNESS=BIG -co COMPRESS=ZSTD";
        QTest::newRow("LZW") << "a.tif" << "-ot Int32 -co COMPRESS=LZW -co PREDICTOR=2 -co BLOCKYSIZE=5";
        QTest::newRow("half floats") << "a.tif" << "-ot Float32 -co NBITS=16";
        QTest::newRow("two bands") << "a.tif" << "-b 1 -b mask -co COMPRESS=PACKBITS";
        QTest::newRow("planes") << "a.tif" << "-b 1 -b mask -ot UInt32 -co INTERLEAVE=BAND";
    }

    void every_layout_agrees_with_gdal() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        QVERIFY(agrees_with_gdal(translate(source_, name.toStdString(), options)));
    }

    void sizes_become_metres() {
        const auto size_of = [this](const QString& options) {
            return read_heightmap(translate(source_, "a.tif", options)).size_m / glm::dvec2(49, 36);
        };
        // On WGS 84, a degree at 60 north is 55,800 m of longitude and 111,412 m of latitude.
        VERIFY_NEAR(glm::distance(size_of("-a_srs EPSG:4326 -a_ullr 5 60.185 5.5 59.815"), {558.00, 1'114.12}), 0,
                    0.02);
        VERIFY_NEAR(glm::distance(size_of("-a_ullr 5 60.185 5.5 59.815"), {558.00, 1'114.12}), 0, 0.02);
        VERIFY_NEAR(glm::distance(size_of("-a_srs EPSG:32629 -a_ullr 5 60.185 5.5 59.815"), {0.01, 0.01}), 0, 1e-9);
        VERIFY_NEAR(glm::distance(size_of("-a_srs EPSG:2263 -a_ullr 0 370 500 0"), {3.048, 3.048}), 0, 1e-4);
        VERIFY_NEAR(read_heightmap(scratch_.write("a.asc", asc("yllcorner 500\ncellsize 0.05"))).size_m.x, 0.1,
                    1e-9);
        VERIFY_NEAR(read_heightmap(scratch_.write("a.asc", asc("cellsize 0.05")),
                                   {.units = HeightmapSettings::Units::Metres})
                        .size_m.x,
                    0.1, 1e-9);
        VERIFY_NEAR(read_heightmap(scratch_.write("a.asc", asc("yllcenter -0.5\ncellsize 1")),
                                   {.units = HeightmapSettings::Units::Degrees})
                        .size_m.x,
                    222'639, 1);
    }

    void a_grid_stored_from_the_south_is_turned_north_up() {
        QCOMPARE(read_heightmap(translate(source_, "a.tif", "-a_ullr 0 0 500 370")).samples.at(49, 0),
                 read_heightmap(source_).samples.at(49, 36));
    }

    void no_data_is_filled_from_around_it() {
        const fs::path text = scratch_.write(
            "void.ASC",
            "\xEF\xBB\xBFNCOLS 3\r\nNROWS 3\r\nCELLSIZE 2,5\r\nNODATA_value -1\r\n0 10,5 0 20\r\n-1 30 0 39,5 0");
        for (const fs::path& path :
             {text, translate(scratch_.write("b.asc", read_text(text).substr(3)), "void.tif", "")}) {
            VERIFY_NEAR(read_heightmap(path).samples.at(1, 1), 25, 1e-3);
        }
        Grid<float> slope({90, 70});
        for (int index = 0; index < 90 * 70; ++index) {
            const glm::ivec2 at(index % 90, index / 90);
            slope.cells[index] = glm::distance(glm::vec2(at), {40, 35}) < 25 ? NAN : 500.0F + 3 * at.x - 2 * at.y;
        }
        QVERIFY(fill_gaps(slope));
        VERIFY_NEAR(slope.at(30, 40), 510, 0.5);
        VERIFY_CONTAINS(problems_in(to_bytes("ncols 2 nrows 2 cellsize 1 -9999 -9999 nan -9999"), "a.asc"),
                        "every cell");
    }

    void a_raw_file_needs_its_shape_unless_it_is_square() {
        const Bytes eight{1, 2, 3, 4, 5, 6, 7, 8};
        QCOMPARE(read_heightmap(scratch_.write("a.r16", eight)).samples.at(1, 1), 0x0807);
        QCOMPARE(
            read_heightmap(scratch_.write("a.raw", eight), {.raw_byte_order = HeightmapSettings::ByteOrder::Big})
                .samples.at(1, 0),
            0x0304);
        QCOMPARE(read_heightmap(scratch_.write("a.raw", eight), {.raw_width = 4, .raw_bits = 8}).samples.at(0, 1),
                 5);
        VERIFY_CONTAINS(problems_in(Bytes(12), "a.raw"), "give its 'width'");
        VERIFY_CONTAINS(problems_in(Bytes(12), "a.raw", {.raw_width = 4}), "not whole rows, 4 wide");
    }

    void damage_is_named() {
        const Bytes tiff = read_bytes(translate(source_, "a.tif", ""));
        VERIFY_CONTAINS(problems_in({tiff.begin(), tiff.end() - 100}, "a.tif"), "heights cannot be read");
        VERIFY_CONTAINS(problems_in({}, "a.tif"), "not a whole TIFF");
        VERIFY_CONTAINS(problems_in(Bytes(19), "N10E010.hgt"), "cut short");
        VERIFY_CONTAINS(problems_in(Bytes(18), "home.hgt"), "warning: only its name gives");
        VERIFY_CONTAINS(problems_in(asc("cellsize 1\n0 x"), "a.asc"), "file:4:3: error: this should be a height");
        VERIFY_CONTAINS(problems_in(asc("cellsize 1\n0"), "a.asc"), "the file has more");
        VERIFY_CONTAINS(problems_in(to_bytes("ncols 16385 nrows 16385 cellsize 1 5"), "a.asc"),
                        "the file has fewer");
        VERIFY_CONTAINS(problems_in(to_bytes("ncols 1e12 nrows 2 cellsize 1 5"), "a.asc"),
                        "past the limit of 16385");
    }

    void the_header_alone_shows_a_grid_to_be_utf16() {
        Problems problems;
        QVERIFY(!check_heightmap_header(Bytes{0xFF, 0xFE, 'n', 0}, ".asc", problems.report));
        VERIFY_CONTAINS(problems.text(), "UTF-16");
    }

    void real_files_agree_with_gdal() {
        SKIP_WITHOUT_DATA();
        for (const fs::path& path : files_under(data_folder() / "elevation")) {
            QVERIFY2(agrees_with_gdal(path), path.c_str());
        }
        VERIFY_NEAR(
            glm::distance(read_heightmap(data_folder() / "elevation/N44W072.hgt").size_m, {79'530, 111'122}), 0,
            10);
    }
};

ORRERY_TEST(ElevationTest)

} // namespace orrery::test

#include "elevation_test.moc"
