#include "runtime/player/controls.h"
#include "tests/support/testing.h"

namespace orrery::test {

class ControlsTest : public QObject {
    Q_OBJECT

    using Key = player::KeyEvent;
    using Axis = player::PadAxisEvent;

    static shell::Input input_of(player::Controls& controls) {
        return controls.take_input(player::default_key_bindings(), pack::LevelKind::Orbit);
    }

private Q_SLOTS:
    void a_key_tapped_between_ticks_counts_once() {
        player::Controls controls;
        controls.handle(Key{player::keys::up});
        controls.handle(Key{.code = player::keys::up, .is_down = false});
        controls.handle(Key{player::keys::letter('A')});
        QCOMPARE(input_of(controls).flight.thrust, 127);
        const pack::Input next = input_of(controls).flight;
        QCOMPARE(next.thrust, 0);
        QCOMPARE(next.turn, -127);
    }

    void a_secondary_key_gives_way_to_a_binding() {
        pack::Bindings bindings = player::default_key_bindings();
        bindings[0][static_cast<std::size_t>(pack::Action::Fire)] = player::keys::letter('A');
        player::Controls controls;
        controls.handle(Key{player::keys::letter('A')});
        const shell::Input input = controls.take_input(bindings, pack::LevelKind::Orbit);
        QCOMPARE(input.flight.turn, 0);
        QCOMPARE(input.flight.buttons, pack::Input::fire_button);
        QVERIFY(input.new_key == player::keys::letter('A'));
    }

    void a_repeat_or_an_unknown_code_is_no_new_key() {
        player::Controls controls;
        controls.handle(Key{.code = player::keys::space, .is_repeat = true});
        controls.handle(Key{UINT16_MAX});
        controls.handle(player::PadButtonEvent{.code = UINT16_MAX});
        const shell::Input input = input_of(controls);
        QVERIFY(!input.new_key && input.held.bits == 0);
    }

    void a_trigger_is_a_new_key_once_for_each_pull() {
        player::Controls controls;
        std::vector<bool> is_new;
        for (const int value : {10'000, 20'000, 30'000, 0, 30'000}) {
            controls.handle(Axis{0, player::PadAxis::LeftTrigger, static_cast<std::int16_t>(value)});
            is_new.push_back(input_of(controls).new_key == player::pad_buttons::left_trigger);
        }
        QVERIFY(is_new == (std::vector{false, true, false, false, true}));
    }

    void pads_add_up_and_one_that_is_pulled_out_lets_go() {
        player::Controls controls;
        controls.handle(Axis{1, player::PadAxis::LeftX, Axis::full});
        controls.handle(Axis{2, player::PadAxis::LeftX, -Axis::full});
        controls.handle(player::PadButtonEvent{2, player::pad_buttons::a});
        QCOMPARE(input_of(controls).flight.turn, 0);
        QCOMPARE(input_of(controls).flight.buttons, pack::Input::fire_button);
        controls.handle(player::PadRemovedEvent{2});
        const pack::Input alone = input_of(controls).flight;
        QVERIFY(alone.turn == 127 && alone.buttons == 0);
    }
};

ORRERY_TEST(ControlsTest)

} // namespace orrery::test

#include "controls_test.moc"
