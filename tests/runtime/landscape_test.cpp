#include "formats/io/real.h"
#include "formats/media/png.h"
#include "formats/weather/weather.h"
#include "runtime/game/weather_words.h"
#include "runtime/hosts/sdl/window.h"
#include "runtime/land/patch_mesh.h"
#include "runtime/player/session.h"
#include "runtime/sim/ground.h"
#include "tests/support/flying.h"
#include "tests/support/pictures.h"

#include <random>

namespace orrery::test {

class LandscapeTest : public QObject {
    Q_OBJECT

    static constexpr glm::ivec2 size_px{320, 180};

    static land::Relief rough_relief(Size size) {
        land::Relief relief{Grid<float>(size), {.size_m = {8'000, 6'000}}};
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                relief.altitudes_m.at(x, y) =
                    static_cast<float>(400 + 200 * std::sin(x * x / 900.0) * std::cos(y / 7.0));
            }
        }
        return relief;
    }

    /// A plateau of 600 m lies north of y = 8000, a shelf 4 m under the sea south of that, and open sea to the
    /// east.
    static std::unique_ptr<player::Session> start(const Scratch& project, const std::string& settings,
                                                  Diagnostics& problems, const std::string& objects = "") {
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("terrain/map.png", heightmap_png({65, 65}, [](int, int y) { return y < 32 ? 65'535 : 0; }));
        project.write(
            "levels/a.yaml",
            surface_level(
                "{id: s, type: start, at: [8000, 9500], altitude: 200}, {id: g, type: gate, at: [100, 19000]}, "
                "{id: "
                "t, type: terrain, heightmap: map, at: [8000, 8000], size: [8000, 8000], heights: [-4, 600]}, " +
                objects) +
                "\n" + settings);
        run_orrery({"bake", project.path()});
        return player::Session::start(player::BakedGame::open(project.path("baked"), problems).value(),
                                      {.level = "a", .camera = game::CameraMode::Cockpit}, problems);
    }

    /// The last of `frames`, which is drawn without the HUD unless there are `objects` to draw.
    static Image picture(const Scratch& project, const std::string& settings, gl::Quality quality, int frames = 1,
                         const std::string& objects = "", int ticks = 0) {
        Diagnostics problems;
        const auto session = start(project, settings, problems, objects);
        for (int tick = 0; tick < ticks; ++tick) {
            session->tick({});
        }
        gl::Renderer renderer(player::BakedGame::open(project.path("baked"), problems)->sprite_sheets(problems),
                              quality);
        renderer.load_level(*session->level().data, session->level().ground);
        const gl::Offscreen target(size_px);
        std::vector<game::Shape> shapes(game::Play::shape_capacity(*session->level().data));
        for (int frame = 1; frame <= frames; ++frame) {
            const pack::SpriteTable no_sprites;
            game::DrawList list(shapes, Length::whole(1'280), no_sprites);
            if (frame < frames || !objects.empty()) {
                session->draw(list);
            }
            target.use();
            renderer.draw(session->run().play(), session->run().play().camera(), list, size_px);
        }
        return target.read();
    }

    static glm::vec3 mean(const Image& image, Rect area) { return land::mean_colour(image, area); }

    static constexpr Rect cliff{140, 66, 40, 24};
    static constexpr Rect its_mirror{140, 116, 40, 16};
    static constexpr Rect near_water{140, 165, 40, 14};

    sdl::Window window_{"", true};

private Q_SLOTS:
    /// In a mesh with no crack, each edge belongs to two triangles unless it lies on the border.
    void the_quadtrees_mesh_has_no_cracks() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> around(-5'000, 5'000);
        for (const Size size : {Size{257, 257}, Size{300, 141}, Size{2, 90}}) {
            const land::Relief relief = rough_relief(size);
            const land::Quadtree tree(relief);
            for (int trial = 0; trial < 4; ++trial) {
                const land::Sight sight{
                    .eye_m = {around(random), around(random), 700}, .most_error = 0.01F, .least_cell = 0.02F};
                const land::GroundMesh mesh = land::mesh_of(relief, tree.select(relief, sight), sight.eye_m, 0);
                using Corner = std::array<float, 5>;
                std::map<std::pair<Corner, Corner>, int> uses;
                double area = 0;
                for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
                    const auto vertex = [&](std::size_t corner) {
                        return mesh.vertices[mesh.indices[first + corner % 3]];
                    };
                    const auto key = [&](std::size_t corner) {
                        const land::GroundVertex at = vertex(corner);
                        return Corner{at.share.x, at.share.y, at.offset_m.x, at.offset_m.y, at.offset_m.z};
                    };
                    const glm::dvec2 one = vertex(1).share - vertex(0).share;
                    const glm::dvec2 other = vertex(2).share - vertex(0).share;
                    const double covered = (one.y * other.x - one.x * other.y) / 2;
                    QVERIFY(covered >= 0);
                    area += covered;
                    for (std::size_t corner = 0; corner < 3 && covered > 0; ++corner) {
                        ++uses[std::minmax({key(corner), key(corner + 1)})];
                    }
                }
                VERIFY_NEAR(area, 1, 1e-5);
                for (const auto& [edge, count] : uses) {
                    const auto is_along_border = [&](int axis) {
                        return edge.first[axis] == edge.second[axis] &&
                               std::abs(edge.first[axis] - 0.5F) > 0.49999F;
                    };
                    QCOMPARE(count, is_along_border(0) || is_along_border(1) ? 1 : 2);
                }
            }
        }
    }

    void the_quadtree_spends_detail_near_by_and_culls() {
        const land::Relief relief = rough_relief({513, 513});
        const land::Quadtree tree(relief);
        land::Sight sight{.eye_m = {-3'900, 0, 700}, .most_error = 0.01F, .least_cell = 0.02F};
        const std::vector<land::Patch> all = tree.select(relief, sight);
        QVERIFY(all.front().stride < all.back().stride);
        const std::array<glm::vec3, 1> northwards{{{0, -1, 0}}};
        sight.sides = northwards;
        const std::vector<land::Patch> seen = tree.select(relief, sight);
        QVERIFY(seen.size() > all.size() / 3);
        QVERIFY(std::ranges::all_of(seen, [](const land::Patch& patch) { return patch.first_sample.y <= 256; }));
    }

    void no_camera_enters_the_ground() {
        const auto ridges = [](int x, int y) {
            return 30'000 + static_cast<int>(30'000 * std::sin(x / 2.0) * std::cos(y / 3.0));
        };
        Flight flight(surface_level("{id: s, type: start, at: [3000, 3000], altitude: 620, heading: 130}, {id: t, "
                                    "type: terrain, heightmap: "
                                    "map, at: [5000, 5000], size: [6000, 6000], heights: [-50, 600]}"),
                      "", heightmap_png({129, 129}, ridges));
        const sim::World& world = flight.simulation().world();
        using enum game::CameraMode;
        std::vector<game::Camera> cameras;
        for (const game::CameraMode mode : {Chase, Cockpit, Free}) {
            cameras.push_back(
                game::switched({.at = world.craft().at, .heading = world.craft().heading}, mode, world));
        }
        for (int tick = 0; tick < 1'500; ++tick) {
            flight.hold({.turn = 40, .pitch = -10}, 1);
            for (game::Camera& camera : cameras) {
                camera = game::steered(game::followed_over_surface(camera, world),
                                       {.ahead = Scalar::ratio(1, 4), .up = Scalar::whole(-1)}, world.level);
                QVERIFY(camera.at.z >=
                        sim::surface_altitude(world.level, camera.at.x, camera.at.y) + game::camera_clearance / 2);
            }
        }
        QCOMPARE(flight.state().outcome, sim::Outcome::Crashed);
    }

    void drawing_the_hud_leaves_the_picture_as_it_was() {
        const Scratch project;
        for (const gl::Quality quality : {gl::Quality::Low, gl::Quality::Medium, gl::Quality::High}) {
            QVERIFY(picture(project, "", quality, 3) == picture(project, "", quality));
        }
    }

    void replaced_textures_show_on_the_ground_in_its_reflection_and_through_the_water() {
        const Scratch project;
        project.write("textures/red.png", encode_png(Image({30, 20}, Rgba::hex(0xFF0000))));
        project.write("textures/black.png", encode_png(Image({8, 8}, Rgba::hex(0))));
        for (const gl::Quality quality : {gl::Quality::Low, gl::Quality::High}) {
            const Image plain = picture(project, "rock: black\nsand: black", quality);
            const Image red_rock = picture(project, "rock: red\nsand: black", quality);
            QVERIFY(mean(red_rock, cliff).r > mean(plain, cliff).r + 0.4F);
            QVERIFY(mean(red_rock, its_mirror).r > mean(plain, its_mirror).r + 0.05F);
            QVERIFY(mean(picture(project, "rock: black\nsand: red", quality), near_water).r >
                    mean(plain, near_water).r + 0.05F);
        }
    }

    void a_model_plays_its_clip_and_its_glass_shows_what_is_behind() {
        const Scratch project;
        // A red pane fills the view, and slides aside once a third of a second has passed.
        const std::vector<float> numbers{-1, -1, 0, 1, -1, 0, 0, 1, 0, 0, 0.3F, 9, 0, 0, 0, 50, 0, 0, 50, 0, 0};
        project.write("models/pane.bin", as_text(bytes_of<float>(numbers)));
        project.write("models/pane.gltf",
                      R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "materials": [{"alphaMode": "BLEND", "doubleSided": true, "extensions": {"KHR_materials_unlit": {}},
                           "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 0.5]}}],
            "animations": [{"samplers": [{"input": 1, "output": 2, "interpolation": "STEP"}],
                            "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
            "buffers": [{"uri": "pane.bin", "byteLength": 84}], "bufferViews": [{"buffer": 0, "byteLength": 84}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
                          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "SCALAR", "count": 3},
                          {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "type": "VEC3", "count": 3}]})");
        const auto cliff_after = [&](int ticks, const std::string& objects) {
            return mean(picture(project, "", gl::Quality::Low, 1, objects, ticks), cliff);
        };
        const std::string pane = "{id: p, type: prop, model: pane, at: [8000, 9200], altitude: 250, radius: 200}";
        const glm::vec3 bare = cliff_after(0, "{id: q, type: prop, at: [0, 0]}");
        const glm::vec3 tinted = cliff_after(0, pane);
        VERIFY_NEAR(tinted.g, bare.g / 2, bare.g / 4);
        QVERIFY(tinted.r > bare.r);
        VERIFY_NEAR(cliff_after(30, pane).g, bare.g, bare.g / 8);
    }

    void the_hour_and_the_weather_change_the_picture() {
        const Scratch project;
        const auto cliff_in = [&](const std::string& settings) {
            return mean(picture(project, "rock: grass\n" + settings, gl::Quality::Low), cliff);
        };
        const glm::vec3 noon = cliff_in("time_of_day: 12");
        QVERIFY(cliff_in("time_of_day: 0").g < noon.g / 2);
        const glm::vec3 fog = cliff_in("time_of_day: 12\nweather: EICK 180730Z 00000KT 0200 FG 11/11 Q1007");
        QVERIFY(noon.g - noon.b > 0.1F && std::abs(fog.g - fog.b) < 0.06F);
    }

    void the_weather_is_put_in_plain_words() {
        Problems problems;
        const auto words = game::weather_words(
            read_weather("EICK 180730Z 23020G32KT 3500 -RADZ OVC004 11/11 Q1007", problems.report).value());
        QCOMPARE(std::string(words[0].view()), "Wind SW 20 kt, gusts 32");
        QCOMPARE(std::string(words[1].view()), "Light rain, overcast");
        QCOMPARE(std::string(words[2].view()), "Visibility 3.5 km, 11 C");
    }
};

ORRERY_TEST(LandscapeTest)

} // namespace orrery::test

#include "landscape_test.moc"
