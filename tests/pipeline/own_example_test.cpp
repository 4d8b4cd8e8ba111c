#include "formats/platform/process.h"
#include "pipeline/playtest/emulator/headless.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class OwnExampleTest : public QObject {
    Q_OBJECT

    static constexpr Size screen{320, 240};

    Scratch project_;
    std::vector<Image> first_film_;

    std::string make() const {
        return run("make", {"-C", project_.path("program"), "ORRERY=" + sibling_program("orrery").string(),
                            "DEFINES=-DDEMO_TICKS=20"})
            .err;
    }

    /// Each picture up to the end of the second level. mednafen's film has 8 x 2 dots for each pixel, with a border
    /// at each side.
    std::vector<Image> film() const {
        const Scratch out;
        const HeadlessRun played{.game = project_.path("baked/psx/game.cue"),
                                 .closing_lines = {"Two worlds"},
                                 .movie = out.path("film.mov")};
        if (run_headless(played, Problems().report).value().closing_line.empty()) {
            return {};
        }
        run("ffmpeg",
            {"-i", played.movie, "-vf", "crop=2560:480:144:0,scale=320:240:flags=neighbor", out.path("%04d.png")});
        std::vector<Image> pictures;
        std::ranges::transform(files_under(out.path(), ".png"), std::back_inserter(pictures), read_image);
        const auto repeats = std::ranges::unique(pictures, {}, &Image::cells);
        pictures.erase(repeats.begin(), repeats.end());
        return pictures;
    }

    /// The most pixels that any picture has of a colour, within an area.
    int most_pixels(Rect area, const std::function<bool(Rgba)>& is_wanted) const {
        int most = 0;
        for (const Image& picture : first_film_) {
            int count = 0;
            for (int y = area.y; y < area.y + area.height; ++y) {
                count += std::count_if(&picture.at(area.x, y), &picture.at(area.x, y) + area.width, is_wanted);
            }
            most = std::max(most, count);
        }
        return most;
    }

    static double mean_difference(const Image& first, const Image& second, Rect area) {
        double sum = 0;
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = area.x; x < area.x + area.width; ++x) {
                const Rgba one = first.at(x, y);
                const Rgba other = second.at(x, y);
                sum += std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b);
            }
        }
        return sum / (3 * area.width * area.height);
    }

private Q_SLOTS:
    void initTestCase() {
        for (const fs::directory_entry& entry : fs::directory_iterator(source_folder() / "samples/own-engine")) {
            if (const fs::path name = entry.path().filename(); name != ".orrery" && name != "baked") {
                fs::copy(entry.path(), project_.path(name), fs::copy_options::recursive);
            }
        }
        QCOMPARE(make(), "");
        first_film_ = film();
        QVERIFY(first_film_.size() > 30);
    }

    void the_title_fills_the_screen() {
        const Image title = read_image(project_.path("sprites/title.png"));
        QVERIFY(title.size() == screen);
        const auto is_title = [&](const Image& picture) {
            return mean_difference(picture, title, {0, 100, 320, 140}) < 6;
        };
        QVERIFY(std::ranges::any_of(first_film_, is_title));
    }

    void each_level_shows_its_planets_where_its_file_puts_them() {
        // The tug starts in the middle of the screen. Each square lies within a planet.
        QVERIFY(most_pixels({250, 150, 40, 40}, [](Rgba c) { return c.r > c.b + 20; }) > 1'300);
        QVERIFY(most_pixels({40, 150, 40, 40}, [](Rgba c) { return c.g > c.r + 20; }) > 1'300);
    }

    void it_is_heard() {
        const HeadlessRun played{.game = project_.path("baked/psx/game.cue"),
                                 .closing_lines = {"Two worlds"},
                                 .sound = project_.path("baked/run.wav")};
        const Problems problems;
        run_headless(played, problems.report);
        QVERIFY(std::ranges::max(decode_audio(read_bytes(played.sound), problems.report).value().samples) > 0.05F);
    }

    void after_assets_come_and_go_one_make_gives_the_same_pictures() {
        const std::string header = read_text(project_.path("baked/psx/orrery.h"));
        project_.write("sprites/aardvark.png", encode_png(noise_image({200, 200}, 0, 1)));
        project_.write("sounds/alarm.wav", buzz_wav(1));
        add_wedge_model(project_);
        QCOMPARE(make(), "");
        QVERIFY(read_text(project_.path("baked/psx/orrery.h")) != header);
        for (const bool is_removed : {false, true}) {
            if (is_removed) {
                fs::remove(project_.path("sprites/aardvark.png"));
                QCOMPARE(make(), "");
            }
            const std::vector<Image> again = film();
            // The emulator is stopped a few pictures after the level's end, and no two runs stop alike.
            QVERIFY(again.size() > 30);
            QVERIFY(std::ranges::equal(std::span(again).first(30), std::span(first_film_).first(30), {},
                                       &Image::cells, &Image::cells));
        }
    }
};

ORRERY_TEST(OwnExampleTest)

} // namespace orrery::test

#include "own_example_test.moc"
