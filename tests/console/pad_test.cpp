#include "runtime/hosts/psx/program/pad.h"
#include "tests/console/game_disc.h"

namespace orrery::test {

class PadTest : public QObject {
    Q_OBJECT

    static constexpr std::uint16_t cross = 1 << 14;

    struct Player : ConsoleModel {
        shell::Input play(int frames) {
            shell::Input input;
            for (int frame = 0; frame < frames; ++frame) {
                input = driver.read(console::Pad::default_bindings().front(), pack::LevelKind::Orbit, {200, 255});
                wait(frame_cycles);
            }
            return input;
        }

        bool has_sticks_and_motors() {
            port.pad->sticks[2] = 255;
            const bool is_turning = play(8).flight.turn == pack::Input::full;
            return is_turning && port.pad->state.motors == std::array<std::uint8_t, 2>{1, 200};
        }

        console::Pad driver;
    };

private Q_SLOTS:
    void a_dualshock_is_set_up_however_late_it_acknowledges() {
        for (const int delay_us : {3, 10, 65, 100}) {
            Player player;
            player.port.pad->acknowledge_cycles = microseconds(delay_us);
            QVERIFY(player.has_sticks_and_motors());
        }
    }

    void the_sticks_and_motors_outlast_a_stall_and_the_analog_button() {
        Player player;
        QVERIFY(player.has_sticks_and_motors());
        player.port.pad->press_analog_button();
        QVERIFY(player.port.pad->state.is_analogue);
        player.wait(3 * cycles_a_second);
        QVERIFY(player.has_sticks_and_motors());

        player.port.pad->state.is_locked = false; // As on a pad that ignores the lock.
        player.port.pad->press_analog_button();
        player.port.pad->press_analog_button();
        QVERIFY(player.has_sticks_and_motors());
    }

    void a_button_stays_held_while_the_pad_is_set_up_again() {
        Player player;
        player.port.pad->held = cross;
        player.play(8);
        player.driver.set_up_again();
        for (int frame = 0; frame < 8; ++frame) {
            const shell::Input input = player.play(1);
            QVERIFY(input.flight.thrust == pack::Input::full && !input.new_key);
        }
    }

    void pads_may_be_changed_in_play() {
        Player player;
        player.port.pad = PadModel();
        player.port.pad->is_dualshock = false;
        player.port.pad->held = cross;
        QCOMPARE(player.play(2).flight.thrust, pack::Input::full);
        player.port.pad.reset();
        QCOMPARE(player.play(1).flight.thrust, 0);
        player.play(5);
        player.port.pad = PadModel();
        QVERIFY(player.has_sticks_and_motors());
    }
};

ORRERY_TEST(PadTest)

} // namespace orrery::test

#include "pad_test.moc"
