#include "runtime/hosts/psx/hardware/cd_drive.h"

#include "formats/base/bytes.h"
#include "runtime/hosts/psx/hardware/ports.h"

#include <span>
#include <utility>

namespace orrery::console {
namespace {

constexpr Port8 cd_index{0x1F80'1800};
constexpr Port8 cd_first{0x1F80'1801};  ///< Takes commands, and gives replies.
constexpr Port8 cd_second{0x1F80'1802}; ///< Takes parameters.
constexpr Port8 cd_third{0x1F80'1803};  ///< Requests data, and holds the kind of reply.
constexpr Port32 bus_timing{0x1F80'1020};
constexpr DmaChannel cd_dma(3);

enum CdCommand : std::uint8_t {
    GetStatus = 1,
    SetPlace = 2,
    Play = 3,
    Read = 6,
    Pause = 9,
    Initialise = 0xA,
    Unmute = 0xC,
    SetMode = 0xE,
    GetPlace = 0x11,
    GetTracks = 0x13
};
enum CdReply : std::uint8_t { DataReady = 1, Complete = 2, Accepted = 3, TrackEnd = 4, Failed = 5 };

constexpr std::uint32_t reply_kind_bits = 7;
constexpr std::uint32_t all_interrupts = 0x1F;
constexpr std::uint32_t clear_parameters = 0x40; ///< A refused command may leave them for the next.
constexpr std::uint32_t status_lid_open = 0x10;
constexpr std::uint32_t status_playing = 0x80;
constexpr std::uint32_t error_not_now = 0x80;

/// Long enough for the disc to spin up.
constexpr std::uint32_t drive_patience_cycles = 6'000 * cycles_per_ms;
constexpr std::uint32_t data_mode = 0xA0;  ///< Double speed, and each sector with its header.
constexpr std::uint32_t audio_mode = 0x03; ///< Pauses at the end of a track.
constexpr std::uint32_t lead_in_sectors = 150;
constexpr std::uint32_t sectors_per_second = 75;

constexpr std::uint32_t to_bcd(std::uint32_t number) {
    return number / 10 * 16 + number % 10;
}

constexpr std::uint32_t from_bcd(std::uint32_t bcd) {
    return bcd / 16 * 10 + bcd % 16;
}

constexpr std::uint32_t sector_at(std::uint32_t minute_bcd, std::uint32_t second_bcd, std::uint32_t frame_bcd) {
    return (from_bcd(minute_bcd) * 60 + from_bcd(second_bcd)) * sectors_per_second + from_bcd(frame_bcd) -
           lead_in_sectors;
}

/// Sends each side of the disc's audio to its own side. Whatever ran before may have left this at anything.
void set_stereo() {
    constexpr std::uint32_t full = 0x80;
    constexpr std::uint32_t apply = 0x20;
    cd_index.write(2);
    cd_second.write(full); // Left to left,
    cd_third.write(0);     // left to right,
    cd_index.write(3);
    cd_first.write(full); // right to right,
    cd_second.write(0);   // and right to left.
    cd_third.write(apply);
}

} // namespace

CdDrive::CdDrive() {
    constexpr std::uint32_t timing_for_the_drive = 0x1325;
    bus_timing.write(timing_for_the_drive);
    cd_index.write(1);
    cd_third.write(all_interrupts | clear_parameters);
    cd_second.write(all_interrupts);
    command(GetStatus);
    command(GetStatus);
    if (command(Initialise)) {
        wait_for(Complete);
    }
    command(Unmute);
    set_stereo();
    has_lid_opened_ = false;
}

std::uint32_t CdDrive::poll() {
    constexpr std::uint32_t has_reply = 0x20;
    cd_index.write(1);
    if ((cd_third.read() & reply_kind_bits) == 0) {
        return 0;
    }
    const std::uint32_t kind = cd_third.read() & reply_kind_bits; // The bits do not all rise at once.
    std::size_t count = 0;
    for (; count < reply_.size() && (cd_index.read() & has_reply) != 0; ++count) {
        reply_[count] = cd_first.read();
    }
    cd_third.write(all_interrupts | (kind == Failed ? clear_parameters : 0));
    const bool is_lid_news = count <= 2 && (reply_[0] & status_lid_open) != 0;
    has_track_ended_ = has_track_ended_ || kind == TrackEnd;
    has_lid_opened_ = has_lid_opened_ || is_lid_news;
    is_running_ = is_running_ && kind != TrackEnd && (kind != Failed || !is_lid_news);
    return kind;
}

bool CdDrive::wait_for(std::uint32_t kind) {
    std::uint32_t found = 0;
    const auto has_come = [&] {
        found = poll();
        return found == kind || found == Failed;
    };
    return wait_until(has_come, drive_patience_cycles, 300) && found == kind;
}

bool CdDrive::command(std::uint8_t code, std::initializer_list<std::uint32_t> parameters) {
    constexpr std::uint32_t busy = 0x80;
    if (!wait_until([this] { return poll() == 0 && (cd_index.read() & busy) == 0; }, drive_patience_cycles, 300)) {
        return false;
    }
    cd_index.write(0);
    for (const std::uint32_t parameter : parameters) {
        cd_second.write(parameter);
    }
    cd_first.write(code);
    return wait_for(Accepted);
}

/// For a command that goes on until it is paused.
bool CdDrive::start(std::uint8_t code, std::initializer_list<std::uint32_t> parameters) {
    const bool has_started = command(code, parameters);
    is_running_ = is_running_ || has_started;
    return has_started;
}

bool CdDrive::seek(std::uint32_t sector) {
    const std::uint32_t seconds = (sector + lead_in_sectors) / sectors_per_second;
    return command(SetPlace, {to_bcd(seconds / 60), to_bcd(seconds % 60),
                              to_bcd((sector + lead_in_sectors) % sectors_per_second)});
}

bool CdDrive::take_sector(std::span<std::uint32_t> header, Sector& sector) {
    constexpr std::uint32_t want_data = 0x80;
    constexpr std::uint32_t has_data = 0x40;
    constexpr std::uint32_t one_block = 1U << 16;
    constexpr std::uint32_t copy_to_ram = 0x1100'0000;
    cd_index.write(0);
    cd_third.write(0);
    cd_third.write(want_data);
    if (!wait_until([] { return (cd_index.read() & has_data) != 0; }, 10 * cycles_per_ms)) {
        return false;
    }
    for (const std::span<std::uint32_t> part : {header, std::span<std::uint32_t>(sector)}) {
        cd_dma.start(part.data(), one_block | part.size(), copy_to_ram);
        cd_dma.wait();
    }
    return true;
}

/// The drive does not wait, so a slow caller misses sectors. Each sector's header gives its number.
bool CdDrive::read(std::uint32_t number, Sector& sector) {
    for (int tries = 0; tries < 16; ++tries) {
        if (next_sector_ != number || !is_running_) {
            pause();
            if (!command(SetMode, {data_mode}) || !seek(number) || !start(Read)) {
                return false;
            }
        }
        std::array<std::uint32_t, 3> header{};
        if (!wait_for(DataReady) || !take_sector(header, sector)) {
            break;
        }
        const std::uint32_t found = sector_at(header[0] & 255, header[0] >> 8 & 255, header[0] >> 16 & 255);
        next_sector_ = found + 1;
        if (found == number) {
            return true;
        }
    }
    pause();
    return false;
}

/// The drive refuses in some parts of a seek, and would then go on to read or play.
void CdDrive::pause() {
    next_sector_.reset();
    // Any other failure, or no answer, would only come again.
    const auto is_settled = [this] {
        reply_ = {};
        return !is_running_ || (command(Pause) && wait_for(Complete)) || reply_[1] != error_not_now;
    };
    wait_until(is_settled, drive_patience_cycles, 20 * cycles_per_ms);
    is_running_ = false;
}

std::optional<CdDrive::File> CdDrive::find(std::string_view name, Sector& scratch) {
    constexpr std::uint32_t descriptor_sector = 16;
    constexpr std::size_t root_record = 0x9C;
    constexpr std::size_t first_sector_offset = 2; // In an ISO 9660 directory record.
    constexpr std::size_t size_offset = 10;
    constexpr std::size_t name_offset = 0x21;
    const ByteView bytes = bytes_of<std::uint32_t>(scratch);
    const bool has_root =
        read(descriptor_sector, scratch) && read(read_u32(bytes, root_record + first_sector_offset), scratch);
    pause();
    bus::delay(has_root ? 0 : 3'000'000); // The disc may be spinning up, and the caller tries again.
    for (std::size_t record = 0;
         has_root && record + name_offset + name.size() < sector_bytes && bytes[record] != 0;
         record += bytes[record]) {
        const std::string_view record_name(reinterpret_cast<const char*>(&bytes[record + name_offset]),
                                           name.size());
        if (record_name == name && bytes[record + name_offset + name.size()] == ';') {
            return File{read_u32(bytes, record + first_sector_offset), read_u32(bytes, record + size_offset)};
        }
    }
    return std::nullopt;
}

bool CdDrive::play_track(std::uint32_t track) {
    return command(SetMode, {audio_mode}) && start(Play, {to_bcd(track)});
}

bool CdDrive::play_from(std::uint32_t sector) {
    return command(SetMode, {audio_mode}) && seek(sector) && start(Play);
}

std::optional<std::uint32_t> CdDrive::playing_sector(std::uint32_t track) {
    if (!command(GetStatus) || (reply_[0] & status_playing) == 0 || !command(GetPlace) ||
        from_bcd(reply_[0]) != track) {
        return std::nullopt;
    }
    return sector_at(reply_[5], reply_[6], reply_[7]);
}

std::uint32_t CdDrive::last_track() {
    return command(GetTracks) ? from_bcd(reply_[2]) : 0;
}

bool CdDrive::take_track_end() {
    poll();
    return std::exchange(has_track_ended_, false);
}

bool CdDrive::take_lid_opening() {
    if (has_lid_opened_) { // The drive says so by itself. Asking clears its flag once the lid is shut.
        command(GetStatus);
        has_lid_opened_ = false;
        command(GetStatus);
        return true;
    }
    return false;
}

} // namespace orrery::console
