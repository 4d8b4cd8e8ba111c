// ECMA-119 (ISO 9660), with the CD-ROM XA additions to the descriptor and the directory records.
#include "formats/psx/disc_volume.h"

#include "formats/psx/disc_sector.h"

#include <algorithm>
#include <istream>

namespace orrery::psx {
namespace {

constexpr std::size_t licence_sectors = 12; ///< The rest of the system area is Form 2, as on a pressed disc.
constexpr std::size_t descriptor_sector = 16;
constexpr std::size_t path_tables_sector = 18; ///< Two little-endian, and two big-endian.
constexpr std::size_t root_sector = 22;
constexpr std::size_t path_table_bytes = 10;
constexpr std::size_t closing_gap_sectors = 2 * sectors_a_second;
constexpr std::size_t least_volume_sectors = 4 * sectors_a_second;

constexpr std::uint8_t primary_descriptor_type = 1;
constexpr std::uint8_t last_descriptor_type = 0xFF;

constexpr std::string_view current_folder_name{"\0", 1};
constexpr std::string_view parent_folder_name = "\1";

enum class ByteOrder { Little, Big };

void append_number(Bytes& bytes, std::size_t value, std::size_t width, ByteOrder order) {
    for (std::size_t byte = 0; byte < width; ++byte) {
        bytes.push_back(
            static_cast<std::uint8_t>(value >> 8 * (order == ByteOrder::Big ? width - 1 - byte : byte)));
    }
}

void append_both_ways(Bytes& bytes, std::size_t value, std::size_t width) {
    append_number(bytes, value, width, ByteOrder::Little);
    append_number(bytes, value, width, ByteOrder::Big);
}

void append_spaced(Bytes& bytes, std::string_view text, std::size_t width) {
    const std::size_t end = bytes.size() + width;
    append(bytes, to_bytes(text));
    bytes.resize(end, ' ');
}

std::size_t data_sectors_for(std::size_t bytes) {
    return (bytes + sector_data_bytes - 1) / sector_data_bytes;
}

bool is_xa_name(std::string_view name) {
    return name.substr(0, name.find(';')).ends_with(".XA");
}

struct VolumeEntry {
    std::string name;
    std::size_t sector = root_sector;
    std::size_t bytes = sector_data_bytes;
    bool is_folder = true;
};

Bytes plain_directory_record(const VolumeEntry& entry) {
    constexpr std::uint8_t folder_flag = 2;
    Bytes record{0, 0};
    append_both_ways(record, entry.sector, 4);
    append_both_ways(record, entry.bytes, 4);
    append(record, Bytes{100, 1, 1, 0, 0, 0, 0}); // The start of 2000.
    append(record, Bytes{entry.is_folder ? folder_flag : std::uint8_t{0}, 0, 0});
    append_both_ways(record, 1, 2);
    record.push_back(static_cast<std::uint8_t>(entry.name.size()));
    append(record, to_bytes(entry.name));
    record.resize((record.size() + 1) / 2 * 2);
    record[0] = static_cast<std::uint8_t>(record.size());
    return record;
}

Bytes xa_directory_record(const VolumeEntry& entry) {
    constexpr std::size_t file_attributes = 0x0D55; // Form 1, which anyone may read and run.
    constexpr std::size_t folder_attributes = 0x8000 | file_attributes;
    constexpr std::size_t xa_attributes = 0x3000 | file_attributes; // Form 2, and interleaved.
    const std::size_t attributes = is_xa_name(entry.name) ? xa_attributes : file_attributes;
    Bytes record = plain_directory_record(entry);
    append_u32(record, 0); // No owner.
    append_number(record, entry.is_folder ? folder_attributes : attributes, 2, ByteOrder::Big);
    append(record, Bytes{'X', 'A', 0, 0, 0, 0, 0, 0});
    record[0] = static_cast<std::uint8_t>(record.size());
    return record;
}

Bytes descriptor_start(std::uint8_t type) {
    return {type, 'C', 'D', '0', '0', '1', 1, 0};
}

Bytes primary_descriptor(std::string_view label, std::size_t sectors) {
    constexpr std::size_t volume_size_at = 0x50;
    constexpr std::size_t set_size_at = 0x78;
    constexpr std::size_t application_at = 0x23E;
    constexpr std::size_t dates_at = 0x32D;
    constexpr std::size_t xa_signature_at = 0x400;

    Bytes bytes = descriptor_start(primary_descriptor_type);
    append_spaced(bytes, "PLAYSTATION", 32);
    append_spaced(bytes, label, most_label_letters);
    bytes.resize(volume_size_at);
    append_both_ways(bytes, sectors, 4);
    bytes.resize(set_size_at);
    append_both_ways(bytes, 1, 2); // One volume in the set...
    append_both_ways(bytes, 1, 2); // ...and this is it.
    append_both_ways(bytes, sector_data_bytes, 2);
    append_both_ways(bytes, path_table_bytes, 4);
    for (std::size_t table = 0; table < 4; ++table) {
        append_number(bytes, path_tables_sector + table, 4, table < 2 ? ByteOrder::Little : ByteOrder::Big);
    }
    append(bytes, plain_directory_record({std::string(current_folder_name)}));
    append_spaced(bytes, label, application_at - bytes.size()); // The set's name, and no publisher.
    append_spaced(bytes, "PLAYSTATION", dates_at - bytes.size());
    for (int date = 0; date < 4; ++date) {
        bytes.insert(bytes.end(), 16, '0'); // Not specified.
        bytes.push_back(0);
    }
    bytes.push_back(1); // The version of the file structure.
    bytes.resize(xa_signature_at);
    append(bytes, to_bytes("CD-XA001"));
    return bytes;
}

Bytes root_path_table(ByteOrder order) {
    Bytes table{1, 0};
    append_number(table, root_sector, 4, order);
    append_number(table, 1, 2, order);
    table.resize(path_table_bytes);
    return table;
}

std::size_t size_of_stream(std::istream& file) {
    return static_cast<std::size_t>(std::max<std::streamoff>(file.seekg(0, std::ios::end).tellg(), 0));
}

class SectorWriter {
public:
    explicit SectorWriter(std::ostream& image) : image_(image) {}

