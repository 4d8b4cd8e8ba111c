#include "formats/psx/vab.h"

#include <algorithm>
#include <cmath>

namespace orrery::psx {
namespace {

constexpr std::size_t vab_program_count_offset = 0x12;
constexpr std::size_t vab_tone_count_offset = 0x14;
constexpr std::size_t vab_wave_count_offset = 0x16;
constexpr std::size_t vab_program_bytes = 16;
constexpr std::size_t vab_programs_offset = 0x20;
constexpr std::size_t vab_tones_offset = vab_programs_offset + vab_most_programs * vab_program_bytes;
constexpr std::size_t vab_tone_bytes = 32;
constexpr std::size_t vab_tone_envelope_offset = 0x10;
constexpr std::size_t vab_tone_wave_offset = 0x16;
constexpr std::size_t vab_tone_slots = 16;
constexpr std::size_t vab_size_table_bytes = 512;
constexpr std::size_t vab_size_unit_bytes = 8;
constexpr std::size_t vab_most_waves = 254;
constexpr std::uint8_t vab_full_volume = 127;
constexpr std::uint8_t vab_centre_pan = 64;
constexpr int vab_highest_note = 127;

/// A pitch counts fine steps, up from the pitch at which a wave plays at 44,100 Hz.
constexpr int fine_steps_per_semitone = 128;

std::size_t vab_tones_of(std::size_t nth_program) {
    return vab_tones_offset + nth_program * vab_tone_slots * vab_tone_bytes;
}

/// Uses repeated squaring, since `pow` differs between processors.
double rate_at_vab_pitch(int pitch) {
    double factor = 1.000'451'369'532'261'7; // 2 ^ (1 / 1536)
    double ratio = 1;
    for (int rest = std::abs(pitch); rest > 0; rest /= 2, factor *= factor) {
        ratio *= rest % 2 == 1 ? factor : 1;
    }
    return pitch < 0 ? spu_rate_hz / ratio : spu_rate_hz * ratio;
}

int nearest_vab_pitch(int rate_hz) {
    int below = (vab_middle_c - vab_highest_note) * fine_steps_per_semitone;
    int above = vab_middle_c * fine_steps_per_semitone;
    while (above - below > 1) {
        const int middle = (below + above) / 2;
        (rate_at_vab_pitch(middle) <= rate_hz ? below : above) = middle;
    }
    return rate_hz - rate_at_vab_pitch(below) <= rate_at_vab_pitch(above) - rate_hz ? below : above;
}

/// A tone whose range leaves out middle C is taken at its nearest note.
int rate_of_vab_tone(ByteView tone) {
    const int centre_note = tone[4];
    const int fine_tune = tone[5];
    const int lowest_note = tone[6];
    const int highest_note = tone[7];
    const int note = std::min(std::max(vab_middle_c, lowest_note), highest_note);
    const int pitch = (note - centre_note) * fine_steps_per_semitone + fine_tune;
    for (const int usual_hz :
         {4'000, 6'000, 8'000, 12'000, 16'000, 18'900, 24'000, 32'000, 37'800, 48'000, 96'000}) {
        if (nearest_vab_pitch(usual_hz) == pitch) {
            return usual_hz;
        }
    }
    return static_cast<int>(
        std::lround(std::clamp<double>(rate_at_vab_pitch(pitch), limits::lowest_rate_hz, spu_highest_rate_hz)));
}

void append_vab_tone(Bytes& file, int program, int rate_hz) {
    const int centre_less_fine = vab_middle_c * fine_steps_per_semitone - nearest_vab_pitch(rate_hz);
    const int centre_note = (centre_less_fine + fine_steps_per_semitone - 1) / fine_steps_per_semitone;
    const int fine_tune = centre_note * fine_steps_per_semitone - centre_less_fine;
    const std::size_t start = file.size();
    append(file, Bytes{0, 0, vab_full_volume, vab_centre_pan, static_cast<std::uint8_t>(centre_note),
                       static_cast<std::uint8_t>(fine_tune), 0, vab_highest_note});
    file.resize(start + vab_tone_envelope_offset);
    append_u16(file, 0x80FF); // The quickest attack, to full level.
    append_u16(file, 0x5FCF); // Held until the key is released.
    append_u16(file, program);
    append_u16(file, program + 1);
}

void append_vab_summary(Bytes& file, int sounds, std::size_t total_bytes) {
    constexpr std::size_t version = 7;
    append(file, to_bytes("pBAV"));
    append_u32(file, version);
    append_u32(file, 0);
    append_u32(file, total_bytes);
    constexpr int reserved = 0xEEEE;
    for (const int halfword : {reserved, /*programs*/ sounds, /*tones*/ sounds, /*waves*/ sounds}) {
        append_u16(file, halfword);
    }
    append(file, Bytes{vab_full_volume, vab_centre_pan, 0, 0});
    append_u32(file, 0xFFFF'FFFF);
}

bool accept_vab_sounds(std::span<const Vag> sounds, std::size_t wave_bytes, const Reporter& report) {
    if (sounds.size() > vab_most_programs) {
        report.error("there are {} sounds, and a VAB holds {}; split them between banks", sounds.size(),
                     vab_most_programs);
        return false;
    }
    if (wave_bytes > vab_most_wave_bytes) {
        const Vag& largest =
            *std::ranges::max_element(sounds, {}, [](const Vag& vag) { return vag.blocks.size(); });
        report.error(
            "the sounds take {} bytes, and a VAB holds {}; lower their rate, or shorten the largest, '{}', "
            "which takes {}",
            wave_bytes, vab_most_wave_bytes, largest.name, largest.blocks.size());
        return false;
    }
    return true;
}

/// A wave takes its rate from the first tone that plays it.
void read_vab_rates(ByteView file, VabHeader& header) {
    std::vector<bool> is_tuned(header.waves.size());
    std::size_t nth_program = 0;
    for (std::size_t program = 0; program < vab_most_programs && nth_program < header.programs; ++program) {
        const std::size_t tones =
            std::min<std::size_t>(file[vab_programs_offset + program * vab_program_bytes], vab_tone_slots);
        for (std::size_t slot = 0; slot < tones; ++slot) {
            const ByteView tone = file.subspan(vab_tones_of(nth_program) + slot * vab_tone_bytes);
            const std::size_t wave = read_u16(tone, vab_tone_wave_offset);
            if (wave >= 1 && wave <= header.waves.size() && !is_tuned[wave - 1]) {
                is_tuned[wave - 1] = true;
                header.waves[wave - 1].rate_hz = rate_of_vab_tone(tone);
            }
        }
        nth_program += tones > 0 ? 1 : 0;
    }
}

} // namespace

std::size_t VabHeader::bytes() const {
    return vab_tones_of(programs) + vab_size_table_bytes;
}

std::optional<Bytes> write_vab(std::span<const Vag> sounds, const Reporter& report) {
    std::size_t wave_bytes = 0;
    for (const Vag& sound : sounds) {
        wave_bytes += sound.blocks.size();
    }
    if (!accept_vab_sounds(sounds, wave_bytes, report)) {
        return std::nullopt;
    }
    const std::size_t header_bytes = VabHeader{.programs = sounds.size()}.bytes();
    Bytes file;
    append_vab_summary(file, static_cast<int>(sounds.size()), header_bytes + wave_bytes);
    for (std::size_t program = 0; program < sounds.size(); ++program) {
        append(file, Bytes{1, vab_full_volume, 0, 0, vab_centre_pan});
        file.resize(vab_programs_offset + (program + 1) * vab_program_bytes);
    }
    for (std::size_t program = 0; program < sounds.size(); ++program) {
        file.resize(vab_tones_of(program));
        append_vab_tone(file, static_cast<int>(program), sounds[program].rate_hz);
    }
    file.resize(vab_tones_of(sounds.size()));
    append_u16(file, 0);
    for (const Vag& sound : sounds) {
        append_u16(file, static_cast<int>(sound.blocks.size() / vab_size_unit_bytes));
    }
    file.resize(header_bytes);
    for (const Vag& sound : sounds) {
        append(file, sound.blocks);
    }
    return file;
}

std::optional<VabHeader> read_vab_header(ByteView file, const Reporter& report) {
    if (!as_text(file).starts_with("pBAV") || file.size() < vab_programs_offset) {
        report.error("this is not a VAB or VH file: it does not start with a 'pBAV' header; check what made it");
        return std::nullopt;
    }
    VabHeader header{.programs = read_u16(file, vab_program_count_offset),
                     .tones = read_u16(file, vab_tone_count_offset)};
    const std::size_t waves = read_u16(file, vab_wave_count_offset);
    if (header.programs > vab_most_programs || waves > vab_most_waves) {
        report.error("the bank claims {} programs and {} waves, past the format's {} and {}; export it again",
                     header.programs, waves, vab_most_programs, vab_most_waves);
        return std::nullopt;
    }
    if (file.size() < header.bytes()) {
        report.error("the bank's header is cut short at {} of {} bytes; export it again", file.size(),
                     header.bytes());
        return std::nullopt;
    }
    header.waves.resize(waves);
    for (std::size_t wave = 0; wave < waves; ++wave) {
        header.waves[wave].bytes =
            vab_size_unit_bytes * read_u16(file, vab_tones_of(header.programs) + 2 * (wave + 1));
    }
    read_vab_rates(file, header);
    return header;
}

std::optional<std::vector<Vag>> read_vab(ByteView file, const Reporter& report) {
    const std::optional<VabHeader> header = read_vab_header(file, report);
    if (!header) {
        return std::nullopt;
    }
    std::vector<Vag> waves;
    waves.reserve(header->waves.size());
    std::size_t offset = header->bytes();
    for (const VabWave& wave : header->waves) {
        if (!fits(file, offset, wave.bytes)) {
            report.error("the bank is cut short in wave {}; export it again", waves.size() + 1);
            return std::nullopt;
        }
        const ByteView blocks = file.subspan(offset, wave.bytes / adpcm_block_bytes * adpcm_block_bytes);
        if (!is_adpcm(blocks)) {
            report.warning("wave {} is not valid ADPCM, and will sound wrong", waves.size() + 1);
        }
        waves.push_back({.rate_hz = wave.rate_hz, .blocks = {blocks.begin(), blocks.end()}});
        offset += wave.bytes;
    }
    return waves;
}

} // namespace orrery::psx
