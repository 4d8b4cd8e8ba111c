#include "formats/base/palette.h"
#include "runtime/shell/music.h"
#include "runtime/shell/screens.h"
#include "runtime/shell/widgets.h"

namespace orrery::shell {
namespace {

/// A row for each track follows these.
enum class MusicRow { Next, Previous, Volume, Random, Limit, SkipFirst };

constexpr std::size_t music_rows = 6;

void carry_track(Context& context) {
    const std::size_t slot = context.row() - music_rows;
    const bool rises = context.pressed.has(Button::Up) && slot > 0;
    const bool sinks = context.pressed.has(Button::Down) && slot + 1 < context.game.tracks.size();
    if (rises || sinks) {
        context.row() = rises ? context.row() - 1 : context.row() + 1;
        move_track(context, slot, context.row() - music_rows);
        context.play_sound(game::menu_sound::move);
    }
    context.is_carrying_track = !context.confirms() && !context.goes_back();
}

/// Returns whether an option that the jukebox reads has changed.
bool handle_music_row(Context& context, MusicRow row) {
    pack::MusicOptions& options = context.saved.options.music;
    switch (row) {
    case MusicRow::Next:
    case MusicRow::Previous:
        if (context.confirms()) {
            if (row == MusicRow::Next) {
                context.jukebox.next();
            } else {
                context.jukebox.previous();
            }
            sound_chosen_track(context);
        }
        break;
    case MusicRow::Volume:
        context.adjust(options.volume, game::full_volume_step);
        break;
    case MusicRow::Random:
        return context.toggle(options.is_random);
    case MusicRow::Limit:
        return context.adjust(options.limit, context.game.tracks.size());
    case MusicRow::SkipFirst:
        return context.toggle(options.skips_first);
    }
    return false;
}

void tick_music_screen(Context& context) {
    if (context.is_carrying_track) {
        carry_track(context);
        return;
    }
    context.move_cursor(music_rows + context.game.tracks.size());
    if (context.goes_back()) {
        context.return_to(ScreenId::Options);
    } else if (context.row() >= music_rows) {
        context.is_carrying_track = context.confirms();
    } else if (handle_music_row(context, static_cast<MusicRow>(context.row()))) {
        context.jukebox.set_options(context.saved.options.music);
    }
}

/// Bars that bob, to mark the track that is playing.
void draw_bobbing_bars(const Context& context, game::DrawList& list, std::int32_t x, std::int32_t foot,
                       std::int32_t height) {
    const std::int32_t pitch = height / 3;
    for (std::int32_t bar = 0; bar < 4; ++bar) {
        const Angle phase = Angle::degrees(7 + 3 * bar) * static_cast<std::int32_t>(context.clock_ticks + 40);
        const std::int32_t tall = height * 3 / 5 + (Length::whole(height * 2 / 5) * sine(phase)).rounded();
        fill(list, {x + bar * pitch, foot - tall, pitch - 2, tall}, colours::goal);
    }
}

void draw_tracks(const Context& context, game::DrawList& list) {
    constexpr std::size_t visible = 10;
    const std::span<const std::uint8_t> order = context.jukebox.order();
    const std::size_t first =
        first_visible(context.row() - std::min(context.row(), music_rows), order.size(), visible);
    Box box{10, 130, page_edge - 10, 44};
    for (std::size_t slot = first; slot < std::min(first + visible, order.size()); ++slot) {
        const bool is_selected = context.row() == music_rows + slot;
        const std::int32_t y = box.middle_y();
        draw_row(list, box, is_selected);
        if (!context.is_carrying_track) {
            on_click(context, box, music_rows + slot, {});
        }
        if (is_selected && context.is_carrying_track) {
            outline(list, box, list.theme().accent);
        }
        const Rgba colour = context.jukebox.is_chosen(slot) ? colours::text : faint;
        write(list, game::Line().add(static_cast<std::int32_t>(slot + 1)).view(), box.x + 48, y,
              {22, list.theme().label, game::Align::Right});
        write(list, context.text_of(context.game.tracks[order[slot]].name), box.x + 66, y, {26, colour}, 290);
        if (context.sounding_track == order[slot]) {
            draw_bobbing_bars(context, list, box.right() - 42, y + 10, 21);
        }
        box.y += 50;
    }
    draw_scroll_bar(list, {page_edge + 10, 130, 4, 494}, first, visible, order.size());
    if (order.empty()) {
        write(list, "This game has no music.", box.middle_x(), 180, {24, list.theme().label, game::Align::Centre},
              box.width);
    }
}

void draw_music_screen(const Context& context, game::DrawList& list) {
    using enum MusicRow;
    const pack::MusicOptions& options = context.saved.options.music;
    const auto is_on = [&context](MusicRow row) { return context.row() == static_cast<std::size_t>(row); };
    const auto box = [](MusicRow row) {
        return Box{-page_edge, 280 + 58 * static_cast<std::int32_t>(row), page_edge - 10, 50};
    };
    draw_heading(list, "Music player");
    draw_panel(list, {-page_edge, 130, page_edge - 10, 134});
    const std::optional<std::size_t> track = context.sounding_track;
    write(list, "Now playing", 20 - page_edge, 166, {22, list.theme().label});
    write(list, track ? game::Text(context.text_of(context.game.tracks[*track].name)) : game::Text("Nothing"),
          20 - page_edge, 214, {38, list.theme().accent}, 290);
    if (track) {
        draw_bobbing_bars(context, list, -92, 226, 48);
    }
    const game::Line limit = game::Line().add(options.limit);
    draw_setting(list, box(Next), is_on(Next), "Next track", ">>");
    draw_setting(list, box(Previous), is_on(Previous), "Previous track", "<<");
    draw_volume(list, box(Volume), is_on(Volume), "Volume", options.volume);
    draw_switch(list, box(Random), is_on(Random), "Random play", options.is_random != 0);
    draw_setting(list, box(Limit), is_on(Limit), "Tracks to play",
                 options.limit == 0 ? game::Text("All") : game::Text(limit));
    draw_switch(list, box(SkipFirst), is_on(SkipFirst), "Skip the first", options.skips_first != 0);
    draw_tracks(context, list);
    if (context.is_carrying_track) {
        draw_key_help(context, list, "Put it here", {});
    } else {
        for (const MusicRow row : {Next, Previous, Random, SkipFirst}) {
            on_click(context, box(row), static_cast<std::size_t>(row));
        }
        on_volume_click(context, box(Volume), static_cast<std::size_t>(Volume), options.volume);
        on_click(context, box(Limit), static_cast<std::size_t>(Limit), {});
        draw_key_help(context, list,
                      context.row() < music_rows ? game::Text("Choose") : game::Text("Move this track"), "Back");
    }
}

} // namespace

const Screen music_screen{tick_music_screen, draw_music_screen};

} // namespace orrery::shell