    void add_extent(ByteView data, SectorEnd end) {
        while (!data.empty()) {
            const ByteView part = data.first(std::min(data.size(), sector_data_bytes));
            data = data.subspan(part.size());
            add_sector(part, data.empty() ? end : SectorEnd::None);
        }
    }

    void add_file(std::istream& file) {
        constexpr std::size_t piece_bytes = 64 * sector_data_bytes;
        std::size_t left = size_of_stream(file);
        file.seekg(0);
        for (Bytes piece; left > 0;) {
            piece.resize(std::min(left, piece_bytes));
            file.read(reinterpret_cast<char*>(piece.data()), std::ssize(piece));
            left -= piece.size();
            add_extent(piece, left == 0 ? SectorEnd::OfFile : SectorEnd::None);
        }
    }

    void add_xa_file(std::istream& file) {
        constexpr std::size_t edc_bytes = 4;
        const std::size_t sectors = size_of_stream(file) / mode_2_sector_bytes;
        file.seekg(0);
        Bytes sector(mode_2_sector_bytes);
        for (std::size_t index = 0; index < sectors; ++index) {
            file.read(reinterpret_cast<char*>(sector.data()), std::ssize(sector));
            const Subheader subheader{sector[0], sector[1], sector[2], sector[3]};
            const ByteView data = ByteView(sector).first(sector.size() - edc_bytes).subspan(2 * subheader.size());
            image_ << as_text(form_2_sector(count_++, subheader, data));
        }
    }

    void fill_to(std::size_t sector) {
        while (count_ < sector) {
            add_sector({}, SectorEnd::None);
        }
    }

    void fill_with_form_2_to(std::size_t sector) {
        while (count_ < sector) {
            image_ << as_text(form_2_sector(count_++));
        }
    }

private:
    void add_sector(ByteView data, SectorEnd end) { image_ << as_text(data_sector(count_++, data, end)); }

    std::ostream& image_;
    std::size_t count_ = 0;
};

} // namespace

std::size_t write_data_track(const DiscVolume& volume, std::ostream& image) {
    Bytes root = xa_directory_record({std::string(current_folder_name)});
    append(root, xa_directory_record({std::string(parent_folder_name)}));
    std::size_t sectors = root_sector + 1;
    for (const auto& [name, file] : volume.files) {
        // A directory counts 2,048 bytes for a sector of either form.
        const std::size_t bytes = is_xa_name(name) ? size_of_stream(*file) / mode_2_sector_bytes * sector_data_bytes
                                                   : size_of_stream(*file);
        append(root, xa_directory_record({name + ";1", sectors, bytes, false}));
        sectors += data_sectors_for(bytes);
    }
    sectors = std::max(sectors + closing_gap_sectors, least_volume_sectors);

    SectorWriter writer(image);
    writer.add_extent(volume.system_area, SectorEnd::None);
    writer.fill_to(licence_sectors);
    writer.fill_with_form_2_to(descriptor_sector);
    writer.add_extent(primary_descriptor(volume.label, sectors), SectorEnd::OfRecord);
    writer.add_extent(descriptor_start(last_descriptor_type), SectorEnd::OfFile);
    for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Little, ByteOrder::Big, ByteOrder::Big}) {
        writer.add_extent(root_path_table(order), SectorEnd::OfFile);
    }
    writer.add_extent(root, SectorEnd::OfFile);
    for (const auto& [name, file] : volume.files) {
        if (is_xa_name(name)) {
            writer.add_xa_file(*file);
        } else {
            writer.add_file(*file);
        }
    }
    writer.fill_to(sectors);
    return sectors;
}

} // namespace orrery::psx
