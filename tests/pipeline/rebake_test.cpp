#include "formats/baked/layout.h"
#include "formats/media/png.h"
#include "formats/source/level_text.h"
#include "formats/source/types/planet.h"
#include "formats/source/types/terrain.h"
#include "pipeline/assets/terrain/sculpture.h"
#include "pipeline/bake/level_rebaker.h"
#include "pipeline/bake/steps.h"
#include "tests/support/flying.h"

#include <random>

namespace orrery::test {

/// One level in memory, which is edited at random, and a full bake of its text to compare each rebake with.
class RebakeSession {
public:
    using Edit = std::function<void(RebakeSession&)>;

    RebakeSession(const std::string& text, unsigned seed)
        : source_(text), level(source_.level().value()), random_(seed) {
        project.write("orrery.yaml", "format: 1\nname: A\n");
    }

    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    Record& object(std::string_view id) { return level.objects.at(level.key_of(id).value()); }

    void nudge(std::string_view id) {
        const Pair at = object(id).pair(key::at);
        object(id).set(key::at, Pair{at.x + below(21) - 10, at.y + below(21) - 10});
    }

    /// Each edit comes up three times, in a random order. Gives what went wrong, or nothing.
    std::string run(const std::vector<Edit>& edits) {
        std::vector<std::size_t> order(3 * edits.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::shuffle(order, random_);
        for (const std::size_t turn : order) {
            edits[turn % edits.size()](*this);
            if (const std::string difference = compare(); !difference.empty()) {
                return fmt::format("after edit {}: {}", turn % edits.size(), difference);
            }
        }
        return "";
    }

    std::string compare() {
        project.write("levels/a.yaml", source_.rewrite(level));
        Diagnostics problems;
        const ProjectFiles files(project.path());
        const Project loaded = load_project(files, problems).value();
        const Sources sources(files, loaded);
        StepInputs inputs(sources);
        const StepResult full = level_step("a", "levels/a.yaml", {Target::Desktop}, {}).run(inputs);
        const std::optional<RebakedLevel> rebaked = rebaker_.bake(sources, "a", level, problems);
        if (messages_of(problems) != messages_of(full.problems)) {
            return to_text(problems) + " is not " + to_text(full.problems);
        }
        if (!rebaked) {
            return has_errors(problems) ? "" : "no level, and no error";
        }
        ++good_bakes;
        for (std::size_t index = 0; index < rebaked->paints.size(); ++index) {
            const Image& paint = rebaked->paints[index];
            if (encode_png(paint.cells.empty() ? Image({1, 1}) : paint) != full.outputs.at(index + 1).bytes) {
                return "the paint differs";
            }
        }
        return rebaked->pack == full.outputs.at(0).bytes ? "" : "the pack differs";
    }

private:
    static std::set<std::string> messages_of(const Diagnostics& problems) {
        std::set<std::string> messages;
        for (const Diagnostic& problem : problems) {
            messages.insert(problem.message);
        }
        return messages;
    }

    LevelText source_;

public:
    Scratch project;
    Level level;
    int good_bakes = 0;

private:
    std::mt19937 random_;
    LevelRebaker rebaker_;
};

class RebakeTest : public QObject {
    Q_OBJECT

    static void write_prefab(RebakeSession& session) {
        session.project.write("prefabs/rock.yaml",
                              fmt::format("format: 1\nkind: orbit\nsize: [99, 99]\nobjects:\n  - {{id: p, type: "
                                          "planet, at: [0, 0], radius: {}}}\n",
                                          20 + session.below(20)));
    }

    static void write_heightmap(RebakeSession& session) {
        Image image({24, 24});
        for (Rgba& sample : image.cells) {
            sample = Rgba::hex(0x010101U * static_cast<unsigned>(session.below(200)));
        }
        session.project.write("terrain/hills.png", encode_png(image));
    }

    static void sculpt(RebakeSession& session) {
        Record& terrain = session.object("land");
        const int side = terrain.integer(key::grid_samples);
        Sculpture sculpture = read_sculpture(terrain, {side, side}, Problems().report);
        const Rect dab{session.below(side), session.below(side), 1, 1};
        sculpture.raised_cm.at(dab.x, dab.y) += 100 * session.below(900);
        sculpture.paint.at(dab.x, dab.y).r = static_cast<std::uint8_t>(session.below(256));
        terrain.set(key::edits, write_sculpture(terrain, sculpture, dab));
    }

    static void change_the_ship(RebakeSession& session) {
        session.project.write("orrery.yaml",
                              fmt::format("format: 1\nname: A\nship: {{thrust: {}}}\n", 100 + session.below(100)));
    }

