#include "formats/psx/xa.h"
#include "pipeline/console/exports.h"

#include <ostream>

namespace orrery {
namespace {

class PaddedWriter {
public:
    explicit PaddedWriter(std::ostream& file) : file_(file) {}

    std::size_t bytes() const { return bytes_; }

    /// Pads to a multiple of `step_bytes` first. Returns where the data starts.
    std::size_t write(ByteView data, std::size_t step_bytes) {
        const std::size_t start = (bytes_ + step_bytes - 1) / step_bytes * step_bytes;
        file_ << std::string(start - bytes_, '\0') << as_text(data);
        bytes_ = start + data.size();
        return start;
    }

    /// Returns the sector's number.
    std::size_t write_sectors(ByteView data) {
        return write(data, psx::sector_data_bytes) / psx::sector_data_bytes;
    }

private:
    std::ostream& file_;
    std::size_t bytes_ = 0;
};

void write_group(ExportedGroup& group, std::span<const ExportedFile> files, PaddedWriter& writer) {
    constexpr std::size_t word_bytes = 4;
    group.disc_sector = writer.write_sectors({});
    const std::size_t start = writer.bytes();
    for (const bool is_uploaded : {false, true}) {
        group.kept_bytes = group.disc_bytes;
        for (const std::size_t index : group.files) {
            const ConsoleFile& file = files[index].file;
            if (is_uploaded == (file.path.ends_with(".tim") || file.path.ends_with(".vag"))) {
                group.offsets[index] = writer.write(file.bytes, word_bytes) - start;
            }
        }
        group.disc_bytes = writer.write({}, word_bytes) - start;
    }
}

} // namespace

void write_groups_file(Exports& exports, std::ostream& file) {
    PaddedWriter writer(file);
    for (ExportedGroup& group : exports.groups) {
        write_group(group, exports.files, writer);
        for (const ExportedBank& bank : group.banks) {
            for (const std::size_t part : {bank.header, bank.body}) {
                exports.files[part].disc_sector = writer.write_sectors(exports.files[part].file.bytes);
            }
        }
    }
    writer.write_sectors(Bytes(psx::sector_data_bytes)); // So that the file is never empty.
}

// A file is as long as its longest track, so tracks of a like length go together.
std::vector<std::vector<std::string>> plan_music_streams(std::vector<ExportedTrack>& tracks) {
    std::ranges::stable_sort(tracks, std::greater{}, &ExportedTrack::sectors);
    std::vector<std::vector<std::string>> streams((tracks.size() + psx::xa_interleave - 1) / psx::xa_interleave);
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        tracks[index].stream = index / psx::xa_interleave;
        tracks[index].channel = index % psx::xa_interleave;
        streams[tracks[index].stream].push_back(tracks[index].name);
    }
    return streams;
}

} // namespace orrery
