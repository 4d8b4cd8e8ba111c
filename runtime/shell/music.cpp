#include "runtime/shell/music.h"

namespace orrery::shell {
namespace {

std::uint32_t track_key(const Context& context, std::size_t track) {
    return name_hash(context.game.text_of(context.game.tracks[track].id));
}

} // namespace

void sound_chosen_track(Context& context) {
    const std::optional<std::size_t> track = context.jukebox.track();
    context.sounding_track = track;
    context.silent_ticks_left = 0;
    context.host.play_track(track ? context.game.text_of(context.game.tracks[*track].id) : std::string_view());
}

void move_track(Context& context, std::size_t from_slot, std::size_t to_slot) {
    context.jukebox.move(from_slot, to_slot);
    context.saved.options.track_order = {};
    std::ranges::transform(context.jukebox.order(), context.saved.options.track_order.begin(),
                           [&context](std::size_t track) { return track_key(context, track); });
    context.is_unsaved = true;
}

void restore_music(Context& context) {
    // Tracks that have gone are forgotten, and new ones come last.
    std::size_t placed = 0;
    for (const std::uint32_t key : context.saved.options.track_order) {
        for (std::size_t slot = placed; key != 0 && slot < context.game.tracks.size(); ++slot) {
            if (track_key(context, context.jukebox.order()[slot]) == key) {
                context.jukebox.move(slot, placed++);
                break;
            }
        }
    }
    context.jukebox.set_options(context.saved.options.music);
    context.jukebox.rewind();
}

void tick_music(Context& context) {
    // The gap also keeps tracks that cannot be played from being tried on every tick.
    constexpr std::uint32_t gap_ticks = 45;
    if (context.input.has_track_ended) {
        context.silent_ticks_left = gap_ticks;
    }
    const bool is_gap_over = context.silent_ticks_left == 1;
    context.silent_ticks_left -= context.silent_ticks_left > 0 ? 1 : 0;
    if (is_gap_over) {
        context.jukebox.next();
        sound_chosen_track(context);
    } else if (context.jukebox.track() != context.sounding_track) {
        sound_chosen_track(context);
    }
}

} // namespace orrery::shell
