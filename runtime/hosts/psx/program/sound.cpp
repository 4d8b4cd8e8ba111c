#include "runtime/hosts/psx/program/sound.h"

#include "runtime/hosts/psx/hardware/spu.h"

#include <algorithm>
#include <utility>

namespace orrery::console {
namespace {

/// Loudness goes with the square of a step.
std::uint32_t chip_volume(std::uint32_t step) {
    return spu::full_volume * step * step / (game::full_volume_step * game::full_volume_step);
}

} // namespace

Sound::Sound(Disc& disc) : sounds_(disc.index()[pack::console_section::sounds]) {
    spu::reset();
    const pack::Extent all = disc.index().single(pack::console_section::setup)->sounds;
    // The chip takes addresses in eights, and a sector may end between two.
    std::array<std::uint32_t, 64> batch{};
    for (std::uint32_t done = 0; done < all.bytes; done += sizeof(batch)) {
        const std::uint32_t count = std::min<std::uint32_t>(batch.size(), (all.bytes - done) / 4);
        for (std::uint32_t filled = 0; filled < count;) {
            for (const std::uint32_t word : disc.read_some(all.offset + done + 4 * filled, count - filled)) {
                batch[filled++] = word;
            }
        }
        spu::upload(spu::first_free_address + done, std::span(batch).first(count));
    }
}

std::optional<std::uint32_t> Sound::voice_for(const game::SoundEvent& event) {
    if (event.kind == game::SoundEvent::Kind::Loop) {
        const auto* slot = std::ranges::find(loops_, event.sound);
        slot = slot != loops_.end() ? slot : std::ranges::find(loops_, 0U);
        return slot != loops_.end() ? std::optional<std::uint32_t>(slot - loops_.begin()) : std::nullopt;
    }
    return event.kind == game::SoundEvent::Kind::Voice
               ? loop_voices
               : loop_voices + 1 + effect_turn_++ % (spu::voice_count - loop_voices - 1);
}

void Sound::play(std::span<const game::SoundEvent> events, game::Volumes volumes) {
    if (std::exchange(music_volume_, volumes.music) != volumes.music) {
        spu::set_disc_volume(chip_volume(volumes.music));
    }
    std::uint32_t starting = 0;
    std::uint32_t looping = 0;
    for (const game::SoundEvent& event : events) {
        const auto sound = std::ranges::lower_bound(sounds_, event.sound, {}, &pack::ConsoleSoundEntry::key);
        const std::optional<std::uint32_t> voice =
            sound != sounds_.end() && sound->key == event.sound ? voice_for(event) : std::nullopt;
        if (!voice) {
            continue;
        }
        const std::uint32_t volume =
            chip_volume(event.kind == game::SoundEvent::Kind::Voice ? volumes.voice : volumes.effects) *
            event.volume / 255;
        const auto side = [volume](std::int32_t pan) {
            return volume * static_cast<std::uint32_t>(127 + std::min(0, pan)) / 127;
        };
        spu::set_volume(*voice, side(-event.pan), side(event.pan));
        const bool is_loop = *voice < loop_voices;
        looping |= is_loop ? 1U << *voice : 0;
        if (!is_loop || std::exchange(loops_[*voice], event.sound) != event.sound || spu::has_finished(*voice)) {
            spu::set_voice(*voice, spu::first_free_address + sound->offset, sound->pitch);
            starting |= 1U << *voice;
        }
    }
    std::uint32_t stopping = 0;
    for (std::uint32_t voice = 0; voice < loop_voices; ++voice) {
        if ((looping >> voice & 1) == 0 && std::exchange(loops_[voice], 0) != 0) {
            stopping |= 1U << voice;
        }
    }
    spu::stop(stopping);
    spu::start(starting);
}

} // namespace orrery::console
