#include "formats/base/palette.h"
#include "runtime/shell/bindings.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

enum class OptionRow { Effects, Voice, Music, Fullscreen, Vibration, Controls, MusicPlayer, Back };

/// The options that this machine has.
std::span<const OptionRow> option_rows(const Context& context) {
    using enum OptionRow;
    static constexpr std::array on_desktop{Effects,   Voice,    Music,       Fullscreen,
                                           Vibration, Controls, MusicPlayer, Back};
    static constexpr std::array on_console{Effects, Voice, Music, Vibration, Controls, MusicPlayer, Back};
    return context.setup.is_console ? std::span<const OptionRow>(on_console) : on_desktop;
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
    const std::span<const OptionRow> rows = option_rows(context);
    const auto is_on = [&](OptionRow row) { return rows[context.row()] == row; };
    const auto box = [rows](OptionRow row) {
        const std::int32_t gaps = (row >= Fullscreen ? 1 : 0) + (row >= Controls ? 1 : 0);
        const auto place = static_cast<std::int32_t>(std::ranges::find(rows, row) - rows.begin());
        return Box{-page_edge, 130 + 58 * place + 20 * gaps, 2 * page_edge, 50};
    };
    draw_heading(list, "Options");
    draw_volume(list, box(Effects), is_on(Effects), "Effects", options.effects_volume);
    draw_volume(list, box(Voice), is_on(Voice), "Ship's computer", options.voice_volume);
    draw_volume(list, box(Music), is_on(Music), "Music", options.music.volume);
    if (!context.setup.is_console) {
        draw_switch(list, box(Fullscreen), is_on(Fullscreen), "Full screen", options.is_fullscreen != 0);
    }
    draw_switch(list, box(Vibration), is_on(Vibration), "Vibration", options.vibrates != 0);
    draw_setting(list, box(Controls), is_on(Controls), "Controls", ">");
    draw_setting(list, box(MusicPlayer), is_on(MusicPlayer), "Music player", ">");
    draw_setting(list, box(Back), is_on(Back), "Back");
    draw_key_help(context, list, "Choose", "Back");
}

constexpr std::array<std::string_view, pack::action_count> action_labels{
    "Turn left", "Turn right", "Thrust", "Fire",  "Climb",   "Dive",
    "Faster",    "Slower",     "Camera", "Pause", "Restart", "Tow"};

/// The reset row comes after the actions.
constexpr std::size_t reset_row = pack::action_count;

/// A pad has no key to spare for giving up, so the wait ends by itself.
constexpr std::uint32_t listening_ticks = 5 * sim::ticks_per_second;

void listen_for_key(Context& context) {
    --context.listening_ticks_left;
    if (context.pressed.has(Button::Escape)) {
        context.listening_ticks_left = 0;
    } else if (context.input.new_key && context.input.device == context.edited_device) {
        pack::Keys& keys = context.saved.options.bindings[static_cast<std::size_t>(context.edited_device)];
        context.swapped_action = bind_key(keys, static_cast<pack::Action>(context.row()), *context.input.new_key);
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

void draw_binding(const Context& context, game::DrawList& list, Box cell, std::size_t action, Device device) {
    const bool is_selected = action == context.row() && device == context.edited_device;
    game::Line text =
        context.host.key_name(device, context.saved.options.bindings[static_cast<std::size_t>(device)][action]);
    if (is_selected) {
        outline(list, cell, accent);
    }
    if (is_selected && context.listening_ticks_left > 0) {
        const auto width = static_cast<std::uint32_t>(cell.width) * context.listening_ticks_left / listening_ticks;
        fill(list, {cell.x, cell.y, static_cast<std::int32_t>(width), cell.height}, accent.with_alpha(60));
        text = game::Line().add(device == Device::Pad ? "Press a button" : "Press a key");
    }
    write(list, text.view(), cell.middle_x(), cell.middle_y(),
          {24, is_selected ? accent : colours::text, game::Align::Centre}, cell.width - 16);
}

void draw_bindings(const Context& context, game::DrawList& list) {
    constexpr std::int32_t cell_width = 230;
    constexpr std::int32_t keyboard_x = page_edge - 2 * cell_width;
    constexpr std::int32_t pad_x = page_edge - cell_width;
    draw_heading(list, "Controls");
    const bool has_keyboard = !context.setup.is_console;
    if (has_keyboard) {
        write(list, "Keyboard", keyboard_x + cell_width / 2, 128, {20, colours::label, game::Align::Centre});
        write(list, "Gamepad", pad_x + cell_width / 2, 128, {20, colours::label, game::Align::Centre});
    }
    Box box{-page_edge, 146, 2 * page_edge, 35};
    for (std::size_t row = 0; row < pack::action_count; ++row) {
        const auto action = static_cast<pack::Action>(row);
        draw_setting(list, box, row == context.row(), action_labels[row]);
        const bool is_in_orbit = is_used_in(pack::LevelKind::Orbit, action);
        if (is_in_orbit != is_used_in(pack::LevelKind::Surface, action)) {
            write(list, is_in_orbit ? "in orbit" : "on a surface", -220, box.middle_y(), {20, faint});
        }
        if (has_keyboard) {
            draw_binding(context, list, {keyboard_x, box.y, cell_width, box.height}, row, Device::Keyboard);
        }
        draw_binding(context, list, {pad_x, box.y, cell_width, box.height}, row, Device::Pad);
        box.y += 39;
    }
    box.y += 3;
    draw_setting(list, box, context.row() == reset_row, "Reset all to the defaults");
    if (context.swapped_action) {
        game::Line note;
        note.add("Swapped with ").add(action_labels[static_cast<std::size_t>(*context.swapped_action)]);
        write(list, note.view(), page_edge, 684, {22, accent, game::Align::Right});
    }
    draw_key_help(context, list, context.row() == reset_row ? "Reset" : "Change", "Back");
}

} // namespace

const Screen options_screen{tick_options, draw_options};
const Screen bindings_screen{tick_bindings, draw_bindings};

} // namespace orrery::shell
