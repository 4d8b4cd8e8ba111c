#include "runtime/hosts/sdl/audio_device.h"
#include "runtime/hosts/sdl/events.h"
#include "runtime/hosts/sdl/gamepads.h"
#include "runtime/hosts/sdl/services.h"
#include "tests/support/flying.h"
#include "tests/support/testing.h"

namespace orrery::test {

class SdlHostTest : public QObject {
    Q_OBJECT

    /// Delivers SDL's events, and gives the input for a tick of a surface level.
    static pack::Input pump(sdl::Gamepads& gamepads, player::Controls& controls) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            gamepads.handle(event);
            if (const std::optional<player::Event> translated = sdl::translate(event)) {
                controls.handle(*translated);
            }
        }
        return controls.take_input(player::default_key_bindings(), pack::LevelKind::Surface).flight;
    }

private Q_SLOTS:
    void the_players_codes_are_those_of_sdl() {
        namespace keys = player::keys;
        namespace pad = player::pad_buttons;
        const std::vector<std::pair<int, int>> pairs{{keys::letter('A'), SDL_SCANCODE_A},
                                                     {keys::letter('Z'), SDL_SCANCODE_Z},
                                                     {keys::enter, SDL_SCANCODE_RETURN},
                                                     {keys::escape, SDL_SCANCODE_ESCAPE},
                                                     {keys::backspace, SDL_SCANCODE_BACKSPACE},
                                                     {keys::tab, SDL_SCANCODE_TAB},
                                                     {keys::space, SDL_SCANCODE_SPACE},
                                                     {keys::f8, SDL_SCANCODE_F8},
                                                     {keys::f11, SDL_SCANCODE_F11},
                                                     {keys::right, SDL_SCANCODE_RIGHT},
                                                     {keys::left, SDL_SCANCODE_LEFT},
                                                     {keys::down, SDL_SCANCODE_DOWN},
                                                     {keys::up, SDL_SCANCODE_UP},
                                                     {keys::keypad_enter, SDL_SCANCODE_KP_ENTER},
                                                     {keys::left_ctrl, SDL_SCANCODE_LCTRL},
                                                     {pad::a, SDL_CONTROLLER_BUTTON_A},
                                                     {pad::b, SDL_CONTROLLER_BUTTON_B},
                                                     {pad::x, SDL_CONTROLLER_BUTTON_X},
                                                     {pad::back, SDL_CONTROLLER_BUTTON_BACK},
                                                     {pad::start, SDL_CONTROLLER_BUTTON_START},
                                                     {pad::left_shoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
                                                     {pad::right_shoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
                                                     {pad::up, SDL_CONTROLLER_BUTTON_DPAD_UP},
                                                     {pad::down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                                                     {pad::left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                                                     {pad::right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}};
        for (const auto& [ours, sdls] : pairs) {
            QCOMPARE(ours, sdls);
        }
    }

    void the_player_names_a_plain_keyboards_keys_as_sdl_does_and_the_host_names_the_rest() {
        for (std::uint16_t code = 0; code < SDL_NUM_SCANCODES; ++code) {
            const std::string wanted = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
            const bool is_plain = (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_KP_PERIOD) ||
                                  (code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI);
            QCOMPARE(player::name_of_key(shell::Device::Keyboard, code),
                     is_plain ? wanted : fmt::format("Key {}", code));
            QCOMPARE(sdl::host_services().key_label(code), wanted);
        }
    }

    void a_gamepad_works_from_when_it_is_plugged_in() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        QCOMPARE(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
        sdl::Gamepads gamepads;
        player::Controls controls;
        std::pair<int, int> motors;
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = 6,
                                                  .nbuttons = 15,
                                                  .userdata = &motors,
                                                  .Rumble = [](void* data, Uint16 heavy, Uint16 light) {
                                                      *static_cast<std::pair<int, int>*>(data) = {heavy, light};
                                                      return 0;
                                                  }};
        const int index = SDL_JoystickAttachVirtualEx(&description);
        SDL_Joystick* pad = SDL_JoystickOpen(index);
        pump(gamepads, controls);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 3'000);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 32'767);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -32'768);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32'767);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        const pack::Input input = pump(gamepads, controls);
        QCOMPARE(input.turn, 0);
        QCOMPARE(input.pitch, 127);
        QCOMPARE(input.thrust, 127);
        QCOMPARE(input.buttons, pack::Input::fire_button);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 0);
        QCOMPARE(pump(gamepads, controls).buttons, 0);
        gamepads.rumble({255, 0});
        QCOMPARE(motors, std::pair(65'535, 0));
        gamepads.rumble({});
        QCOMPARE(motors, std::pair(0, 0));

        SDL_JoystickDetachVirtual(index);
        QCOMPARE(pump(gamepads, controls).pitch, 0);
    }

    void the_game_plays_with_a_sound_device_and_without() {
        const Scratch project;
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("levels/a.yaml", orbit_level("{id: s, type: start, at: [1000, 1000]}"));
        QCOMPARE(run_orrery({"bake", project.path()}).exit_code, 0);
        for (const std::string driver : {"dummy", "none"}) {
            SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver.c_str(), SDL_HINT_OVERRIDE);
            Diagnostics problems;
            const auto game = player::Player::start(
                player::BakedGame::open(project.path("baked"), problems).value(), {.level = "a"}, problems);
            const sdl::AudioDevice audio(*game);
            game->handle(player::KeyEvent{player::keys::up});
            game->advance(10 * player::Player::tick_length);
            QCOMPARE(SDL_WasInit(SDL_INIT_AUDIO) != 0, driver == "dummy");
            QVERIFY(game->session().run().state().tick == 10 && problems.empty());
        }
    }
};

ORRERY_TEST(SdlHostTest)

} // namespace orrery::test

#include "sdl_host_test.moc"
