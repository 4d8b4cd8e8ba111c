#include "runtime/psx/hardware/spu.h"

#include "runtime/psx/hardware/ports.h"

#include <algorithm>

namespace orrery::console::spu {
namespace {

constexpr Port16 spu_port(std::uint32_t offset) {
    return {0x1F80'1C00 + offset};
}

constexpr Port16 spu_control = spu_port(0x1AA);
constexpr Port16 spu_status = spu_port(0x1AE);
constexpr std::uint32_t sounding = 0xC001; ///< On, not muted, and with the disc's audio.

void set_mode(std::uint32_t control) {
    constexpr std::uint32_t mode_bits = 0x3F;
    constexpr std::uint32_t busy = 0x400;
    spu_control.write(control);
    for (int polls = 0; polls < 4'000 && (spu_status.read() & (mode_bits | busy)) != (control & mode_bits);
         ++polls) {
    }
}

void write_voices(std::uint32_t offset, std::uint32_t voices) {
    spu_port(offset).write(voices & 0xFFFF);
    spu_port(offset + 2).write(voices >> 16);
}

} // namespace

void reset() {
    set_mode(0);
    stop(0xFF'FFFF);
    for (const std::uint32_t effect : {0x184U, 0x190U, 0x194U, 0x198U}) { // Reverb, pitch modulation and noise.
        write_voices(effect, 0);
    }
    for (std::uint32_t voice = 0; voice < voice_count; ++voice) {
        set_volume(voice, 0, 0);
    }
    write_voices(0x180, full_volume | full_volume << 16);
    spu_port(0x1AC).write(4); // Transfers are plain.
    set_mode(sounding);
}

void upload(std::uint32_t address, std::span<const std::uint32_t> words) {
    constexpr std::size_t queue_words = 16;
    constexpr std::uint32_t writing = 0x10;
    spu_port(0x1A6).write(address / 8);
    for (; !words.empty(); words = words.subspan(std::min(queue_words, words.size()))) {
        for (const std::uint32_t word : words.first(std::min(queue_words, words.size()))) {
            spu_port(0x1A8).write(word & 0xFFFF);
            spu_port(0x1A8).write(word >> 16);
        }
        set_mode(sounding | writing);
        set_mode(sounding);
    }
}

void set_voice(std::uint32_t voice, std::uint32_t address, std::uint32_t pitch) {
    spu_port(16 * voice + 4).write(pitch);
    spu_port(16 * voice + 6).write(address / 8);
    write_voices(16 * voice + 8, 0x0008'00FF); // It starts at once, holds, and fades quickly.
}

void set_volume(std::uint32_t voice, std::uint32_t left, std::uint32_t right) {
    write_voices(16 * voice, left | right << 16);
}

void set_disc_volume(std::uint32_t volume) {
    write_voices(0x1B0, 2 * volume | 2 * volume << 16);
}

void start(std::uint32_t voices) {
    write_voices(0x188, voices);
}

void stop(std::uint32_t voices) {
    write_voices(0x18C, voices);
}

std::uint32_t ended_voices() {
    return spu_port(0x19C).read() | std::uint32_t{spu_port(0x19E).read()} << 16;
}

} // namespace orrery::console::spu
