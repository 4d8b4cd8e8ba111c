#include "formats/psx/vab.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {
namespace {

void decode_sound(const psx::Vag& sound) {
    require(sound.rate_hz > 0, "a sound has a rate");
    psx::decode_adpcm(sound.blocks, sound.rate_hz);
    const psx::AdpcmExtent extent = psx::adpcm_extent(sound.blocks);
    require(extent.frames <= sound.blocks.size() / psx::adpcm_block_bytes * psx::adpcm_block_frames,
            "a sound ends within its blocks");
}

} // namespace

void vag(ByteView input) {
    const auto read = [](ByteView file) {
        return checked([&](const Reporter& report) { return psx::read_vag(file, report); });
    };
    if (const std::optional<psx::Vag> sound = read(input)) {
        decode_sound(*sound);
        require(read(psx::write_vag(*sound)).value().blocks == sound->blocks, "a VAG reads back as it was written");
    }
    checked([&](const Reporter& report) { return psx::read_vab_header(input, report); });
    if (const auto bank = checked([&](const Reporter& report) { return psx::read_vab(input, report); })) {
        for (const psx::Vag& sound : *bank) {
            decode_sound(sound);
        }
    }
}

} // namespace orrery::fuzz
