#pragma once

#include <cstdint>
#include <span>

namespace orrery::console::spu {

inline constexpr std::uint32_t voice_count = 24;
inline constexpr std::uint32_t first_free_address = 0x1010;
inline constexpr std::uint32_t full_volume = 0x3FFF;

void reset();
void upload(std::uint32_t address, std::span<const std::uint32_t> words);

void set_voice(std::uint32_t voice, std::uint32_t address, std::uint32_t pitch);
void set_volume(std::uint32_t voice, std::uint32_t left, std::uint32_t right);
void set_disc_volume(std::uint32_t volume);

// These take and give a bit for each voice.
void start(std::uint32_t voices);
void stop(std::uint32_t voices);

/// Whether the voice has played its sound to the end, and the sound does not loop.
bool has_finished(std::uint32_t voice);

} // namespace orrery::console::spu
