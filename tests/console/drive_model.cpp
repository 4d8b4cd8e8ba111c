#include "tests/console/drive_model.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace orrery::test {
namespace {

enum DriveRegister : std::uintptr_t {
    CopySize = 0x1F80'10B4,
    CopyControl = 0x1F80'10B8,
    Bank = 0x1F80'1800,
    CommandAndReply,
    Parameter,
    RequestAndFlags
};
enum ReplyKind : std::uint8_t { Int1 = 1, Int2, Int3, Int4, Int5 };

std::uint8_t as_bcd(std::int64_t number) {
    return static_cast<std::uint8_t>(number / 10 * 16 + number % 10);
}

std::int64_t of_bcd(std::uint8_t digits) {
    return digits / 16 * 10 + digits % 16;
}

} // namespace

DriveModel::Activity DriveModel::activity() {
    catch_up();
    return activity_;
}

std::int64_t DriveModel::place() {
    return activity() == Activity::Seeking
               ? target_ + (place_ - target_) * (next_step_cycles_ - clock_.cycles) / seek_cycles
               : place_;
}

void DriveModel::set_lid_open(bool is_open) {
    is_lid_open_ = is_open;
    if (is_open) {
        was_lid_open_ = true;
        activity_ = Activity::Idle;
        reply(Int5, {static_cast<std::uint8_t>(status() | 1), 0x08});
    }
}

std::uint8_t DriveModel::status() const {
    constexpr std::array<std::uint8_t, 4> activity_bits{0, 0x40, 0x20, 0x80};
    return activity_bits[static_cast<std::size_t>(activity_)] | (was_lid_open_ ? 0x10 : 0) | (is_lid_open_ ? 0 : 2);
}

void DriveModel::reply(std::uint8_t kind, std::deque<std::uint8_t> bytes, std::int64_t after_cycles) {
    replies_.push_back({clock_.cycles + after_cycles, kind, std::move(bytes)});
}

void DriveModel::catch_up() {
    while (activity_ != Activity::Idle && clock_.cycles >= next_step_cycles_) {
        next_step_cycles_ += cycles_a_second / ((mode_ & 0x80) != 0 ? 150 : 75);
        if (activity_ == Activity::Seeking) {
            activity_ = after_seek_;
            place_ = target_;
        } else {
            pass_sector();
        }
    }
    if (raised_.kind == 0 && !replies_.empty() && clock_.cycles >= replies_.front().due_cycles) {
        raised_ = replies_.front();
        replies_.pop_front();
    }
}

/// A sector that nobody takes in time is lost.
void DriveModel::pass_sector() {
    constexpr std::size_t raw_bytes = 2'352;
    const auto offset = static_cast<std::size_t>(place_) * raw_bytes;
    if (activity_ == Activity::Playing && place_ % track_sectors == track_sectors - 1 && (mode_ & 2) != 0) {
        activity_ = Activity::Idle;
        reply(Int4, {status()}, 0);
    } else if (activity_ == Activity::Reading && (bad_sectors.contains(place_) || offset >= image.size())) {
        activity_ = Activity::Idle;
        reply(Int5, {static_cast<std::uint8_t>(status() | 4), 0x04}, 0);
    } else if (activity_ == Activity::Reading) {
        newest_sector_ = ByteView(image).subspan(offset, raw_bytes).subspan((mode_ & 0x20) != 0 ? 12 : 24);
        if (raised_.kind != Int1 && std::ranges::count(replies_, Int1, &Reply::kind) == 0) {
            reply(Int1, {status()}, 0);
        }
    }
    place_ += activity_ == Activity::Idle ? 0 : 1;
}

void DriveModel::begin_seek(std::int64_t sector, Activity then) {
    reply(Int3, {status()});
    place_ = place();
    target_ = sector;
    activity_ = Activity::Seeking;
    after_seek_ = then;
    next_step_cycles_ = clock_.cycles + seek_cycles;
}

