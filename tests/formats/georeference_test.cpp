#include "formats/media/png.h"
#include "tests/support/gdal.h"
#include "tests/support/pictures.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <sstream>

namespace orrery::test {

/// What a heightmap and its side files say of its units and place.
class GeoreferenceTest : public QObject {
    Q_OBJECT

    static constexpr Size grid{40, 30};

    static int sample_at(int x, int y) { return 200 + 10 * x + 3 * y; }

    /// Each file has a folder of its own, so that it finds no other's side files.
    fs::path translate(const std::string& name, const QString& options, const fs::path& from = {}) {
        const fs::path path = scratch_.path(fmt::format("{}/{}", ++folders_, name));
        fs::create_directory(path.parent_path());
        run_gdal("gdal_translate", {from.empty() ? source_ : from, path}, options);
        return path;
    }

    /// Across the middle each way, from where GDAL puts the ends of the middle cell in space.
    static glm::dvec2 size_by_gdal_m(const fs::path& path, const QString& body) {
        std::istringstream points(run_gdal("gdaltransform", {path}, "-t_srs \"+proj=geocent " + body + "\"",
                                           "19.5 15\n20.5 15\n20 14.5\n20 15.5\n"));
        const auto next_length = [&points] {
            std::array<glm::dvec3, 2> ends{};
            for (glm::dvec3& end : ends) {
                points >> end.x >> end.y >> end.z;
            }
            return glm::distance(ends[0], ends[1]);
        };
        return {next_length() * (grid.width - 1), next_length() * (grid.height - 1)};
    }

    /// The source, under a transform that `gdal_translate` cannot assign.
    fs::path with_transform(const std::string& terms, const std::string& band = "") const {
        return scratch_.write("a.vrt", fmt::format(R"(<VRTDataset rasterXSize="40" rasterYSize="30">
            <SRS>EPSG:32629</SRS><GeoTransform>{}</GeoTransform><VRTRasterBand dataType="Int16" band="1">{}
            <SimpleSource><SourceFilename>{}</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>)",
                                                   terms, band, source_.string()));
    }