    static void add_seeds() {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1U, 2U, 3U}) {
            QTest::addRow("%u", seed) << seed;
        }
    }

private Q_SLOTS:
    void an_orbit_level_rebakes_as_it_bakes_data() { add_seeds(); }
    void an_orbit_level_rebakes_as_it_bakes() {
        QFETCH(const unsigned, seed);
        RebakeSession session(
            orbit_level(
                "{id: s, type: start, at: [300, 300]}, {id: g, type: planet, at: [900, 900], goal: true}, "
                "{id: r, type: prefab, prefab: rock, at: [1400, 500]}, {id: e, type: enemy, at: [600, 1200]}, "
                "{id: cave, type: wall, at: [0, 0], hollow: true, points: [[50, 50], [1990, 90], [1950, 1900], "
                "[90, 1950]]}, "
                "{id: spur, type: wall, at: [1500, 1500], points: [[0, 0], [300, 40], [100, 600]]}, "
                "{id: wind, type: zone, at: [500, 800], size: [200, 300], force: [0, -20]}"),
            seed);
        write_prefab(session);
        const auto redraw = [](RebakeSession& in) {
            List points = in.object("cave").list(key::points);
            points[0] = {Pair{40.0 + in.below(60), 40.0 + in.below(60)}};
            in.object("cave").set(key::points, points);
        };
        QCOMPARE(
            session.run({[](auto& in) { in.nudge("g"); }, [](auto& in) { in.nudge("r"); },
                         [](auto& in) { in.nudge("e"); }, [](auto& in) { in.nudge("spur"); },
                         [](auto& in) { in.nudge("cave"); }, [](auto& in) { in.nudge("wind"); },
                         [](auto& in) { in.object("spur").set(key::heading, in.below(40)); },
                         [](auto& in) { in.object("g").set(key::gravity, 10 + in.below(50)); },
                         [](auto& in) { in.level.settings.set(key::size, Pair{2'048.0 + in.below(500), 2'048}); },
                         redraw, write_prefab, change_the_ship}),
            "");
        QCOMPARE(session.good_bakes, 36);

        session.project.write("prefabs/rock.yaml", "objects: [");
        QCOMPARE(session.compare() + session.compare(), "");
        QCOMPARE(session.good_bakes, 36);
        write_prefab(session);
        QCOMPARE(session.compare(), "");
        QCOMPARE(session.good_bakes, 37);
    }

    void a_surface_level_rebakes_as_it_bakes_data() { add_seeds(); }
    void a_surface_level_rebakes_as_it_bakes() {
        QFETCH(const unsigned, seed);
        RebakeSession session(
            surface_level(
                "{id: s, type: start, at: [900, 900], altitude: 900}, {id: g, type: gate, at: [19000, 900], "
                "altitude: 900}, "
                "{id: land, type: terrain, at: [9000, 9000], heightmap: hills, size: [8000, 8000], grid: 65}, "
                "{id: isle, type: terrain, at: [16000, 16000], heightmap: hills, size: [900, 900], grid: 17}, "
                "{id: mast, type: prop, at: [9000, 9000]}"),
            seed);
        write_heightmap(session);
        const auto change_the_rule = [](RebakeSession& in) {
            in.project.write("orrery.yaml",
                             fmt::format("format: 1\nname: A\nassets: [{{match: terrain/*, encoding: {}}}]\n",
                                         in.below(2) == 0 ? "brightness" : "terrain_rgb"));
        };
        session.object("land").set(key::heights, Pair{0, 500});
        session.object("isle").set(key::heights, Pair{0, 500});
        QCOMPARE(session.run({[](auto& in) { in.nudge("land"); }, [](auto& in) { in.nudge("mast"); },
                              [](auto& in) { in.object("land").set(key::grid_samples, 65 + 16 * in.below(3)); },
                              [](auto& in) { in.object("land").set(key::heights, Pair{0, 300.0 + in.below(300)}); },
                              [](auto& in) {
                                  in.level.settings.set(key::weather,
                                                        fmt::format("GQNN 210600Z 0{}008KT", in.below(10)));
                              },
                              sculpt, sculpt, write_heightmap, change_the_rule}),
                 "");
        QCOMPARE(session.good_bakes, 27);

        session.project.write("terrain/hills.png", "no picture");
        QCOMPARE(session.compare() + session.compare(), "");
        QCOMPARE(session.good_bakes, 27);
    }
};

ORRERY_TEST(RebakeTest)

} // namespace orrery::test

#include "rebake_test.moc"
