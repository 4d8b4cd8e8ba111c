#include "pipeline/playtest/emulator/headless.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class OwnExampleTest : public QObject {
    Q_OBJECT

    /// mednafen's film has 8 x 2 dots for each pixel, with a border at each side.
    static Image last_picture(const fs::path& movie) {
        const fs::path png = fs::path(movie).replace_extension(".png");
        run("ffmpeg",
            {"-i", movie, "-vf", "crop=2560:480:144:0,scale=320:240:flags=neighbor", "-update", "1", png});
        return read_image(png);
    }

    static std::vector<Rgba> colours_in(const Image& picture, Rect area) {
        std::vector<Rgba> colours;
        for (int y = area.y; y < area.y + area.height; ++y) {
            std::copy_n(&picture.at(area.x, y), area.width, std::back_inserter(colours));
        }
        return colours;
    }

private Q_SLOTS:
    void the_example_draws_the_exported_files_in_an_emulator() {
        const fs::path sample = source_folder() / "samples/own-engine";
        const Scratch out;
        QCOMPARE(
            run_orrery({"bake", sample, "-q", "--target", "psx", "-o", out.path(), "--cache", out.path("cache")})
                .err,
            "");
        QCOMPARE(run("make",
                     {"-C", sample / "program", "BAKED=" + out.path("psx").string(), "OUT=" + out.path().string()})
                     .err,
                 "");
        Problems problems;
        const std::optional<HeadlessLog> log = run_headless(
            {.game = out.path("example.exe"), .closing_lines = {"drawn"}, .movie = out.path("film.mov")},
            problems.report);
        QCOMPARE(problems.text(), "");
        QCOMPARE(log->closing_line, "drawn");
        const Image picture = last_picture(out.path("film.mov"));
        QVERIFY(picture.size() == Size(320, 240));

        const Image badge = read_image(sample / "sprites/badge.png");
        const std::vector<Rgba> shown = colours_in(picture, {16, 16, badge.width, badge.height});
        for (std::size_t index = 0; index < shown.size(); ++index) {
            const Rgba wanted = badge.cells[index].a > 0 ? badge.cells[index] : Rgba::hex(0x204080);
            VERIFY_NEAR(shown[index].r, wanted.r, 8);
            VERIFY_NEAR(shown[index].g, wanted.g, 8);
            VERIFY_NEAR(shown[index].b, wanted.b, 8);
        }

        // The crate is red on yellow, and the near ground a purple that changes from texel to texel.
        const std::vector<Rgba> crate = colours_in(picture, {140, 35, 40, 40});
        QVERIFY(std::ranges::count_if(crate, [](Rgba c) { return c.r > 120 && c.g < 20 && c.b < 20; }) > 300);
        QVERIFY(std::ranges::count_if(crate, [](Rgba c) { return c.r > 120 && c.g > 100 && c.b < 20; }) > 200);
        std::vector<Rgba> ground = colours_in(picture, {170, 190, 100, 40});
        QVERIFY(std::ranges::count_if(ground, [](Rgba c) { return c.b > c.r && c.r > c.g; }) > 3'800);
        QVERIFY(std::unique(ground.begin(), ground.end()) - ground.begin() > 1'500);
    }
};

ORRERY_TEST(OwnExampleTest)

} // namespace orrery::test

#include "own_example_test.moc"
