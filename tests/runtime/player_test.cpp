#include "formats/baked/layout.h"
#include "formats/media/image_ops.h"
#include "formats/media/png.h"
#include "formats/platform/process.h"
#include "runtime/player/session.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"
#include "tests/support/testing.h"

namespace orrery::test {

class PlayerTest : public QObject {
    Q_OBJECT

    static int count_near(const Image& image, Rect area, Rgba wanted) {
        int count = 0;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const Rgba pixel = image.at(x, y);
                count +=
                    std::abs(pixel.r - wanted.r) + std::abs(pixel.g - wanted.g) + std::abs(pixel.b - wanted.b) < 40
                        ? 1
                        : 0;
            }
        }
        return count;
    }

    Image screenshot(std::vector<std::string> arguments) const {
        fs::remove(project_.path("shot.png"));
        arguments.insert(arguments.end(), {project_.path("baked"), "--screenshot", project_.path("shot.png")});
        const Finished player = run(sibling_program("orrery-play"), arguments);
        if (player.exit_code != 0) {
            throw std::runtime_error(player.err);
        }
        return read_image(project_.path("shot.png"));
    }

    Scratch project_;

private Q_SLOTS:
    void initTestCase() {
        project_.write("orrery.yaml", "format: 1\nname: A\ncampaign: [{levels: [space, last]}]");
        project_.write("sprites/pink.png", encode_png(Image({100, 50}, Rgba::hex(0xFF00FF))));
        project_.write("terrain/map.png", heightmap_png({9, 9}, [](int, int) { return 6'000; }));
        project_.write("levels/space.yaml",
                       orbit_level("{id: s, type: start, at: [1000, 1000]}, {id: p, type: planet, at: [1200, "
                                   "1000], radius: 100, gravity: 30, surface: land, sprite: pink}"));
        project_.write(
            "levels/last.yaml",
            orbit_level(
                "{id: s, type: start, at: [1000, 1000]}, {id: p, type: planet, at: [1000, 1070], goal: true}"));
        project_.write(
            "levels/land.yaml",
            surface_level("{id: s, type: start, at: [9000, 9000], altitude: 400}, {id: g, type: gate, at: [9000, "
                          "8000], altitude: 400}, "
                          "{id: t, type: terrain, heightmap: map, at: [4000, 9000], size: [10000, 20000]}"));
        QCOMPARE(run_orrery({"bake", "-q", project_.path()}).err, "");
    }

    void an_orbit_level_is_drawn_with_its_sprites_and_hud() {
        const Image image = screenshot({"--level", "space", "--tick", "0"});
        QVERIFY(image.size() == (Size{1'280, 720}));
        VERIFY_NEAR(count_near(image, {740, 310, 200, 100}, Rgba::hex(0xFF00FF)), 19'000, 1'000);
        QCOMPARE(count_near(image, {0, 0, 730, 720}, Rgba::hex(0xFF00FF)), 0);
        QCOMPARE(count_near(image, {0, 0, 260, 100}, Rgba::hex(0x5CC8FF)), 120 * 8); // The shields' bar.
    }

    void crisp_pixels_stay_square_when_enlarged_and_turned() {
        const Scratch project;
        Image chequers({4, 4});
        for (int index = 0; index < 16; ++index) {
            chequers.cells[index] = Rgba::hex((index + index / 4) % 2 == 0 ? 0xFF00FF : 0x00FF00);
        }
        project.write("orrery.yaml", "format: 1\nname: A\nfilter: crisp");
        project.write("sprites/board.png", encode_png(chequers));
        project.write("levels/a.yaml",
                      orbit_level("{id: s, type: start, at: [1000, 1000]}, {id: p, type: prop, at: [1250, "
                                  "1000], radius: 100, heading: 27, sprite: board}"));
        QCOMPARE(run_orrery({"bake", project.path()}).exit_code, 0);
        run(sibling_program("orrery-play"),
            {project.path("baked"), "--level", "a", "--screenshot", project.path("a.png")});
        const Image image = read_image(project.path("a.png"));
        // Each colour has eight squares of 50 px a side, less their seams.
        for (const unsigned colour : {0xFF00FFU, 0x00FF00U}) {
            VERIFY_NEAR(count_near(image, {700, 180, 380, 360}, Rgba::hex(colour)), 19'450, 400);
        }
    }

    void a_surface_level_has_sky_above_and_land_to_the_west_of_the_sea() {
        const Image image = screenshot({"--level", "land", "--tick", "5"});
        const auto is_green = [](Rgba pixel) { return pixel.g > pixel.b + 20 && pixel.g > pixel.r; };
        const auto is_blue = [](Rgba pixel) { return pixel.b > pixel.g && pixel.g > pixel.r; };
        QVERIFY(is_green(image.at(300, 560)));
        QVERIFY(is_blue(image.at(980, 560)) && image.at(980, 560).b < 160);
        QVERIFY(is_blue(image.at(400, 120)) && image.at(400, 120).b > 190);
    }

    void a_model_is_drawn_as_the_aircraft_and_as_a_prop() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A\naircraft: {model: block}");
        project.write("models/block.mtl", "newmtl pink\nKd 1 0 1\n");
        project.write("models/block.obj", "mtllib block.mtl\nusemtl pink\nv -1 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        project.write("levels/a.yaml",
                      surface_level("{id: s, type: start, at: [9000, 9000], altitude: 100}, {id: p, type: prop, "
                                    "at: [9300, 8000], radius: 150, model: block}"));
        QCOMPARE(run_orrery({"bake", project.path()}).exit_code, 0);
        QCOMPARE(run(sibling_program("orrery-play"),
                     {project.path("baked"), "--level", "a", "--screenshot", project.path("a.png")})
                     .err,
                 "");
        const Image image = read_image(project.path("a.png"));
        const auto count_pink = [&image](Rect area) {
            return std::ranges::count_if(cropped(image, area).cells, [](Rgba pixel) {
                return pixel.r > 2 * pixel.g + 20 && pixel.b > 2 * pixel.g + 20;
            });
        };
        QVERIFY(count_pink({500, 400, 280, 220}) > 5'000);
        QVERIFY(count_pink({740, 300, 240, 130}) > 2'000);
        QCOMPARE(count_pink({300, 300, 240, 130}), 0);
    }

    void a_replay_drives_the_picture() {
        Flight flight(ProjectFiles{project_.path()}, "space");
        flight.hold({.thrust = 127}, 200);
        const Image image = screenshot({"--replay", project_.write("up.replay", flight.replay()), "--tick", "190"});
        QCOMPARE(count_near(image, {0, 0, 1'280, 720}, Rgba::hex(0xFF00FF)), 0);
    }

    void a_screenshot_is_the_same_each_time_and_touches_no_save() {
        const std::string save = project_.write("game.sav", "damaged");
        for (const std::vector<std::string>& arguments :
             {std::vector<std::string>{"--tick", "90", "--save", save}, {"--level", "space", "--tick", "90"}}) {
            QVERIFY(screenshot(arguments).cells == screenshot(arguments).cells);
        }
        QCOMPARE(read_text(save), "damaged");
    }

    void a_level_leads_through_the_surface_and_every_run_is_recorded() {
        Diagnostics problems;
        const auto session =
            player::Session::start(player::BakedGame::open(project_.path("baked"), problems).value(),
                                   {.level = "space", .record_folder = project_.path("runs")}, problems);
        shell::Input input;
        input.held.add(shell::Button::Confirm);
        for (const char* id : {"space", "land", "space"}) {
            QCOMPARE(session->level().id, id);
            for (int tick = 0; tick < 3'000; ++tick) {
                session->tick({});
            }
            QCOMPARE(session->shell().screen(), shell::ScreenId::Results);
            const std::string hash = fmt::format("{:08x}", session->run().play().simulation().hash());
            const std::vector<fs::path> runs = files_under(project_.path("runs"));
            QCOMPARE(runs.size(), 1);
            QCOMPARE(run_orrery({"replay", project_.path(), runs[0], "--json"}).json()["hash"], hash);
            fs::remove(runs[0]);
            session->tick(input);
        }
        input.held.add(shell::Button::Escape);
        session->tick(input);
        QVERIFY(session->has_quit());
        QCOMPARE(to_text(problems), "");
    }

    void a_start_with_no_altitude_takes_that_of_the_levels_own() {
        const Scratch runs;
        screenshot({"--level", "land", "--from=12000,9000", "--tick", "5", "--record", runs.path()});
        Problems problems;
        const pack::Recording kept =
            pack::read_recording(read_bytes(files_under(runs.path()).at(0)), problems.report).value();
        QVERIFY(kept.header.start.place.at ==
                (Point{Length::whole(12'000), Length::whole(9'000), Length::whole(400)}));
        QCOMPARE(kept.inputs.size(), 5);
    }

    void wrong_input_and_wrong_calls_have_their_exit_codes() {
        const std::string player = sibling_program("orrery-play");
        const Finished unknown = run(player, {project_.path("baked"), "--level", "spcae"});
        QCOMPARE(unknown.exit_code, 1);
        VERIFY_CONTAINS(unknown.err, "did you mean 'space'?");
        QCOMPARE(run(player, {project_.path("levels")}).exit_code, 1);
        QCOMPARE(run(player, {project_.path("baked"), "--tick", "5"}).exit_code, 2);
    }

    void a_damaged_sprite_table_is_reported_once() {
        const Scratch copy;
        fs::copy(project_.path("baked/desktop"), copy.path(), fs::copy_options::recursive);
        copy.write(baked::sprites_path, "damaged");
        const Finished player = run(sibling_program("orrery-play"), {copy.path(), "--level", "space"});
        QCOMPARE(player.exit_code, 1);
        QCOMPARE(std::ranges::count(player.err, '\n'), 1);
    }

    void a_stall_a_gust_a_hit_and_a_crash_each_shake_the_pad() {
        const auto strongest = [](const std::string& objects, const std::string& settings, pack::Input input,
                                  int ticks) {
            Flight flight(surface_level("{id: s, type: start, at: [9000, 19000], altitude: 300}, " + objects) +
                          settings);
            game::Rumble most;
            for (int tick = 0; tick < ticks && !flight.simulation().is_over(); ++tick) {
                flight.hold(input, 1);
                const game::Rumble now = game::next_rumble({}, flight.simulation().world());
                most = {std::max(most.heavy, now.heavy), std::max(most.light, now.light)};
            }
            return most;
        };
        QVERIFY(strongest("", "", {}, 3'000) == game::Rumble{});
        const game::Rumble stall = strongest("", "", {.pitch = 127, .thrust = -127}, 600);
        const game::Rumble gust = strongest("", "\nweather: EICK 180730Z 36010G35KT 9999", {}, 3'000);
        const game::Rumble hit = strongest("{id: e, type: enemy, at: [9000, 17000]}", "", {}, 1'200);
        const game::Rumble crash = strongest("", "", {.pitch = -40}, 1'200);
        QVERIFY(stall.light > 0 && stall.heavy == 0);
        QVERIFY(gust.heavy > 0 && hit.heavy > gust.heavy && crash.heavy > hit.heavy);
    }
};

ORRERY_TEST(PlayerTest)

} // namespace orrery::test

#include "player_test.moc"
