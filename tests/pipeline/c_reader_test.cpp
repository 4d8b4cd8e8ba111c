#include "formats/base/checksum.h"
#include "formats/pack/own_data.h"
#include "runtime/sim/gravity.h"
#include "runtime/things/enemy_data.h"
#include "runtime/things/things.h"
#include "tests/pipeline/projects.h"
#include "tests/support/random_levels.h"

#include <regex>

namespace orrery::test {

class CReaderTest : public QObject {
    Q_OBJECT

    const fs::path reader_ = source_folder() / "runtime/c";
    Scratch project_;
    Bytes file_;

    Finished probe(const Bytes& file, std::string_view input = "") const {
        return run(project_.path("probe"), {project_.write("probed.lvl", file)}, input);
    }

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(run("gcc", {"-std=c89", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-O2",
                             "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-I", reader_,
                             reader_ / "orrery_level.c", source_folder() / "tests/c/level_probe.c", "-o",
                             project_.path("probe")})
                     .err,
                 "");
        std::string objects = "{id: box, type: chest, at: [40, 50], gold: 7}";
        for (const std::vector<Body>& bodies : {random_bodies(40, 2'048, 3), belt_bodies(1)}) {
            for (const Body& body : bodies) {
                objects += fmt::format(
                    ", {{id: p{}, type: planet, at: [{:.2f}, {:.2f}], radius: {:.2f}, gravity: {:.2f}}}",
                    objects.size(), body.at_px.x, body.at_px.y, body.radius_px, body.gravity_px_s2);
            }
        }
        project_.write("orrery.yaml", "format: 1\nname: A\npsx: {engine: own}\n"
                                      "types: [{id: chest, fields: [{name: go}, {name: gold, type: integer}]}]");
        project_.write("levels/a.yaml", orbit_level(objects));
        QCOMPARE(bake_with(project_, {"--target", "psx"}).exit_code, 0);
        file_ = read_bytes(project_.path("baked/psx/levels/a.lvl"));
    }

    void it_gives_the_bits_of_the_simulation() {
        pack::LevelView level;
        QCOMPARE(pack::open(file_, level), pack::Fault::None);
        QVERIFY(std::ranges::count(level.gravity.cells, 1, &pack::GravityCell::is_split) > 0);
        std::vector<Point> places{{{INT32_MAX}, {-INT32_MAX}}, {{-INT32_MAX}, {0}}, level.planets[0].centre()};
        for (const glm::dvec2 px : random_points(50'000, 2'300)) {
            places.push_back({{static_cast<int>((px.x - 100) * 4'096)}, {static_cast<int>((px.y - 100) * 4'096)}});
        }
        std::string input;
        std::string expected = "status 0\nbox at 204800 with 7\n";
        for (const Point& at : places) {
            const Vec<Acceleration> all = sim::gravity_at(level.gravity, at);
            const Vec<Acceleration> one = sim::pull_of(level.planets[0], level.planets[0].centre(), at);
            input += fmt::format("{} {}\n", at.x.raw, at.y.raw);
            expected += fmt::format("{} {} {} {}\n", all.x.raw, all.y.raw, one.x.raw, one.y.raw);
        }
        const Finished probed = probe(file_, input);
        QCOMPARE(probed.err, "");
        QVERIFY(probed.out == expected);
    }

    void it_refuses_what_is_damaged() {
        const auto changed = [this](std::size_t offset) {
            Bytes file = file_;
            file[offset] ^= 0x40;
            return file;
        };
        QCOMPARE(probe(changed(0)).out, "status 1\n");
        QCOMPARE(probe(changed(4)).out, "status 2\n");
        QCOMPARE(probe(changed(15)).out, "status 3\n");
        QCOMPARE(probe(changed(file_.size() / 2)).out, "status 3\n");
        QCOMPARE(probe(Bytes(file_.begin(), file_.end() - 5)).out, "status 3\n");

        const auto* cell = pack::Reader(file_, pack::level_file)[pack::level_section::gravity].data();
        Bytes stray_index = changed(reinterpret_cast<const std::uint8_t*>(cell) - file_.data() + 23);
        const std::uint32_t sum = checksum(ByteView(stray_index).subspan(16));
        std::memcpy(&stray_index[8], &sum, 4);
        QCOMPARE(probe(stray_index).out, "status 3\n");
    }

    void it_needs_no_library_on_the_r3000() {
        const fs::path object = project_.path("reader.o");
        QCOMPARE(run("mipsel-linux-gnu-gcc",
                     {"-std=c89", "-O2", "-march=r3000", "-mfp32", "-msoft-float", "-mno-abicalls", "-fno-pic",
                      "-nostdinc", "-c", reader_ / "orrery_level.c", "-o", object})
                     .exit_code,
                 0);
        QCOMPARE(run("mipsel-linux-gnu-nm", {"--undefined-only", object}).out, "");
    }

    void the_manual_has_each_section_at_its_size() {
        using namespace pack::level_section;
        const std::string manual = read_text(source_folder() / "docs/look-up/level-pack.md");
        std::vector rows{unhashed(rules),  unhashed(look),        unhashed(surface_look), unhashed(cues),
                         unhashed(models), unhashed(own_objects), unhashed(own_values)};
        std::ranges::copy(things::all_sections(), std::back_inserter(rows));
        std::erase_if(rows, [](const pack::SectionRow& row) { return row.owner != 0; });
        for (const pack::SectionRow& section : rows) {
            const std::string tag(reinterpret_cast<const char*>(&section.tag), 4);
            const std::regex row(fmt::format("\n\\| [^|]*`{}`[^|]*\\| {} \\|", tag, section.item_bytes));
            QVERIFY2(std::regex_search(manual, row), tag.c_str());
        }
    }
};

ORRERY_TEST(CReaderTest)

} // namespace orrery::test

#include "c_reader_test.moc"