void DriveModel::obey(std::uint8_t command) {
    const std::vector<std::uint8_t> given = std::exchange(parameters_, {});
    require(raised_.kind == 0 || raised_.kind == Int1, "a command came before the last reply was acknowledged");
    require(given.size() == (command == 0x02   ? 3U
                             : command == 0x0E ? 1U
                                               : 0U) ||
                (command == 0x03 && given.size() == 1),
            "a command has the wrong number of parameters");
    const bool needs_disc = command != 0x01 && command != 0x0A && command != 0x0C && command != 0x0E;
    const bool is_pause_in_seek = command == 0x09 && activity_ == Activity::Seeking;
    if ((needs_disc && is_lid_open_) || is_pause_in_seek) {
        refused_pauses += is_pause_in_seek ? 1 : 0;
        reply(Int5, {static_cast<std::uint8_t>(status() | 1), 0x80});
        return;
    }
    const std::int64_t time = place() + 150;
    switch (command) {
    case 0x01: // Getstat
        reply(Int3, {status()});
        was_lid_open_ = is_lid_open_;
        break;
    case 0x02: // Setloc
        wanted_ = (of_bcd(given[0]) * 60 + of_bcd(given[1])) * 75 + of_bcd(given[2]) - 150;
        reply(Int3, {status()});
        break;
    case 0x03: // Play
        begin_seek(given.empty() ? wanted_ : (of_bcd(given[0]) - 1) * track_sectors, Activity::Playing);
        break;
    case 0x06: // ReadN
        begin_seek(wanted_, Activity::Reading);
        break;
    case 0x09: // Pause
    case 0x0A: // Init
        reply(Int3, {status()});
        activity_ = Activity::Idle;
        reply(Int2, {status()}, milliseconds(32));
        break;
    case 0x0E: // Setmode
        mode_ = given[0];
        [[fallthrough]];
    case 0x0C: // Demute
        reply(Int3, {status()});
        break;
    case 0x11: // GetlocP
        reply(Int3,
              {as_bcd(track()), 1, 0, 0, 0, as_bcd(time / 75 / 60), as_bcd(time / 75 % 60), as_bcd(time % 75)});
        break;
    default:
        require(command == 0x13, "an unknown command was sent"); // GetTN
        reply(Int3, {status(), 1, 3});
    }
}

std::uint32_t DriveModel::read(std::uintptr_t address) {
    catch_up();
    if (address == Bank) {
        return bank_ | (raised_.bytes.empty() ? 0 : 0x20) | (requested_.empty() ? 0 : 0x40) | (is_dead ? 0x80 : 0);
    }
    if (address == CommandAndReply) {
        require(!raised_.bytes.empty(), "a reply was read past its end");
        const std::uint8_t byte = raised_.bytes.front();
        raised_.bytes.pop_front();
        return byte;
    }
    if (address == RequestAndFlags) {
        require(bank_ % 2 == 1, "the drive's flags were read in the wrong bank");
        return 0xE0 | raised_.kind;
    }
    return 0;
}

void DriveModel::copy_data() {
    const std::size_t bytes = std::size_t{4} * copy_words_;
    require(bytes <= requested_.size(), "more was copied than the drive has");
    std::memcpy(copy_target, requested_.data(), bytes);
    requested_ = requested_.subspan(bytes);
}

void DriveModel::write(std::uintptr_t address, std::uint32_t value) {
    catch_up();
    if (address == CopySize) {
        copy_words_ = value & 0xFFFF;
    } else if (address == CopyControl && value != 0) {
        copy_data();
    } else if (address == Bank) {
        bank_ = value & 3;
    } else if (address == CommandAndReply && bank_ == 0) {
        require(!is_dead, "a command came while the drive was busy");
        obey(static_cast<std::uint8_t>(value));
    } else if (address == Parameter && bank_ == 0) {
        parameters_.push_back(static_cast<std::uint8_t>(value));
    } else if (address == RequestAndFlags && bank_ == 0) {
        requested_ = (value & 0x80) != 0 ? newest_sector_ : ByteView();
    } else if (address == RequestAndFlags && bank_ == 1 && (value & 7) == 7) {
        raised_ = {};
    }
}

} // namespace orrery::test
