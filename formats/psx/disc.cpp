#include "formats/psx/disc.h"

#include "formats/io/text.h"

#include <algorithm>
#include <sstream>

namespace orrery::psx {
namespace {

constexpr std::size_t pregap_length_sectors = 2 * sectors_a_second;
constexpr std::size_t least_track_sectors = 4 * sectors_a_second;

constexpr bool is_disc_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

constexpr bool is_disc_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

std::string cue_index(int number, std::size_t sector) {
    const DiscTime time = DiscTime::of(sector);
    return fmt::format("    INDEX {:02} {:02}:{:02}:{:02}\r\n", number, time.minute, time.second, time.frame);
}

} // namespace

std::optional<std::string> boot_file_name(std::string_view serial) {
    std::string shape;
    std::string kept;
    for (const char letter : upper_case(serial)) {
        if (is_disc_capital(letter) || is_disc_digit(letter)) {
            kept += letter;
            shape += is_disc_digit(letter) ? '0' : 'A';
        } else {
            shape += letter;
        }
    }
    if (shape != "AAAA-00000" && shape != "AAAA_000.00") {
        return std::nullopt;
    }
    return fmt::format("{}_{}.{}", kept.substr(0, 4), kept.substr(4, 3), kept.substr(7));
}

std::string to_disc_label(std::string_view text) {
    std::string label;
    bool has_gap = false;
    for (const char letter : upper_case(text)) {
        const bool is_allowed = is_disc_capital(letter) || is_disc_digit(letter) || letter == '_';
        if (is_allowed) {
            label += has_gap && !label.empty() ? "_" : "";
            label += letter;
        }
        has_gap = !is_allowed;
    }
    return label.substr(0, most_label_letters);
}

std::optional<Bytes> read_licence(ByteView file, const Reporter& report) {
    constexpr std::size_t system_area_sectors = 16;
    constexpr std::size_t licence_sectors = 12; // The other four are empty.
    struct Layout {
        std::size_t bytes;
        std::size_t data_at;
    };
    constexpr Layout data_only{sector_data_bytes, 0};
    constexpr Layout from_subheader{mode_2_sector_bytes, 8};
    constexpr Layout raw{sector_bytes, sector_data_at};
    for (const Layout layout : {data_only, from_subheader, raw}) {
        if (file.size() == licence_sectors * layout.bytes || file.size() == system_area_sectors * layout.bytes) {
            Bytes area;
            for (std::size_t sector = 0; sector < licence_sectors; ++sector) {
                append(area, file.subspan(sector * layout.bytes + layout.data_at, sector_data_bytes));
            }
            return area;
        }
    }
    report.error("a licence file holds a disc's first 12 or 16 sectors, usually in 28032 bytes, and this has {} "
                 "bytes; give another file, or none",
                 file.size());
    return std::nullopt;
}

Bytes write_licence(ByteView system_area) {
    Bytes file;
    for (std::size_t number = 0; number < system_area.size() / sector_data_bytes; ++number) {
        const ByteView data = system_area.subspan(number * sector_data_bytes, sector_data_bytes);
        append(file, ByteView(data_sector(number, data, SectorEnd::None)).last(mode_2_sector_bytes));
    }
    return file;
}

std::string boot_configuration(std::string_view boot_file) {
    return fmt::format("BOOT = cdrom:\\{};1\r\nTCB = 4\r\nEVENT = 10\r\nSTACK = 801FFFF0\r\n", boot_file);
}

DiscImage::DiscImage(std::ostream& image, DiscVolume volume, const std::string& boot_file, ByteView program)
    : image_(image) {
    std::istringstream configuration(boot_configuration(boot_file));
    std::istringstream boot_program{std::string(as_text(program))};
    volume.files["SYSTEM.CNF"] = &configuration;
    volume.files[boot_file] = &boot_program;
    sectors_ = write_data_track(volume, image);
}

bool DiscImage::add_audio_track(ByteView samples) {
    const std::size_t length = std::max((samples.size() + sector_bytes - 1) / sector_bytes, least_track_sectors);
    const std::size_t end = sectors_ + pregap_length_sectors + length;
    if (pregap_sectors_.size() == most_audio_tracks || end > disc_minutes * 60 * sectors_a_second) {
        return false;
    }
    pregap_sectors_.push_back(sectors_);
    image_ << std::string(pregap_length_sectors * sector_bytes, '\0') << as_text(samples)
           << std::string(length * sector_bytes - samples.size(), '\0');
    sectors_ = end;
    return true;
}

std::string DiscImage::cue_sheet(std::string_view image_name) const {
    std::string sheet =
        fmt::format("FILE \"{}\" BINARY\r\n  TRACK 01 MODE2/2352\r\n", image_name) + cue_index(1, 0);
    int track = 1;
    for (const std::size_t start : pregap_sectors_) {
        sheet += fmt::format("  TRACK {:02} AUDIO\r\n", ++track);
        sheet += cue_index(0, start) + cue_index(1, start + pregap_length_sectors);
    }
    return sheet;
}

} // namespace orrery::psx
