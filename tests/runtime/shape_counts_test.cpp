#include "formats/baked/layout.h"
#include "runtime/game/shape_counts.h"
#include "runtime/player/session.h"
#include "tests/support/testing.h"

namespace orrery::test {

class ShapeCountsTest : public QObject {
    Q_OBJECT

    static std::uint16_t stopped_clock() { return 0; }

    /// Names a layer that has more shapes than it may.
    static std::string excess_in(const player::Session& session, const pack::SpriteTable& sprites,
                                 game::Layer wanted) {
        static std::vector<game::Shape> shapes(20'000);
        game::DrawList list(shapes, Length::whole(960), sprites);
        list.make_lean(wanted, stopped_clock);
        session.draw(list);
        std::map<game::Layer, std::size_t> counts;
        for (std::size_t index = 0; index < list.run_count(); ++index) {
            counts[list.run(index).first] += list.run(index).second.size();
        }
        for (const auto& [layer, count] : counts) {
            if (count > game::most_lean_shapes(*session.level().data, layer)) {
                return fmt::format("{} shapes in layer {} of {}", count, static_cast<int>(layer),
                                   session.level().id);
            }
        }
        return "";
    }

private Q_SLOTS:
    void no_frame_of_the_sample_has_more_shapes_than_are_counted() {
        const Scratch out;
        QCOMPARE(
            run_orrery({"bake", sample_project(), "-o", out.path("baked"), "--cache", out.path("cache")}).exit_code,
            0);
        const Bytes sprite_file = read_bytes(out.path("baked/desktop") / baked::sprites_path);
        pack::SpriteTable sprites;
        QCOMPARE(pack::open(sprite_file, sprites), pack::Fault::None);
        std::size_t frames = 0;
        for (const fs::directory_entry& replay : fs::directory_iterator(sample_project() / "replays")) {
            Diagnostics problems;
            const auto session = player::Session::start(
                player::BakedGame::open(out.path("baked"), problems).value(), {.replay = replay.path()}, problems);
            for (std::size_t tick = 1; session->shell().shows_level(); ++tick) {
                shell::Input input;
                if (tick == 400 || tick == 420) {
                    input.held.add(shell::Button::Pause);
                }
                QVERIFY2(tick < 60'000, "a run that is not won never leaves its level");
                QCOMPARE(excess_in(*session, sprites, static_cast<game::Layer>(tick % game::layer_count)), "");
                session->tick(input);
                ++frames;
            }
        }
        QVERIFY(frames > 30'000);
    }
};

ORRERY_TEST(ShapeCountsTest)

} // namespace orrery::test

#include "shape_counts_test.moc"
