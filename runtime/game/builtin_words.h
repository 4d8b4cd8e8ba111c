#pragma once

#include "formats/pack/words.h"

/// Every word and phrase that the game has of its own. A `Text` does not compile unless it is here, and
/// `orrery translate` and `words:` offer exactly these. Rewording one loses its translations in users' projects.
namespace orrery::game {

struct WordGroup {
    std::string_view note;    ///< Tells a translator where the words are shown.
    std::string_view context; ///< Keeps them apart from words of the same spelling, as gettext's `msgctxt`.
    std::span<const std::string_view> words;
};

namespace word_lists {
using Word = std::string_view;

inline constexpr auto language = std::to_array<Word>({"English"});

inline constexpr auto title =
    std::to_array<Word>({"Continue", "Levels", "New game", "Options", "Quit", "Start a new game?",
                         "Your levels, credits and systems will be lost.", "Keep my game", "Start again"});

inline constexpr auto key_help =
    std::to_array<Word>({"Choose", "Back", "Play", "Launch", "Title", "Hold to hurry", "Skip", "Descend",
                         "Play again", "Buy", "Leave", "Change", "Reset", "Put it here", "Move this track"});

inline constexpr auto cards = std::to_array<Word>(
    {"New", "Best time", "Bonuses", "Level {number}", "Descent", "{galaxy}  -  {level}", "The End", "Total time"});

inline constexpr auto hud = std::to_array<Word>({"Shields",
                                                 "Fuel",
                                                 "Speed",
                                                 "Throttle",
                                                 "Altitude",
                                                 "Clearance",
                                                 "Heading",
                                                 "Time",
                                                 "Par",
                                                 "Beacons",
                                                 "Enemies",
                                                 "Credits",
                                                 "{speed} m/s",
                                                 "{metres} m",
                                                 "-{seconds} s",
                                                 "Gate",
                                                 "Beacon",
                                                 "Enemy",
                                                 "{target} {distance} km  {metres} m up",
                                                 "{target} {distance} km  {metres} m down",
                                                 "Out of fuel",
                                                 "Turn back",
                                                 "Stall"});

inline constexpr auto landing = std::to_array<Word>({"Rise", "Runway", "Sinking fast", "Too fast", "Not lined up",
                                                     "Off the runway", "Stranded", "{slower}: air brake"});

inline constexpr auto hints = std::to_array<Word>(
    {"{left}/{right}: turn", "{thrust}: thrust", "{fire}: fire", "{tow}: tow", "{climb}/{dive}: climb, dive",
     "{faster}/{slower}: throttle", "Shoulders: move   Right stick: look   {pause}: pause   {camera}: camera",
     "IJKL, U, O: move   Drag: look   {pause}: pause   {camera}: camera", "{key}: results", "{key}: try again",
     "{restart}: restart"});

inline constexpr auto weather =
    std::to_array<Word>({"Calm", "Variable wind, {speed} kt", "Wind {from} {speed} kt",
                         "Wind {from} {speed} kt, gusts {peak}", "Good visibility, {temperature} C",
                         "Visibility {distance} km, {temperature} C", "Visibility {metres} m, {temperature} C"});

inline constexpr auto compass = std::to_array<Word>({"N", "NE", "E", "SE", "S", "SW", "W", "NW"});

inline constexpr auto sky = std::to_array<Word>(
    {"thunder",         "light drizzle", "drizzle", "heavy drizzle", "light rain", "rain",
     "heavy rain",      "light snow",    "snow",    "heavy snow",    "light hail", "hail",
     "heavy hail",      "mist",          "fog",     "haze",          "clear sky",  "a few clouds",
     "scattered cloud", "broken cloud",  "overcast"});

inline constexpr auto endings =
    std::to_array<Word>({"Level complete", "Destroyed", "Stranded with no fuel", "Crashed", "Lost at sea",
                         "Off the chart", "Level lost", "End of the replay", "Try again", "Watch again"});

inline constexpr auto pause = std::to_array<Word>({"Paused", "Resume", "Restart", "Quit to title"});

inline constexpr auto results = std::to_array<Word>(
    {"Complete", "New best time", "Navigation", "Perfect", "{time}   par {par}", "{done} of {all} lit",
     "{done} of {all} destroyed", "None here", "No collisions", "1 collision", "{count} collisions",
     "All four together", "All three together", "Paid before", "Missed", "Power-ups", "Time won back", "Earned"});

inline constexpr auto shop = std::to_array<Word>(
    {"Shop", "Next: {effect}", "Top grade", "Not for sale", "{seconds} s",
     "Choose a system to raise its grade, or fly on.", "Engine", "Weapon", "Tank", "Scanner", "Predictor",
     "More thrust, for heavy worlds and quick turns of speed.", "Takes more shots and knocks.",
     "Each shot hits harder.", "More fuel, for the long way round.",
     "Finds enemies, beacons and power-ups from further away.", "Draws the path that gravity will give you."});

inline constexpr auto options =
    std::to_array<Word>({"Effects", "Ship's computer", "Music", "Full screen", "Vibration", "Language", "Controls",
                         "Music player", "On", "Off"});

inline constexpr auto controls =
    std::to_array<Word>({"Keyboard", "Gamepad", "Turn left", "Turn right", "Thrust", "Fire", "Climb", "Dive",
                         "Faster", "Slower", "Camera", "Pause", "Tow", "in orbit", "on a surface", "Press a key",
                         "Press a button", "Reset all to the defaults", "Swapped with {action}"});

inline constexpr auto music =
    std::to_array<Word>({"Now playing", "Nothing", "Next track", "Previous track", "Volume", "Random play",
                         "Tracks to play", "All", "Skip the first", "This game has no music."});

inline constexpr auto keyboard = std::to_array<Word>(
    {"Up",       "Down",      "Left",       "Right",      "Space",       "Enter",    "Return",   "Esc",
     "Escape",   "Backspace", "Tab",        "Insert",     "Delete",      "Home",     "End",      "PageUp",
     "PageDown", "Left Ctrl", "Right Ctrl", "Left Shift", "Right Shift", "Left Alt", "Right Alt"});

inline constexpr auto gamepad =
    std::to_array<Word>({"Start", "Select", "Back", "Guide", "Left stick", "Right stick", "D-pad up", "D-pad down",
                         "D-pad left", "D-pad right", "Cross", "Circle", "Square", "Triangle"});

inline constexpr auto notices =
    std::to_array<Word>({"This level could not be loaded. The game's files may be damaged."});

inline constexpr auto desktop_notices = std::to_array<Word>(
    {"There is no folder for saved games, so nothing will be saved. Name a file with --save.",
     "The saved game {file} cannot be used ({reason}). It is left as it is, and nothing will be saved.",
     "The game could not be saved to {file} ({reason}).",
     "The saved game {file} is from a newer version. It is left as it is, and nothing will be saved. Play it with "
     "that version.",
     "The saved game {file} is damaged, and cannot be set aside ({reason}). Nothing will be saved.",
     "The saved game was damaged. It has been set aside as {file}."});

inline constexpr auto console_notices =
    std::to_array<Word>({"Loading", "Please insert the game's disc", "The disc cannot be read. Trying again",
                         "The saved game is damaged.",
                         "The saved game is from a newer version. It is left alone, and nothing is saved.",
                         "The memory card cannot be read, so the game is not saved.",
                         "The memory card could not be written, so the game is not saved.",
                         "There is no formatted memory card in slot 1, so the game is not saved.",
                         "The memory card has a game that was not loaded. It is left alone, and nothing is saved.",
                         "The memory card has too few free blocks, so the game is not saved."});

inline constexpr auto grading =
    std::to_array<Word>({"F8: grade this run",
                         "How was that?",
                         "Name",
                         "Perception",
                         "Learning",
                         "Enjoyment",
                         "Errors",
                         "Place",
                         "at {time}",
                         "Note {number}",
                         "Done",
                         "Type your name.",
                         "How clear was it what was going on? 1 to 10.",
                         "How easy was it to learn? 1 to 10.",
                         "How much fun was it? 1 to 10.",
                         "How free was it of errors? 10 means few.",
                         "Left and Right move along your path.",
                         "Type a note. Enter pins it to that place.",
                         "Enter or Esc saves, and goes back to the game.",
                         "Y: grade this run",
                         "Left and Right change the letter. A adds one, and X removes one.",
                         "Left and Right choose a note. A pins it to that place.",
                         "A or B saves, and goes back to the game.",
                         "This is too hard.",
                         "This is too easy.",
                         "I got lost here.",
                         "Something went wrong here.",
                         "This is fun.",
                         "It is kept with the run's replay.",
                         "Send this file back: {file}",
                         "It could not be saved. {where}"});

} // namespace word_lists

inline constexpr std::string_view language_context = "language";

inline constexpr std::array word_groups{
    WordGroup{"The name of this language, in the language itself", language_context, word_lists::language},
    WordGroup{"The title screen", "", word_lists::title},
    WordGroup{"What a key does, along the bottom of a screen", "", word_lists::key_help},
    WordGroup{"The list of levels, a level's card and the ending", "", word_lists::cards},
    WordGroup{"The HUD", "", word_lists::hud},
    WordGroup{"Gliding and landing, on the HUD", "", word_lists::landing},
    WordGroup{"A hint about the controls", "", word_lists::hints},
    WordGroup{"The weather", "", word_lists::weather},
    WordGroup{"Where the wind comes from", "compass", word_lists::compass},
    WordGroup{"An item in a list that describes the sky", "", word_lists::sky},
    WordGroup{"The end of a run", "", word_lists::endings},
    WordGroup{"The pause menu", "", word_lists::pause},
    WordGroup{"The results", "", word_lists::results},
    WordGroup{"The shop", "", word_lists::shop},
    WordGroup{"The options", "", word_lists::options},
    WordGroup{"The controls screen", "", word_lists::controls},
    WordGroup{"The music player", "", word_lists::music},
    WordGroup{"A key of the keyboard", pack::key_context, word_lists::keyboard},
    WordGroup{"A button of a gamepad", pack::key_context, word_lists::gamepad},
    WordGroup{"A notice", "", word_lists::notices},
    WordGroup{"A notice on the desktop", "", word_lists::desktop_notices},
    WordGroup{"A notice on the console", "", word_lists::console_notices},
    WordGroup{"The form on which a tester grades a run", "", word_lists::grading},
};

constexpr bool is_builtin_word(std::string_view text, std::string_view context) {
    for (const WordGroup& group : word_groups) {
        for (const std::string_view word : group.words) {
            if (word == text && group.context == context) {
                return true;
            }
        }
    }
    return false;
}

} // namespace orrery::game
