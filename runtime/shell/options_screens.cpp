#include "formats/base/palette.h"
#include "runtime/shell/bindings.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

enum class OptionRow { Effects, Voice, Music, Fullscreen, Vibration, Language, Controls, MusicPlayer, Back };

/// The options that this machine and this game have.
ShortList<OptionRow, 9> option_rows(const Context& context) {
    using enum OptionRow;
    ShortList<OptionRow, 9> rows;
    for (const OptionRow row :
         {Effects, Voice, Music, Fullscreen, Vibration, Language, Controls, MusicPlayer, Back}) {
        if ((row != Fullscreen || !context.setup.is_console) &&
            (row != Language || context.game.languages.size() > 1)) {
            rows.add(row);
        }
    }
    return rows;
}

void step_language(Context& context) {
    const std::size_t count = context.game.languages.size();
    const bool goes_on = context.pressed.has(Button::Right) || context.pressed.has(Button::Confirm);
    if (goes_on != context.pressed.has(Button::Left)) {
        const std::size_t next =
            (context.game.language_at(context.saved.options.language) + (goes_on ? 1 : count - 1)) % count;
        context.choose_language(next == 0 ? 0 : name_hash(context.game.text_of(context.game.languages[next].code)));
        context.is_unsaved = true;
        context.play_sound(game::menu_sound::move);
    }
}

void tick_options(Context& context) {
    pack::Options& options = context.saved.options;
    context.move_cursor(option_rows(context).size());
    if (context.goes_back()) {
        context.return_to(context.before_options);
        return;
    }
    switch (const auto row = option_rows(context)[context.row()]) {
    case OptionRow::Effects:
        context.adjust(options.effects_volume, game::full_volume_step);
        break;
    case OptionRow::Voice:
        context.adjust(options.voice_volume, game::full_volume_step);
        break;
    case OptionRow::Music:
        context.adjust(options.music.volume, game::full_volume_step);
        break;
    case OptionRow::Fullscreen:
        context.toggle(options.is_fullscreen);
        break;
    case OptionRow::Vibration:
        context.toggle(options.vibrates);
        break;
    case OptionRow::Language:
        step_language(context);
        break;
    case OptionRow::Controls:
    case OptionRow::MusicPlayer:
        if (context.confirms()) {
            context.edited_device = context.input.device;
            context.open(row == OptionRow::Controls ? ScreenId::Bindings : ScreenId::Music);
        }
        break;
    case OptionRow::Back:
        if (context.confirms()) {
            context.return_to(context.before_options);
        }
        break;
    }
}

void draw_options(const Context& context, game::DrawList& list) {
    using enum OptionRow;
    const pack::Options& options = context.saved.options;
    const auto rows = option_rows(context);
    const auto is_on = [&](OptionRow row) { return rows[context.row()] == row; };
    const auto place_of = [&rows](OptionRow row) {
        return static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin());
    };
    const auto box = [&](OptionRow row) {
        const std::int32_t pitch = rows.size() > 8 ? 54 : 58;
        const std::int32_t gaps = (row >= Fullscreen ? 1 : 0) + (row >= Controls ? 1 : 0);
        const auto place = static_cast<std::int32_t>(place_of(row));
        return Box{-page_edge, 130 + pitch * place + (pitch - 38) * gaps, 2 * page_edge, pitch - 8};
    };
    for (const OptionRow row : rows) {
        on_click(context, box(row), place_of(row));
    }
    on_volume_click(context, box(Effects), place_of(Effects), options.effects_volume);
    on_volume_click(context, box(Voice), place_of(Voice), options.voice_volume);
    on_volume_click(context, box(Music), place_of(Music), options.music.volume);
    draw_heading(list, "Options");
    draw_volume(list, box(Effects), is_on(Effects), "Effects", options.effects_volume);
    draw_volume(list, box(Voice), is_on(Voice), "Ship's computer", options.voice_volume);
    draw_volume(list, box(Music), is_on(Music), "Music", options.music.volume);
    if (!context.setup.is_console) {
        draw_switch(list, box(Fullscreen), is_on(Fullscreen), "Full screen", options.is_fullscreen != 0);
    }
    draw_switch(list, box(Vibration), is_on(Vibration), "Vibration", options.vibrates != 0);
    if (context.game.languages.size() > 1) {
        const pack::TextRef name = context.game.languages[context.game.language_at(options.language)].name;
        draw_setting(list, box(Language), is_on(Language), "Language",
                     game::Line().add("<  ").add(context.game.text_of(name)).add("  >"));
    }
    draw_setting(list, box(Controls), is_on(Controls), "Controls", ">");
    draw_setting(list, box(MusicPlayer), is_on(MusicPlayer), "Music player", ">");
    draw_setting(list, box(Back), is_on(Back), "Back");
    draw_key_help(context, list, "Choose", "Back");
}

constexpr std::array<game::Text, pack::action_count> action_labels{"Turn left", "Turn right", "Thrust",  "Fire",
                                                                   "Climb",     "Dive",       "Faster",  "Slower",
                                                                   "Camera",    "Pause",      "Restart", "Tow"};

/// The action of each row. The reset row comes after them.
ShortList<pack::Action, pack::action_count> action_rows(const Context& context) {
    ShortList<pack::Action, pack::action_count> rows;
    for (std::size_t index = 0; index < pack::action_count; ++index) {
        if (const auto action = static_cast<pack::Action>(index);
            action != pack::Action::Fire || context.game.variant.lacks_gun == 0) {
            rows.add(action);
        }
    }
    return rows;
}

/// A pad has no key to spare for giving up, so the wait ends by itself.
constexpr std::uint32_t listening_ticks = 5 * sim::ticks_per_second;

