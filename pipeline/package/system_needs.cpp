#include "pipeline/package/system_needs.h"

#include "formats/io/text.h"

#include <elf.h>

#include <algorithm>
#include <cstring>

namespace orrery {
namespace {

// A part that lies outside the file throws `std::out_of_range`.

template <typename Struct>
Struct elf_struct_at(std::string_view bytes, std::size_t offset) {
    Struct result{};
    if (bytes.substr(offset).size() < sizeof(result)) {
        throw std::out_of_range("cut short");
    }
    std::memcpy(&result, bytes.data() + offset, sizeof(result));
    return result;
}

std::string elf_text_at(std::string_view names, std::size_t offset) {
    const std::string_view rest = names.substr(offset);
    return std::string(rest.substr(0, rest.find('\0')));
}

/// The names of the symbol versions that a program needs are among its dynamic strings.
std::string newest_glibc_in(std::string_view names) {
    constexpr std::string_view mark = "GLIBC_2.";
    std::string newest = "2.0";
    for (std::size_t at = names.find(mark); at != std::string_view::npos; at = names.find(mark, at + 1)) {
        const std::string version = "2." + elf_text_at(names, at + mark.size());
        newest = strverscmp(version.c_str(), newest.c_str()) > 0 ? version : newest;
    }
    return newest;
}

std::optional<SystemNeeds> needs_of_elf(std::string_view file) {
    const auto header = elf_struct_at<Elf64_Ehdr>(file, 0);
    if (!file.starts_with(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64) {
        return std::nullopt;
    }
    const auto section = [&](std::size_t index) {
        return elf_struct_at<Elf64_Shdr>(file.substr(header.e_shoff), index * sizeof(Elf64_Shdr));
    };
    const auto content = [file](const Elf64_Shdr& part) { return file.substr(part.sh_offset, part.sh_size); };
    for (std::size_t index = 0; index < header.e_shnum; ++index) {
        if (section(index).sh_type != SHT_DYNAMIC) {
            continue;
        }
        const std::string_view entries = content(section(index));
        const std::string_view names = content(section(section(index).sh_link));
        SystemNeeds needs{.glibc = newest_glibc_in(names)};
        for (std::size_t offset = 0; offset < entries.size(); offset += sizeof(Elf64_Dyn)) {
            if (const auto entry = elf_struct_at<Elf64_Dyn>(entries, offset); entry.d_tag == DT_NEEDED) {
                needs.libraries.push_back(elf_text_at(names, entry.d_un.d_val));
            }
        }
        return needs;
    }
    return std::nullopt;
}

} // namespace

std::optional<SystemNeeds> read_system_needs(ByteView program, const Reporter& report) {
    std::optional<SystemNeeds> needs;
    try {
        needs = needs_of_elf(as_text(program));
    } catch (const std::out_of_range&) {
        needs.reset();
    }
    if (!needs) {
        report.error("the program is damaged; install or build it again");
    }
    return needs;
}

std::string debian_package_of(std::string_view library) {
    if (library.starts_with("libm.so") || library.starts_with("ld-linux")) {
        return "libc6";
    }
    std::string name = lower_case(library);
    std::ranges::replace(name, '_', '-');
    constexpr std::string_view mark = ".so.";
    if (const std::size_t at = name.find(mark); at != std::string::npos && at > 0) {
        const bool follows_digit = name[at - 1] >= '0' && name[at - 1] <= '9';
        name.replace(at, mark.size(), follows_digit ? "-" : "");
    }
    return name;
}

} // namespace orrery
