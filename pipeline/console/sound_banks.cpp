#include "formats/io/text.h"
#include "formats/psx/vab.h"
#include "pipeline/console/budget.h"
#include "pipeline/console/memory_layout.h"

namespace orrery {
namespace {

/// A group's id is any text, so it names a file only if that is safe everywhere.
std::string bank_stem(const ExportedGroup& group, std::set<std::string>& taken) {
    const std::string lower = lower_case(group.name);
    const bool is_safe =
        !lower.empty() && lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
    return is_safe && taken.insert(lower).second ? "banks/" + group.name
                                                 : fmt::format("banks/group.{}", group.id.number);
}

/// Adds nothing if the sounds are too large, which their group's budget reports.
void add_bank(std::span<const std::size_t> sounds, const std::string& stem, ExportedGroup& group,
              Exports& exports) {
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    std::vector<psx::Vag> vags;
    for (const std::size_t sound : sounds) {
        vags.push_back(psx::read_vag(exports.files[sound].file.bytes, quiet).value());
    }
    if (const std::optional<Bytes> vab = psx::write_vab(vags, quiet)) {
        const auto body =
            vab->begin() + static_cast<std::ptrdiff_t>(psx::VabHeader{.programs = vags.size()}.bytes());
        group.banks.push_back({exports.files.size(), exports.files.size() + 1, {sounds.begin(), sounds.end()}});
        exports.files.push_back({{stem + ".vh", Bytes(vab->begin(), body)}, {group.id.number}});
        exports.files.push_back({{stem + ".vb", Bytes(body, vab->end())}, {group.id.number}});
    }
}

} // namespace

std::vector<std::size_t> lay_out_sounds(Exports& exports) {
    std::vector<std::vector<std::size_t>> sounds;
    std::set<std::string> stems;
    for (ExportedGroup& group : exports.groups) {
        std::vector<std::size_t>& own = sounds.emplace_back(group.files);
        std::erase_if(own, [&](std::size_t file) { return !exports.files[file].file.path.ends_with(".vag"); });
        std::ranges::sort(own);
        const std::string stem = bank_stem(group, stems);
        for (std::size_t first = 0; first < own.size(); first += psx::vab_most_programs) {
            add_bank(std::span(own).subspan(first, std::min(own.size() - first, psx::vab_most_programs)),
                     first == 0 ? stem : fmt::format("{}.{}", stem, group.banks.size() + 1), group, exports);
        }
    }
    MemoryLayout layout =
        lay_out_memory(exports, sounds, sound_upload_step_bytes, console_sound_ram_bytes - sound_chip_buffer_bytes);
    for (const auto& [file, offset] : layout.offsets) {
        exports.files[file].sound_ram_address = sound_chip_buffer_bytes + offset;
    }
    std::ranges::for_each(layout.ends, [](std::size_t& end) { end += sound_chip_buffer_bytes; });
    return std::move(layout.ends);
}

} // namespace orrery
