#include "formats/baked/layout.h"
#include "formats/io/grid.h"
#include "runtime/game/play.h"
#include "tests/support/flying.h"

namespace orrery::test {

class HudSizeTest : public QObject {
    Q_OBJECT

    static constexpr int height = 720;

    struct Coverage {
        double share = 0;            ///< Of the screen's area.
        double least_letter_gap = 1; ///< From a letter's middle to an edge, as a share of the screen's side.
    };

    static bool is_hud(game::Layer layer) { return layer >= game::Layer::Status && layer < game::Layer::Cue; }

    /// A sprite counts as its square, and a letter as its line's height by half of that.
    static void cover(Grid<int>& screen, const game::Shape& shape) {
        const double size = to_double(shape.size);
        const glm::dvec2 sides(shape.edge == game::Edge::Sharp ? size / 2 : size,
                               shape.sprite == game::no_sprite ? to_double(shape.height) : size);
        const glm::dvec2 middle(to_double(shape.centre.x), to_double(shape.centre.y));
        const glm::ivec2 low = glm::max(glm::ivec2(middle - sides / 2.0), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(middle + sides / 2.0), {screen.width, screen.height});
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                screen.at(x, y) = 1;
            }
        }
    }

    Coverage coverage_of(const pack::LevelView& level, bool is_console) const {
        const Bytes file =
            read_bytes(project_.path(is_console ? "baked/psx" : "baked/desktop") / baked::sprites_path);
        pack::SpriteTable sprites;
        pack::open(file, sprites);
        std::vector<std::uint32_t> memory(game::Play::memory_words(level));
        const game::Play play(level, {}, memory);
        std::vector<game::Shape> shapes(20'000);
        Grid<int> screen({is_console ? 960 : 1'280, height}, 0);
        Coverage coverage;
        for (std::size_t wanted = 0; wanted < (is_console ? game::layer_count : 1); ++wanted) {
            game::DrawList list(shapes, Length::whole(screen.width), sprites);
            if (is_console) {
                list.make_lean(static_cast<game::Layer>(wanted), [] { return std::uint16_t{0}; });
            }
            play.draw(list, {});
            for (std::size_t index = 0; index < list.run_count(); ++index) {
                const auto [layer, run] = list.run(index);
                for (const game::Shape& shape : is_hud(layer) ? run : run.first(0)) {
                    cover(screen, shape);
                    const double x = to_double(shape.centre.x) / screen.width;
                    const double y = to_double(shape.centre.y) / height;
                    if (shape.edge == game::Edge::Sharp) {
                        coverage.least_letter_gap = std::min({coverage.least_letter_gap, x, 1 - x, y, 1 - y});
                    }
                }
            }
        }
        coverage.share = static_cast<double>(std::ranges::count(screen.cells, 1)) / screen.width / height;
        return coverage;
    }

    void compare(const std::string& level_text) const {
        const Flight flight(level_text + "\nname: Glass Fjord\npar_time: 60\n");
        const Coverage desktop = coverage_of(flight.level(), false);
        const Coverage console = coverage_of(flight.level(), true);
        qInfo("The HUD covers %.1f%% of the desktop's screen, and %.1f%% of the console's", 100 * desktop.share,
              100 * console.share);
        QVERIFY(console.share > 0.04 && console.share <= desktop.share);
        QVERIFY(console.least_letter_gap > 0.05 && console.least_letter_gap < 0.1);
    }

    Scratch project_;

private Q_SLOTS:
    /// The bake supplies each target's font.
    void initTestCase() {
        QCOMPARE(run_orrery({"new", project_.path()}).exit_code, 0);
        QCOMPARE(run_orrery({"bake", project_.path(), "--target", "all"}).exit_code, 0);
    }

    void in_orbit_the_consoles_hud_is_as_light_as_the_desktops() {
        compare(
            orbit_level("{id: s, type: start, at: [99, 99]}, {id: g, type: planet, at: [900, 900], goal: true}, "
                        "{id: b, type: beacon, at: [500, 99]}, {id: e, type: enemy, at: [99, 900]}"));
    }

    void in_a_cave_with_objectives_it_is_too() {
        compare(
            orbit_level("{id: s, type: start, at: [999, 999]}, {id: g, type: pad, at: [999, 1400], goal: true}, "
                        "{id: w, type: wall, at: [999, 999], radius: 800, hollow: true}") +
            "\nobjectives: [{text: Find the brass key}, {text: Open the door}, {text: Land at home}]");
    }

    void over_a_surface_it_is_too() {
        compare(surface_level("{id: s, type: start, at: [5000, 5000], altitude: 500}, "
                              "{id: g, type: gate, at: [9000, 9000], altitude: 500}, "
                              "{id: b, type: beacon, at: [7000, 5000], altitude: 600}, "
                              "{id: e, type: enemy, at: [6000, 5000], altitude: 600}") +
                "\nweather: BGSF 020910Z 25014KT 9999 -SN FEW060 M08/M12 Q1021");
    }
};

ORRERY_TEST(HudSizeTest)

} // namespace orrery::test

#include "hud_size_test.moc"
