#include "formats/io/files.h"
#include "pipeline/console/budget.h"
#include "pipeline/console/exports.h"

#include <numeric>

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

/// Maps each file to the groups that it is in RAM with.
std::vector<std::set<std::size_t>> groups_by_file(const Exports& exports) {
    std::vector<std::set<std::size_t>> by_file(exports.files.size());
    for (std::size_t group = 0; group < exports.groups.size(); ++group) {
        for (const ExportedGroup& other : exports.groups) {
            if (&other == &exports.groups[group] || other.name == common_group) {
                for (const std::size_t file : other.files) {
                    by_file[file].insert(group);
                }
            }
        }
    }
    return by_file;
}

/// Gives each file one address. Groups overlap only if they do not all fit. Returns where each group ends.
std::vector<std::size_t> give_addresses(Exports& exports, std::span<const std::set<std::size_t>> groups,
                                        const YarozeSettings& settings) {
    const auto room_for = [&](std::size_t file) { return (exports.files[file].file.bytes.size() + 3) / 4 * 4; };
    std::vector<std::size_t> order(exports.files.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::erase_if(order, [&](std::size_t file) { return groups[file].empty(); });
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t file) { return groups[file].size(); });
    const bool all_fit = std::transform_reduce(order.begin(), order.end(), std::size_t{settings.data_address},
                                               std::plus{}, room_for) <= settings.program_address;

    std::vector<std::size_t> ends(exports.groups.size(), settings.data_address);
    for (const std::size_t file : order) {
        std::size_t address = all_fit ? std::ranges::max(ends) : 0;
        for (const std::size_t group : groups[file]) {
            address = std::max(address, ends[group]);
        }
        for (const std::size_t group : groups[file]) {
            ends[group] = address + room_for(file);
        }
        exports.files[file].address = static_cast<std::uint32_t>(address);
    }
    return ends;
}

} // namespace

std::vector<Output> export_for_yaroze(Exports& exports, const YarozeSettings& settings, const Reporter& report) {
    const std::vector<std::set<std::size_t>> groups = groups_by_file(exports);
    const std::vector<std::size_t> ends = give_addresses(exports, groups, settings);
    ShortNames names;
    std::vector<std::map<std::uint32_t, std::string>> loaded(exports.groups.size());
    std::vector<Output> outputs;
    for (std::size_t index = 0; index < exports.files.size(); ++index) {
        ExportedFile& exported = exports.files[index];
        if (groups[index].empty()) {
            continue;
        }
        const fs::path path(exported.file.path);
        exported.short_name = names.take(to_text(path.stem()), to_text(path.extension()), exported.id);
        outputs.push_back({"yaroze/" + exported.short_name, exported.file.bytes});
        for (const std::size_t group : groups[index]) {
            loaded[group][exported.address] = exported.short_name;
        }
    }
    for (std::size_t index = 0; index < exports.groups.size(); ++index) {
        ExportedGroup& group = exports.groups[index];
        if (ends[index] > settings.program_address) {
            report.at(settings.position)
                .error("the files of '{}' run {} KiB into the program at 0x{:08X}; split the group, or link the "
                       "program higher and raise 'program_address'",
                       group.name, kibibytes(ends[index] - settings.program_address), settings.program_address);
        }
        std::string batch;
        for (const auto& [address, name] : loaded[index]) {
            batch += fmt::format("local dload {} {:08X}\r\n", name, address);
        }
        batch += fmt::format("local load {}\r\ngo\r\n", settings.program);
        group.batch_name = names.take(group.name, "sio", group.id);
        outputs.push_back({"yaroze/" + group.batch_name, to_bytes(batch)});
    }
    return outputs;
}

} // namespace orrery
