#pragma once

#include "runtime/game/soundscape.h"
#include "runtime/shell/career.h"
#include "runtime/shell/jukebox.h"
#include "runtime/shell/keyed_text.h"

namespace orrery::shell {

enum class ScreenId : std::uint8_t {
    Title,
    NewGame, ///< Asks before it wipes the progress.
    Levels,
    Story,
    Card,
    Level,
    Pause,
    Failure,
    Results,
    Shop,
    Ending,
    Options,
    Bindings,
    Music,
    Loading, ///< Waits for a level to be downloaded.
};

inline constexpr std::size_t screen_count = static_cast<std::size_t>(ScreenId::Loading) + 1;

/// How a host starts the game.
struct Setup {
    pack::LevelKey only_level; ///< If set, only this level is played, with no title, story or save.
    bool is_replay = false;
    bool is_console = false;    ///< The console has no window and no keyboard.
    bool can_quit = true;       ///< A console or a web page has nothing to quit to.
    bool starts_paused = false; ///< Each run starts paused, as when a replay is taken over in full flight.
    game::CameraMode camera = game::CameraMode::Chase;
    std::uint32_t seed = 0;                 ///< Seeds the music's random play.
    std::uint32_t language = 0;             ///< If not 0, in place of the one in the options.
    const pack::SavedGame* saved = nullptr; ///< The save to copy, or null if there is none.
    /// What to tell the player about the save. Lasts as long as the text from `Host::save`.
    std::string_view save_trouble;
};

/// What a click on the screen stands for: a move of the cursor, and then a press.
struct Click {
    Point at;
    std::size_t row = 0;
    Buttons pressed;
};

/// All that the screens share.
struct Context {
    /// What a screen leads to once it is done.
    using Continuation = void (*)(Context&);

    Context(const pack::GameView& game_data, const pack::SpriteTable& sprite_table, Host& machine,
            const Setup& start);
    Context(const Context&) = delete;

    const pack::GameView& game;
    const pack::SpriteTable& sprites;
    Host& host;
    Setup setup;
    pack::SavedGame saved;
    pack::Words words; ///< In the language of the options.
    Career career;
    Jukebox jukebox;

    Input input;
    Buttons pressed;        ///< In this tick. A direction that is held repeats.
    Click* click = nullptr; ///< Set while a screen is drawn only to find what a click has hit.
    game::SoundList sounds;
    std::uint32_t clock_ticks = 0;
    bool is_unsaved = false;
    game::Text notice; ///< Shows on every screen.
    std::uint32_t notice_ticks_left = 0;

    ScreenId screen = ScreenId::Title;
    std::uint32_t age_ticks = 0;                  ///< Since the screen opened.
    std::array<std::size_t, screen_count> rows{}; ///< Each screen's cursor, which it keeps while another is open.

    Stop stop;
    bool is_at_frontier = false; ///< The level is the next of the campaign, and not one that is played again.
    pack::LevelKey led_into;
    std::uint32_t ticks_since_end = 0;
    game::Soundscape soundscape;
    Payout payout;

    std::array<Stop, pack::most_level_records> reached{};
    std::size_t reached_count = 0;

    pack::Story story;
    Length story_scroll;
    Continuation after_story = nullptr;
    Continuation after_shop = nullptr;
    Continuation after_loading = nullptr;
    ScreenId before_options = ScreenId::Title;

    Device edited_device = Device::Keyboard;
    std::uint32_t listening_ticks_left = 0; ///< While waiting for a key to bind.
    std::optional<pack::Action> swapped_action;

    bool is_carrying_track = false;
    std::optional<std::size_t> sounding_track;
    std::uint32_t silent_ticks_left = 0; ///< Until the next track.

    bool is_lone_level() const { return setup.only_level != pack::no_level; }
    std::size_t& row() { return rows[static_cast<std::size_t>(screen)]; }
    std::size_t row() const { return rows[static_cast<std::size_t>(screen)]; }

    /// Opens a screen with its cursor on the first row.
    void open(ScreenId next);
    /// Opens a screen with its cursor where it was.
    void return_to(ScreenId next);

    void play_sound(std::uint32_t sound) { sounds.add({.sound = sound}); }
    void tell(const game::Text& text);
    void choose_language(std::uint32_t code_hash);
    void save();

    // Each of these reads `pressed`, and makes its sound.
    void move_cursor(std::size_t row_count);
    bool confirms();
    bool goes_back();
    /// Left and right step the value between 0 and `most`. Returns whether it changed.
    bool adjust(std::uint8_t& value, std::size_t most);
    /// Left, right and confirm turn it on or off. Returns whether it changed.
    bool toggle(std::uint8_t& flag);

    // Each of these is in the player's language.
    std::string_view text_of(pack::TextRef ref) const { return words.translated(game.text_of(ref)); }
    std::string_view title() const { return words.translated(game.title); }
    std::string_view level_name(pack::LevelKey level) const { return words.translated(host.level_name(level)); }
    std::string_view button_name(Button button) const {
        return words.key_name(host.button_name(input.device, button));
    }
    KeyedText with_keys(const game::Text& text, const game::Inserts& inserts = {}) const {
        return {text.in(words), host, input.device, saved.options.bindings, words, inserts};
    }

    bool has_shop() const;
};

} // namespace orrery::shell
