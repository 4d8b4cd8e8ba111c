#include "formats/elevation/photo.h"
#include "formats/media/png.h"
#include "tests/support/gdal.h"
#include "tests/support/pictures.h"

namespace orrery::test {

/// The heightmap spans 3 km of UTM zone 29 from its first sample to its last, and the photograph spans 4 km.
class PhotoTest : public QObject {
    Q_OBJECT

    /// Waves of 200 m, so that a shift of a few metres shows.
    static Image waves() {
        Image image({400, 400});
        const auto wave = [](int at) { return static_cast<std::uint8_t>(128 + 100 * std::sin(at * 0.314)); };
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                image.at(x, y) = {wave(x), wave(y), static_cast<std::uint8_t>(10 + (x + 2 * y) / 5), 255};
            }
        }
        return image;
    }

    fs::path made(const char* program, const fs::path& from, const std::string& name,
                  const QString& options) const {
        run_gdal(program, {from, folder_.path(name)}, "-q " + options);
        return folder_.path(name);
    }

    fs::path translated(const std::string& name, const QString& options) const {
        return made("gdal_translate", photo_, name, options);
    }

    static std::optional<Image> draped(const fs::path& photo, const Heightmap& heightmap, Problems& problems,
                                       std::optional<Rect> crop = {}) {
        return drape_photo(read_bytes(photo), photo, {heightmap, crop.value_or(heightmap.samples.bounds())},
                           problems.report, side_files_on_disk(problems.report));
    }

    /// The mean difference from what gdalwarp makes of `reference`, out of 255, with colours multiplied by alpha.
    double error_of(const Image& image, const fs::path& reference,
                    const QString& extent = "-t_srs EPSG:32629 -te 500000 5760000 503000 5763000") const {
        const fs::path warped = made(
            "gdalwarp", reference, "warped.tif",
            extent +
                QString(" -overwrite -r bilinear -et 0 -dstalpha -ts %1 %2").arg(image.width).arg(image.height));
        const Image expected = read_image(made("gdal_translate", warped, "warped.png", ""));
        double sum = 0;
        for (std::size_t index = 0; index < image.cells.size(); ++index) {
            const Rgba ours = image.cells[index];
            const Rgba theirs = expected.cells.at(index);
            const double alpha = theirs.a / 255.0;
            sum += std::abs(ours.r - theirs.r * alpha) + std::abs(ours.g - theirs.g * alpha) +
                   std::abs(ours.b - theirs.b * alpha) + std::abs(ours.a - theirs.a);
        }
        return sum / 3 / static_cast<double>(image.cells.size());
    }

    void expect_like(const fs::path& photo, const fs::path& reference, double most_error) const {
        Problems problems;
        const std::optional<Image> image = draped(photo, heightmap_, problems);
        QCOMPARE(problems.text(), "");
        const double error = error_of(image.value(), reference);
        qInfo("%s: %.2f", photo.filename().c_str(), error);
        QVERIFY(error <= most_error);
    }

    Scratch folder_;
    fs::path photo_;
    fs::path hill_;
    Heightmap heightmap_;

