#include "formats/io/files.h"
#include "pipeline/console/budget.h"
#include "pipeline/console/memory_layout.h"

namespace orrery {
namespace {

/// Hands out DOS names. The first caller to ask for a name gets it, and later ones get a numbered form.
class ShortNames {
public:
    std::string take(std::string_view stem, std::string_view extension, int id) {
        constexpr std::size_t most_letters = 8;
        const std::string letters = capital_name(stem);
        const std::string ending = '.' + capital_name(extension);
        std::string name = letters.substr(0, most_letters) + ending;
        for (int number = id; !is_short_name(name) || !taken_.insert(name).second; ++number) {
            const std::string suffix = fmt::format("_{}", number);
            name = fmt::format("{}{}{}", letters.substr(0, most_letters - suffix.size()), suffix, ending);
        }
        return name;
    }

private:
    std::set<std::string> taken_;
};

/// libps plays sound only from a bank, so the banks take the place of the VAGs.
std::vector<std::size_t> yaroze_files_of(const ExportedGroup& group, const Exports& exports) {
    std::vector<std::size_t> files = group.files;
    std::erase_if(files, [&](std::size_t file) { return exports.files[file].file.path.ends_with(".vag"); });
    for (const ExportedBank& bank : group.banks) {
        files.insert(files.end(), {bank.header, bank.body});
    }
    return files;
}

std::string batch_text(const ExportedGroup& group, std::span<const std::vector<std::size_t>> files,
                       const Exports& exports, const YarozeSettings& settings) {
    std::map<std::uint32_t, std::string> loaded;
    for (const std::size_t other : group.load) {
        for (const std::size_t file : files[other]) {
            loaded[exports.files[file].address] = exports.files[file].short_name;
        }
    }
    std::string batch;
    for (const auto& [address, name] : loaded) {
        batch += fmt::format("local dload {} {:08X}\r\n", name, address);
    }
    return batch + fmt::format("local load {}\r\ngo\r\n", settings.program);
}

} // namespace

std::vector<Output> export_for_yaroze(Exports& exports, const YarozeSettings& settings, const Reporter& report) {
    constexpr std::size_t word_bytes = 4;
    std::vector<std::vector<std::size_t>> files;
    std::ranges::transform(exports.groups, std::back_inserter(files),
                           [&](const ExportedGroup& group) { return yaroze_files_of(group, exports); });
    const std::size_t room_bytes = settings.program_address - settings.data_address;
    const MemoryLayout layout = lay_out_memory(exports, files, word_bytes, room_bytes);
    ShortNames names;
    std::vector<Output> outputs;
    for (const auto& [index, offset] : layout.offsets) {
        ExportedFile& exported = exports.files[index];
        const fs::path path(exported.file.path);
        exported.address = static_cast<std::uint32_t>(settings.data_address + offset);
        exported.short_name = names.take(to_text(path.stem()), to_text(path.extension()), exported.id.number);
        outputs.push_back({"yaroze/" + exported.short_name, exported.file.bytes});
    }
    for (std::size_t index = 0; index < exports.groups.size(); ++index) {
        ExportedGroup& group = exports.groups[index];
        if (layout.ends[index] > room_bytes) {
            report.at(settings.position)
                .error("the files of '{}' run {} KiB into the program at 0x{:08X}; split the group, or link the "
                       "program higher and raise 'program_address'",
                       group.name, kibibytes(layout.ends[index] - room_bytes), settings.program_address);
        }
        group.batch_name = names.take(group.name, "sio", group.id.number);
        outputs.push_back({"yaroze/" + group.batch_name, to_bytes(batch_text(group, files, exports, settings))});
    }
    return outputs;
}

} // namespace orrery