    Scratch scratch_;
    int folders_ = 0;
    fs::path source_ = scratch_.write("source.png", heightmap_png(grid, sample_at));

private Q_SLOTS:
    void the_size_on_the_ground_agrees_with_gdal_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("body");
        const auto row = [](const char* title, const QString& name, const QString& options,
                            const QString& body = "+datum=WGS84") {
            QTest::newRow(title) << name << options << body;
        };
        const QString mercator = "-a_srs EPSG:3857 -a_ullr 600000 8401000 602400 8399200 ";
        const QString feet = "-a_srs EPSG:2227 -a_ullr 6000000 2103000 6004000 2100000 ";
        const QString far_north = " -a_ullr 600000 6001800 602400 6000000";
        row("Web Mercator", "a.tif", mercator);
        row("Web Mercator as ArcGIS writes it", "a.tif", mercator + "-co GEOTIFF_KEYS_FLAVOR=ESRI_PE");
        row("Web Mercator in .aux.xml", "a.tif", mercator + "-co PROFILE=BASELINE");
        row("Web Mercator in .prj", "a.asc", mercator);
        row("a PNG with .aux.xml", "a.png", mercator);
        row("a PNG with a world file", "a.png", mercator + "-co WORLDFILE=YES");
        row("ENVI", "a.raw", mercator + "-of ENVI --config GDAL_PAM_ENABLED NO");
        row("BIL", "a.bil", mercator + "-of EHdr -ot Int16 --config GDAL_PAM_ENABLED NO");
        row("GridFloat", "a.flt", feet + "-of EHdr -ot Float32 --config GDAL_PAM_ENABLED NO");
        row("US feet in .prj", "a.asc", feet);
        row("US feet by code alone", "a.tif", feet + "-co GEOTIFF_VERSION=1.1");
        row("kilometres", "a.tif", "-a_srs \"+proj=tmerc +units=km\" -a_ullr 0 3 4 0");
        row("plate carree", "a.tif", "-a_srs EPSG:4087" + far_north);
        row("equal area", "a.tif", "-a_srs EPSG:6933" + far_north);
        row("polar", "a.tif", "-a_srs EPSG:3031 -a_ullr 0 1800 2400 0");
        row("polar, in keys", "a.tif",
            "-a_srs \"+proj=stere +lat_0=90 +lat_ts=60 +lon_0=7\" -a_ullr 0 1800 2400 0");
        row("Mercator, in keys", "a.tif", "-a_srs \"+proj=merc +lat_ts=20 +y_0=900000 +units=ft\"" + far_north);
        row("conic, in keys", "a.tif", "-a_srs \"+proj=lcc +lat_1=10 +lat_2=20 +lat_0=5\"" + far_north);
        row("Mollweide", "a.tif", "-a_srs ESRI:54009" + far_north);
        row("grads", "a.tif", "-a_srs EPSG:4807 -a_ullr 1 60.03 1.04 60");
        row("coarse degrees", "a.asc", "-a_srs EPSG:4326 -a_ullr 0 65 8 59");
        row("the Moon", "a.tif", "-a_srs \"+proj=longlat +R=1737400\" -a_ullr 1 30.3 1.4 30", "+R=1737400");
    }

    void the_size_on_the_ground_agrees_with_gdal() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        QFETCH(QString, body);
        const fs::path path = translate(name.toStdString(), options);
        const Heightmap heightmap = read_heightmap(path);
        VERIFY_NEAR(glm::distance(heightmap.size_m / size_by_gdal_m(path, body), glm::dvec2(1)), 0, 3e-4);
        QCOMPARE(heightmap.samples.at(7, 2), sample_at(7, 2));
    }

    void a_national_grid_keeps_its_own_metres() {
        QCOMPARE(
            read_heightmap(translate("a.tif", "-a_srs EPSG:32629 -a_ullr 450000 5760900 451200 5760000")).size_m,
            glm::dvec2(39 * 30, 29 * 30));
    }

    void every_kind_of_prj_gives_its_units() {
        const fs::path path = translate("a.asc", "-a_ullr 6000000 2103000 6004000 2100000");
        const fs::path prj = fs::path(path).replace_extension(".PRJ");
        for (const std::string& text :
             {run_gdal("gdalsrsinfo", {"EPSG:2227"}, "-o wkt1"), run_gdal("gdalsrsinfo", {"EPSG:2227"}, "-o wkt2"),
              "\xEF\xBB\xBF" + run_gdal("gdalsrsinfo", {"EPSG:2227"}, "-o wkt_esri"),
              std::string(R"(LOCAL_CS["Site",UNIT["US survey foot",0.304800609601219]])"),
              std::string("Projection STATEPLANE\r\nFipszone 403\r\nZunits NO\r\nUnits FEET\r\nParameters\r\n")}) {
            scratch_.write(prj, text);
            VERIFY_NEAR(read_heightmap(path).size_m.x, 3'900 * 1'200.0 / 3'937, 1e-6);
        }
        QCOMPARE(read_heightmap(path, {.units = HeightmapSettings::Units::Metres}).size_m.x, 3'900);
        Problems problems;
        scratch_.write(prj, "feet, I think");
        QCOMPARE(read_heightmap(path, {}, &problems).size_m.x, 3'900);
        VERIFY_CONTAINS(problems.text(), "a.PRJ is no coordinate system");
    }

    void a_world_file_gives_the_size() {
        const fs::path path = translate(
            "a.tif", "-a_ullr 1000 2150 1200 2000 -co PROFILE=BASELINE -co TFW=YES --config GDAL_PAM_ENABLED NO");
        const Heightmap heightmap = read_heightmap(path);
        QCOMPARE(heightmap.size_m, glm::dvec2(39 * 5, 29 * 5));
        QVERIFY(!heightmap.is_in_metres);
    }

    void heights_become_metres_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("band");
        QTest::addColumn<double>("metres");
        const QString scaled = "<Scale>0.5</Scale><Offset>-40</Offset>";
        const double us_feet = 200 * 1'200.0 / 3'937;
        QTest::newRow("scaled") << "a.tif" << "" << scaled << 60.0;
        QTest::newRow("scaled in .aux.xml") << "a.asc" << "" << scaled << 60.0;
        QTest::newRow("a scaled PNG") << "a.png" << "-ot UInt16" << scaled << 60.0;
        QTest::newRow("scaled in the pixel's size") << "a.tif" << "-a_srs EPSG:32629+5703" << scaled << 60.0;
        QTest::newRow("scaled feet") << "a.tif" << "" << scaled + "<UnitType>ft</UnitType>" << 60 * 0.3048;
        QTest::newRow("named") << "a.tif" << "" << "<UnitType>US survey foot</UnitType>" << us_feet;
        QTest::newRow("centimetres") << "a.asc" << "" << "<UnitType>Centimeters</UnitType>" << 2.0;
        QTest::newRow("a vertical system") << "a.tif" << "-a_srs EPSG:32629+6360" << "" << us_feet;
        QTest::newRow("a vertical unit")
            << "a.tif" << "-a_srs EPSG:32629+6360 -co GEOTIFF_VERSION=1.0" << "" << us_feet;
        QTest::newRow("in .prj") << "a.asc" << "-a_srs EPSG:32629+6360 --config GDAL_PAM_ENABLED NO" << ""
                                 << us_feet;
        QTest::newRow("impossible") << "a.tif" << "" << "<UnitType>km</UnitType>" << 200.0;
    }

    void heights_become_metres() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        QFETCH(QString, band);
        QFETCH(double, metres);
        const fs::path path =
            translate(name.toStdString(), options, with_transform("450000,30,0,5760000,0,-30", band.toStdString()));
        const Heightmap heightmap = read_heightmap(path);
        QVERIFY(heightmap.is_in_metres);
        VERIFY_NEAR(heightmap.samples.at(0, 0), metres, 2e-5);
    }

    void the_settings_give_units_that_a_file_does_not() {
        using enum HeightmapSettings::Units;
        const Heightmap heightmap =
            read_heightmap(translate("a.asc", "-a_ullr 0 300 400 0"), {.units = Feet, .height_units = Feet});
        VERIFY_NEAR(heightmap.size_m.x, 390 * 0.3048, 1e-9);
        VERIFY_NEAR(heightmap.span_m.low, 200 * 0.3048, 1e-5);
    }

    void a_turned_or_mirrored_grid_lies_as_gdal_warps_it() {
        for (const char* steps : {"-30,0,5760000,0,-20", "-30,0,5760000,0,20", "0,20,5760000,30,0",
                                  "0,-20,5760000,30,0", "0,20,5760000,-30,0", "0,-20,5760000,-30,0"}) {
            const fs::path path = translate("a.tif", "", with_transform(std::string("450000,") + steps));
            const fs::path warped = path.parent_path() / "warped.tif";
            run_gdal("gdalwarp", {path, warped}, steps[0] == '0' ? "-tr 20 30" : "-tr 30 20");
            const Heightmap expected = read_heightmap(warped);
            QVERIFY2(read_heightmap(path).samples == expected.samples, steps);
            QCOMPARE(read_heightmap(path).size_m, expected.size_m);
        }
        // Its rows run 36.9 degrees south of east.
        const Heightmap turned =
            read_heightmap(translate("a.tif", "", with_transform("450000,24,-18,5760000,-18,-24")));
        QCOMPARE(turned.heading_deg, 36.9);
        QCOMPARE(turned.size_m, glm::dvec2(39 * 30, 29 * 30));
    }

    void the_edge_that_a_warp_leaves_is_void() {
        const fs::path turned = translate("a.tif", "", with_transform("450000,24,-18,5760000,-18,-24"));
        for (const char* options : {"-dstalpha", "-dstalpha -co INTERLEAVE=BAND", "-dstnodata 0"}) {
            run_gdal("gdalwarp", {turned, scratch_.path("warped.tif")}, QString("-overwrite ") + options);
            QVERIFY2(read_heightmap(scratch_.path("warped.tif")).span.low >= 200, options);
        }
    }
};

ORRERY_TEST(GeoreferenceTest)

} // namespace orrery::test

#include "georeference_test.moc"