void listen_for_key(Context& context) {
    --context.listening_ticks_left;
    if (context.pressed.has(Button::Escape)) {
        context.listening_ticks_left = 0;
    } else if (context.input.new_key && context.input.device == context.edited_device) {
        pack::Keys& keys = context.saved.options.bindings[static_cast<std::size_t>(context.edited_device)];
        context.swapped_action = bind_key(keys, action_rows(context)[context.row()], *context.input.new_key);
        context.listening_ticks_left = 0;
        context.is_unsaved = true;
        context.play_sound(game::menu_sound::choose);
    }
}

void tick_bindings(Context& context) {
    if (context.listening_ticks_left > 0) {
        listen_for_key(context);
        return;
    }
    if (context.pressed.has(Button::Confirm) || context.pressed.has(Button::Back)) {
        context.swapped_action.reset();
    }
    const std::size_t reset_row = action_rows(context).size();
    context.move_cursor(reset_row + 1);
    if (!context.setup.is_console && (context.pressed.has(Button::Left) || context.pressed.has(Button::Right))) {
        context.edited_device = context.pressed.has(Button::Left) ? Device::Keyboard : Device::Pad;
        context.play_sound(game::menu_sound::move);
    }
    if (context.goes_back()) {
        context.return_to(ScreenId::Options);
    } else if (context.row() == reset_row && context.confirms()) {
        context.saved.options.bindings = context.host.default_bindings();
        context.is_unsaved = true;
    } else if (context.confirms()) {
        context.listening_ticks_left = listening_ticks;
    }
}

void draw_binding(const Context& context, game::DrawList& list, Box cell, std::size_t row, Device device) {
    const bool is_selected = row == context.row() && device == context.edited_device;
    const pack::Keys& keys = context.saved.options.bindings[static_cast<std::size_t>(device)];
    const game::Line key = context.host.key_name(device, keys[static_cast<std::size_t>(action_rows(context)[row])]);
    game::Text text = context.words.key_name(key);
    if (context.listening_ticks_left == 0) {
        on_click(context, cell, row, {device == Device::Keyboard ? Button::Left : Button::Right, Button::Confirm});
    }
    if (is_selected) {
        outline(list, cell, list.theme().accent);
    }
    if (is_selected && context.listening_ticks_left > 0) {
        const auto width = static_cast<std::uint32_t>(cell.width) * context.listening_ticks_left / listening_ticks;
        fill(list, {cell.x, cell.y, static_cast<std::int32_t>(width), cell.height},
             list.theme().accent.with_alpha(60));
        text = device == Device::Pad ? game::Text("Press a button") : game::Text("Press a key");
    }
    write(list, text, cell.middle_x(), cell.middle_y(),
          {24, is_selected ? list.theme().accent : colours::text, game::Align::Centre}, cell.width - 16);
}

void draw_bindings(const Context& context, game::DrawList& list) {
    constexpr std::int32_t cell_width = 230;
    constexpr std::int32_t keyboard_x = page_edge - 2 * cell_width;
    constexpr std::int32_t pad_x = page_edge - cell_width;
    draw_heading(list, "Controls");
    const bool has_keyboard = !context.setup.is_console;
    if (has_keyboard) {
        write(list, "Keyboard", keyboard_x + cell_width / 2, 128, {20, list.theme().label, game::Align::Centre});
        write(list, "Gamepad", pad_x + cell_width / 2, 128, {20, list.theme().label, game::Align::Centre});
    }
    Box box{-page_edge, 146, 2 * page_edge, 35};
    const auto actions = action_rows(context);
    const std::size_t reset_row = actions.size();
    // The notes stand in a column, clear of the longest label.
    std::int32_t notes_x = -220;
    for (const game::Text& label : action_labels) {
        notes_x = std::max(notes_x, box.x + 36 + game::text_width(list, label, 26).rounded());
    }
    const std::int32_t notes_width = (has_keyboard ? keyboard_x : pad_x) - notes_x;
    for (std::size_t row = 0; row < actions.size(); ++row) {
        const pack::Action action = actions[row];
        draw_setting(list, box, row == context.row(), action_labels[static_cast<std::size_t>(action)]);
        const bool is_in_orbit = is_used_in(pack::LevelKind::Orbit, action);
        if (is_in_orbit != is_used_in(pack::LevelKind::Surface, action) && notes_width > 60) {
            write(list, is_in_orbit ? game::Text("in orbit") : game::Text("on a surface"), notes_x, box.middle_y(),
                  {20, faint}, notes_width);
        }
        if (has_keyboard) {
            draw_binding(context, list, {keyboard_x, box.y, cell_width, box.height}, row, Device::Keyboard);
        }
        draw_binding(context, list, {pad_x, box.y, cell_width, box.height}, row, Device::Pad);
        box.y += 39;
    }
    box.y += 3;
    draw_setting(list, box, context.row() == reset_row, "Reset all to the defaults");
    if (context.listening_ticks_left == 0) {
        on_click(context, box, reset_row);
    }
    if (context.swapped_action) {
        const game::Text& other = action_labels[static_cast<std::size_t>(*context.swapped_action)];
        const game::Line note = game::phrase(context.words, "Swapped with {action}", other.in(context.words));
        write(list, note.view(), page_edge, 684, {22, list.theme().accent, game::Align::Right});
    }
    draw_key_help(context, list, context.row() == reset_row ? game::Text("Reset") : game::Text("Change"), "Back");
}

} // namespace

const Screen options_screen{tick_options, draw_options};
const Screen bindings_screen{tick_bindings, draw_bindings};

} // namespace orrery::shell