private Q_SLOTS:
    void initTestCase() {
        photo_ = made("gdal_translate", folder_.write("waves.png", encode_png(waves())), "photo.tif",
                      "-b 1 -b 2 -b 3 -a_srs EPSG:32629 -a_ullr 499433 5763517 503433 5759517");
        hill_ = made("gdal_translate",
                     folder_.write("hill.png", heightmap_png({31, 31}, [](int x, int y) { return 9 * x + y; })),
                     "hill.tif", "-a_srs EPSG:32629 -a_ullr 499950 5763050 503050 5759950");
        heightmap_ = read_heightmap(hill_);
    }

    /// Half a pixel out would give an error of 7.
    void each_way_of_storing_it_lines_up_with_gdalwarp() {
        expect_like(photo_, photo_, 0.5);
        expect_like(
            translated(
                "lzw.tif",
                "-co TILED=YES -co COMPRESS=LZW -co PREDICTOR=2 -co INTERLEAVE=BAND -mo AREA_OR_POINT=Point"),
            photo_, 0.5);
        const fs::path jpeg = translated("jpeg.tif", "-co TILED=YES -co COMPRESS=JPEG -co PHOTOMETRIC=YCBCR");
        expect_like(jpeg, jpeg, 0.5);
        expect_like(translated("deep.tif", "-ot UInt16 -scale 0 255 0 65535 -co ENDIANNESS=BIG -co BIGTIFF=YES"),
                    photo_, 0.5);
        expect_like(translated("infra-red.tif", "-b 1 -b 2 -b 3 -b 1 -colorinterp_4 alpha"), photo_, 0.5);
        expect_like(translated("world.png", "-co WORLDFILE=YES --config GDAL_PAM_ENABLED NO"), photo_, 0.5);
        const fs::path bright = translated("bright.tif", "-scale 0 228 0 255"); // The waves' crests.
        expect_like(translated("dim.tif", "-ot UInt16 -scale 0 255 0 4000"), bright, 5);
    }

    void a_palette_is_looked_up() {
        const fs::path indexed = folder_.path("indexed.png");
        run("convert", {folder_.path("waves.png"), "-alpha", "off", "PNG8:" + indexed.string()});
        const fs::path tiff = made("gdal_translate", indexed, "indexed.tif",
                                   "-a_srs EPSG:32629 -a_ullr 499433 5763517 503433 5759517");
        expect_like(tiff, made("gdal_translate", tiff, "expanded.tif", "-expand rgb"), 0.5);
    }

    void another_coordinate_system_is_converted() {
        for (const char* const system : {"EPSG:4326", "EPSG:3857", "EPSG:29903",
                                         "\"+proj=tmerc +lon_0=-7 +x_0=9000 +datum=WGS84 +units=ft\""}) {
            const fs::path other =
                made("gdalwarp", photo_, "other.tif", QString("-overwrite -r cubic -t_srs ") + system);
            expect_like(other, other, 1.5);
        }
    }

    void it_is_clear_where_it_gives_no_colour() {
        const fs::path part = translated("part.tif", "-srcwin 100 150 120 90");
        expect_like(part, part, 0.7);
        for (const char* const marks : {"-dstalpha", "-dstnodata 0"}) {
            const fs::path padded = made("gdalwarp", part, "padded.tif",
                                         QString("-overwrite -te 499433 5759517 503433 5763517 ") + marks);
            expect_like(padded, part, 1.5);
        }
        expect_like(made("gdal_translate", folder_.path("padded.tif"), "masked.tif",
                         "-a_nodata none -mask mask,1 --config GDAL_TIFF_INTERNAL_MASK YES"),
                    part, 1.5);
    }

    void it_follows_a_crop_a_mirrored_grid_and_an_srtm_tile() {
        Problems problems;
        const Heightmap mirrored =
            read_heightmap(made("gdal_translate", hill_, "mirrored.tif", "-a_ullr 499950 5759950 503050 5763050"));
        QVERIFY(error_of(draped(photo_, mirrored, problems, Rect{5, 10, 21, 11}).value(), photo_,
                         "-te 500500 5761000 502500 5762000") < 0.5);
        const Heightmap tile = read_heightmap(folder_.write("N52W009.hgt", Bytes(2 * 1'201 * 1'201)));
        QVERIFY(error_of(draped(photo_, tile, problems, Rect{0, 1'176, 49, 25}).value(), photo_,
                         "-t_srs EPSG:4326 -te -9 52 -8.96 52.02") < 1.5);
    }

    void a_plain_image_is_stretched_over_the_whole_heightmap() {
        Problems problems;
        QVERIFY(draped(folder_.path("waves.png"), heightmap_, problems) == waves());
        const Image corner = draped(folder_.path("waves.png"), heightmap_, problems, Rect{15, 0, 16, 16}).value();
        QVERIFY(corner.size() == Size(200, 200) && corner.at(7, 9) == waves().at(207, 9));
        QCOMPARE(problems.text(), "");
        QVERIFY(draped(photo_, read_heightmap(folder_.path("hill.png")), problems) == waves());
        VERIFY_CONTAINS(problems.text(), "stretched over all");
    }

    void a_miss_says_where_each_lies() {
        Problems problems;
        QVERIFY(!draped(translated("away.tif", "-a_ullr 600000 5763000 604000 5759000"), heightmap_, problems));
        VERIFY_CONTAINS(problems.text(), "lies at x 600000 to 604000 and y 5759000 to 5763000 in WGS 84 / UTM zone "
                                         "29N, and the terrain at x 500000 to 503000");
    }

    void a_huge_one_is_read_from_its_overview_or_refused() {
        const fs::path huge = folder_.path("huge.tif");
        run_gdal("gdal_create", {huge}, "-outsize 40000 20000 -bands 3 -co TILED=YES -co SPARSE_OK=YES");
        Problems problems;
        QVERIFY(!preview_photo(read_bytes(huge), huge, 64, problems.report));
        VERIFY_CONTAINS(problems.text(), "past the limit of 400 million");
        run_gdal("gdaladdo", {huge, "100"}, "-r none");
        QVERIFY(preview_photo(read_bytes(huge), huge, 64, problems.report).value().size() == Size(64, 32));
    }

    void a_damaged_file_is_an_error() {
        Bytes file = read_bytes(photo_);
        file.resize(file.size() / 2);
        Problems problems;
        QVERIFY(!draped(folder_.write("cut.tif", file), heightmap_, problems));
        QVERIFY(!draped(translated("floats.tif", "-ot Float32"), heightmap_, problems));
        VERIFY_CONTAINS(problems.text(), "cannot be read");
        VERIFY_CONTAINS(problems.text(), "of a kind that is not read");
    }
};

ORRERY_TEST(PhotoTest)

} // namespace orrery::test

#include "photo_test.moc"
