#include "formats/base/checksum.h"
#include "pipeline/assets/art/model_picture.h"
#include "pipeline/assets/art/planets.h"
#include "pipeline/project/loading/models.h"
#include "pipeline/project/loading/sprites.h"
#include "tests/pipeline/projects.h"
#include "tests/support/pictures.h"

namespace orrery::test {

class SpinTest : public QObject {
    Q_OBJECT

    static std::size_t count_coarse_colours(const Image& image) {
        std::set<int> colours;
        for (const Rgba pixel : image.cells) {
            colours.insert(pixel.a == 255 ? pixel.r / 32 * 64 + pixel.g / 32 * 8 + pixel.b / 32 : 0);
        }
        return colours.size();
    }

private Q_SLOTS:
    void each_planet_is_rich_smooth_edged_and_its_seed_s_own() {
        for (const char* kind : {"rock", "ocean", "ice", "lava", "gas", "rings"}) {
            const art::SpinView view{.side_px = 96, .frames = 2};
            const std::vector<Image> frames = art::spin_globe(art::make_planet(kind, 1, 128), view);
            QVERIFY2(count_coarse_colours(frames[0]) >= 16, kind);
            QVERIFY(std::ranges::count_if(frames[0].cells,
                                          [](Rgba pixel) { return pixel.a > 0 && pixel.a < 255; }) > 100);
            QVERIFY(frames[0] != frames[1]);
            QVERIFY(frames == art::spin_globe(art::make_planet(kind, 1, 128), view));
            QVERIFY(frames != art::spin_globe(art::make_planet(kind, 2, 128), view));
        }
    }

    void a_map_is_wrapped_north_up_and_east_right_and_turns_eastwards() {
        Image map({64, 32});
        for (int y = 0; y < map.height; ++y) {
            for (int x = 0; x < map.width; ++x) {
                map.at(x, y) = Rgba::hex((x >= 32 ? 0xFF0000 : 0) | (y < 16 ? 0x00FF00 : 0));
            }
        }
        const std::vector<Image> frames =
            art::spin_globe(art::globe_of(map), {.side_px = 64, .frames = 4, .tilt_deg = 0});
        QVERIFY(frames[0].at(42, 20).r > 100 && frames[0].at(22, 20).r < 30);
        QVERIFY(frames[0].at(22, 20).g > 100 && frames[0].at(22, 52).g < 30);
        QVERIFY(frames[1].at(42, 20).r < 30 && frames[3].at(22, 20).r > 100);
        QVERIFY(frames[0].at(22, 16).g > frames[0].at(54, 28).g + 40); // The sun is up and to the left.
    }

    void a_model_from_above_faces_up_with_its_left_on_the_left() {
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        Problems problems;
        const ProjectFiles files(project.path());
        const Project loaded = load_project(files, problems.list).value();
        const Sources sources(files, loaded);
        StepInputs inputs(sources);
        const Image above = art::draw_model_from_above(load_model("wedge", inputs, problems.list).value(), 64);
        QVERIFY(above.at(8, 8).a == 0 && above.at(32, 8).a == 255);
        QVERIFY(above.at(16, 56).r > 60 && above.at(16, 56).b == 0 && above.at(48, 56).b > 60);
    }

    void animations_and_spins_reach_the_sprite_table_of_both_targets() {
        const Scratch project;
        fill(project);
        add_wedge_model(project);
        project.write("orrery.yaml",
                      "format: 1\nname: A\nspins: [{id: ../dart, model: wedge, frames: 4, seconds: 2, size: 32}]\n"
                      "assets: [{match: sprites/strip, grid: [3, 1], fps: 10, pivot: [0, 1]}, {match: "
                      "sprites/coin, fps: 2}]");
        project.write("sprites/strip.png", encode_png(noise_image({30, 10}, 0, 1)));
        project.write("sprites/coin_9.png", encode_png(noise_image({8, 8}, 0, 2)));
        project.write("sprites/coin_10.png", encode_png(noise_image({8, 8}, 0, 3)));
        project.write("levels/a.yaml", playable("{id: x, type: beacon, at: [50, 50], sprite: coin}, {id: y, type: "
                                                "planet, at: [400, 50], seed: 7}"));
        QCOMPARE(bake_with(project, {"--target", "all"}).err, "");
        for (const fs::path target : {"baked/desktop", "baked/psx"}) {
            Problems problems;
            const pack::LoadedSprites table =
                pack::LoadedSprites::from_file(project.path(target / "sprites.pak"), problems.report).value();
            const auto shows = [&](std::string_view sprite, std::uint32_t time_ms, std::string_view frame) {
                const pack::SpriteFrame* const shown = table->pose_at(name_hash(sprite), time_ms).frame;
                return shown != nullptr && shown->key == name_hash(frame);
            };
            QVERIFY(shows("strip", 99, "strip") && shows("strip", 250, "strip#2") &&
                    shows("strip", 400, "strip#1"));
            QVERIFY(shows("coin", 499, "coin_9") && shows("coin", 500, "coin_10"));
            QVERIFY(shows("../dart", 1'600, "../dart#3"));
            QVERIFY(shows("builtin/planet_lava@7", 0, "builtin/planet_lava@7"));
            QCOMPARE(table->find_frame(name_hash("strip#1"))->twice_pivot_y, 20);
            QVERIFY(table->find_frame(name_hash("builtin/planet_gas")) == nullptr);
            for (std::size_t page = 0; page < table->pages.size(); ++page) {
                QVERIFY(fs::exists(project.path(target / table->page_path(page))) &&
                        table->page_path(page).find("..") == std::string::npos);
            }
        }
    }

    void only_a_solid_prop_stops_the_ship() {
        for (const bool is_solid : {false, true}) {
            Flight flight(orbit_level(fmt::format("{{id: s, type: start, at: [100, 500], heading: 90}}, {{id: p, "
                                                  "type: prop, at: [400, 500], solid: {}}}",
                                                  is_solid)));
            flight.hold({.thrust = 127}, 150);
            QCOMPARE(flight.position().x < 400, is_solid);
            QCOMPARE(flight.state().craft.shields < Scalar::whole(100), is_solid);
        }
        Flight flight(surface_level("{id: s, type: start, at: [100, 500], altitude: 90, heading: 90}, {id: p, "
                                    "type: prop, at: [600, 500], solid: true}"));
        flight.hold({}, 300);
        QCOMPARE(flight.state().outcome, sim::Outcome::Crashed);
    }
};

ORRERY_TEST(SpinTest)

} // namespace orrery::test

#include "spin_test.moc"
