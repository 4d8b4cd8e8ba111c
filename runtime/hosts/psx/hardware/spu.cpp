#include "runtime/hosts/psx/hardware/spu.h"

#include "runtime/hosts/psx/hardware/ports.h"

#include <algorithm>

namespace orrery::console::spu {
namespace {

/// Offsets of registers. A 32-bit register has a bit for each voice, or a left and a right half.
namespace reg {
constexpr std::uint32_t bytes_per_voice = 16;
constexpr std::uint32_t voice_pitch = 4;
constexpr std::uint32_t voice_address = 6;
constexpr std::uint32_t voice_envelope = 8;
constexpr std::uint32_t voice_level = 12;
constexpr std::uint32_t main_volume = 0x180;
constexpr std::uint32_t reverb_volume = 0x184;
constexpr std::uint32_t key_on = 0x188;
constexpr std::uint32_t key_off = 0x18C;
constexpr std::uint32_t pitch_modulation = 0x190;
constexpr std::uint32_t noise = 0x194;
constexpr std::uint32_t reverb = 0x198;
constexpr std::uint32_t ended = 0x19C;
constexpr std::uint32_t transfer_address = 0x1A6;
constexpr std::uint32_t transfer_queue = 0x1A8;
constexpr std::uint32_t control = 0x1AA;
constexpr std::uint32_t transfer_kind = 0x1AC;
constexpr std::uint32_t status = 0x1AE;
constexpr std::uint32_t disc_volume = 0x1B0;
} // namespace reg

constexpr Port16 spu_port(std::uint32_t offset) {
    return {0x1F80'1C00 + offset};
}

constexpr Port16 spu_control = spu_port(reg::control);
constexpr Port16 spu_status = spu_port(reg::status);
constexpr std::uint32_t sounding = 0xC001; ///< On, not muted, and with the disc's audio.

void set_mode(std::uint32_t control) {
    constexpr std::uint32_t mode_bits = 0x3F;
    constexpr std::uint32_t busy = 0x400;
    spu_control.write(control);
    wait_until([control] { return (spu_status.read() & (mode_bits | busy)) == (control & mode_bits); },
               2 * cycles_per_ms);
}

void write_halves(std::uint32_t offset, std::uint32_t word) {
    spu_port(offset).write(word & 0xFFFF);
    spu_port(offset + 2).write(word >> 16);
}

} // namespace

void reset() {
    set_mode(0);
    stop((1U << voice_count) - 1);
    for (const std::uint32_t effect : {reg::reverb_volume, reg::pitch_modulation, reg::noise, reg::reverb}) {
        write_halves(effect, 0);
    }
    for (std::uint32_t voice = 0; voice < voice_count; ++voice) {
        set_volume(voice, 0, 0);
    }
    write_halves(reg::main_volume, full_volume | full_volume << 16);
    spu_port(reg::transfer_kind).write(4); // Transfers are plain.
    set_mode(sounding);
}

void upload(std::uint32_t address, std::span<const std::uint32_t> words) {
    constexpr std::size_t queue_words = 16;
    constexpr std::uint32_t writing = 0x10;
    spu_port(reg::transfer_address).write(address / 8);
    for (; !words.empty(); words = words.subspan(std::min(queue_words, words.size()))) {
        for (const std::uint32_t word : words.first(std::min(queue_words, words.size()))) {
            spu_port(reg::transfer_queue).write(word & 0xFFFF);
            spu_port(reg::transfer_queue).write(word >> 16);
        }
        set_mode(sounding | writing);
        set_mode(sounding);
    }
}

void set_voice(std::uint32_t voice, std::uint32_t address, std::uint32_t pitch) {
    spu_port(reg::bytes_per_voice * voice + reg::voice_pitch).write(pitch);
    spu_port(reg::bytes_per_voice * voice + reg::voice_address).write(address / 8);
    constexpr std::uint32_t envelope = 0x0008'00FF; // Starts at once, holds, and fades quickly.
    write_halves(reg::bytes_per_voice * voice + reg::voice_envelope, envelope);
}

void set_volume(std::uint32_t voice, std::uint32_t left, std::uint32_t right) {
    write_halves(reg::bytes_per_voice * voice, left | right << 16);
}

void set_disc_volume(std::uint32_t volume) {
    write_halves(reg::disc_volume, 2 * volume | 2 * volume << 16);
}

void start(std::uint32_t voices) {
    write_halves(reg::key_on, voices);
}

void stop(std::uint32_t voices) {
    write_halves(reg::key_off, voices);
}

/// The chip also notes an end at each pass of a loop. Only a last end drops the envelope's level to 0.
bool has_finished(std::uint32_t voice) {
    const bool has_met_an_end = (spu_port(reg::ended + 2 * (voice / 16)).read() >> voice % 16 & 1) != 0;
    return has_met_an_end && spu_port(reg::bytes_per_voice * voice + reg::voice_level).read() == 0;
}

} // namespace orrery::console::spu
