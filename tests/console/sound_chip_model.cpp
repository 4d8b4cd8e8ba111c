#include "tests/console/sound_chip_model.h"

#include <algorithm>

namespace orrery::test {
namespace {

/// In halfwords from the first register. A voice has eight.
enum ChipRegister : std::size_t {
    VoicePitch = 2,
    VoiceStart = 3,
    VoiceLevel = 6,
    KeyOn = 0x188 / 2,
    KeyOff = 0x18C / 2,
    Ended = 0x19C / 2,
    TransferAddress = 0x1A6 / 2,
    TransferQueue = 0x1A8 / 2,
    ChipControl = 0x1AA / 2,
    ChipStatus = 0x1AE / 2
};
enum BlockFlag : std::uint8_t { LoopEnd = 1, LoopRepeat = 2, LoopStart = 4 };

constexpr std::int64_t sample_cycles = cycles_a_second / 44'100;

std::size_t chip_register_at(std::uintptr_t address) {
    return (address - 0x1F80'1C00) / 2;
}

} // namespace

const SoundChipModel::Voice& SoundChipModel::voice(std::size_t number) {
    catch_up();
    return voices_.at(number);
}

void SoundChipModel::catch_up() {
    if (clock_.cycles >= mode_cycles_) {
        mode_ = registers_[ChipControl] & 0x3F;
    }
    if ((mode_ & 0x30) == 0x10) {
        std::ranges::copy(queue_, &memory.at(transfer_address_));
        transfer_address_ += queue_.size();
        queue_.clear();
    }
    for (std::size_t number = 0; number < voices_.size(); ++number) {
        Voice& voice = voices_[number];
        const std::int64_t block_cycles =
            28 * sample_cycles * 0x1000 / std::max(1, +registers_[8 * number + VoicePitch]);
        for (; voice.is_sounding && clock_.cycles >= voice.block_start_cycles + block_cycles;
             voice.block_start_cycles += block_cycles) {
            const std::uint8_t flags = memory.at(voice.address + 1);
            voice.loop_address = (flags & LoopStart) != 0 ? voice.address : voice.loop_address;
            voice.address = (flags & LoopEnd) != 0 ? voice.loop_address : voice.address + 16;
            voice.has_met_an_end = voice.has_met_an_end || (flags & LoopEnd) != 0;
            voice.is_sounding = (flags & (LoopEnd | LoopRepeat)) != LoopEnd;
        }
    }
}

std::uint32_t SoundChipModel::read(std::uintptr_t address) {
    catch_up();
    const std::size_t which = chip_register_at(address);
    if (which / 8 < voices_.size() && which % 8 == VoiceLevel) {
        return voices_[which / 8].is_sounding ? 0x7FFF : 0;
    }
    if (which / 2 == Ended / 2) {
        std::uint32_t bits = 0;
        for (std::size_t number = 0; number < voices_.size(); ++number) {
            bits |= voices_[number].has_met_an_end ? 1U << number : 0;
        }
        return bits >> 16 * (which % 2) & 0xFFFF;
    }
    return which == ChipStatus ? mode_ : registers_.at(which);
}

void SoundChipModel::write(std::uintptr_t address, std::uint32_t value) {
    catch_up();
    const std::size_t which = chip_register_at(address);
    require(which != ChipControl || mode_ == (registers_[ChipControl] & 0x3F),
            "the chip's mode was changed again before it took effect");
    registers_.at(which) = static_cast<std::uint16_t>(value);
    if (which == ChipControl) {
        mode_cycles_ = clock_.cycles + sample_cycles;
    } else if (which == TransferAddress) {
        transfer_address_ = std::size_t{8} * value;
    } else if (which == TransferQueue) {
        require(queue_.size() < 64, "the chip's queue has overflowed");
        queue_.insert(queue_.end(), {static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(value >> 8)});
    }
    for (std::size_t number = 0; number < voices_.size(); ++number) {
        Voice& voice = voices_[number];
        const bool is_named = number / 16 == which % 2 && (value >> number % 16 & 1) != 0;
        if (is_named && which / 2 == KeyOn / 2) {
            voice = {.key_ons = voice.key_ons + 1,
                     .is_sounding = true,
                     .address = std::size_t{8} * registers_[8 * number + VoiceStart],
                     .block_start_cycles = clock_.cycles};
        } else if (is_named && which / 2 == KeyOff / 2) {
            voice.is_sounding = false;
        }
    }
}

} // namespace orrery::test
