#include "formats/platform/program_file.h"

#include <elf.h>

#include <cstring>
#include <stdexcept>

namespace orrery {
namespace {

// A part that lies outside the file throws `std::out_of_range`.

std::string_view elf_chars(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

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

Elf64_Ehdr elf_header_of(std::string_view file) {
    const auto header = elf_struct_at<Elf64_Ehdr>(file, 0);
    if (!file.starts_with(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64) {
        throw std::out_of_range("not 64-bit ELF");
    }
    return header;
}

std::string glibc_of_elf(std::string_view file) {
    const Elf64_Ehdr header = elf_header_of(file);
    const auto section = [&](std::size_t index) {
        return elf_struct_at<Elf64_Shdr>(file.substr(header.e_shoff), index * sizeof(Elf64_Shdr));
    };
    for (std::size_t index = 0; index < header.e_shnum; ++index) {
        if (section(index).sh_type == SHT_DYNAMIC) {
            const Elf64_Shdr names = section(section(index).sh_link);
            return newest_glibc_in(file.substr(names.sh_offset, names.sh_size));
        }
    }
    return {};
}

} // namespace

std::string build_id_in_notes(ByteView notes) {
    const auto padded = [](std::size_t bytes) { return (bytes + 3) / 4 * 4; };
    for (std::size_t at = 0; fits(notes, at, sizeof(Elf64_Nhdr));) {
        const auto note = elf_struct_at<Elf64_Nhdr>(elf_chars(notes), at);
        const std::size_t id_at = at + sizeof(note) + padded(note.n_namesz);
        if (note.n_type == NT_GNU_BUILD_ID && fits(notes, id_at, note.n_descsz)) {
            return std::string(elf_chars(notes).substr(id_at, note.n_descsz));
        }
        at = id_at + padded(note.n_descsz);
    }
    return {};
}

std::string build_id_of_program(ByteView file) {
    try {
        const Elf64_Ehdr header = elf_header_of(elf_chars(file));
        const std::string_view segments = elf_chars(file).substr(header.e_phoff);
        std::string build_id;
        for (std::size_t index = 0; index < header.e_phnum; ++index) {
            const auto segment = elf_struct_at<Elf64_Phdr>(segments, index * sizeof(Elf64_Phdr));
            if (segment.p_type == PT_NOTE && fits(file, segment.p_offset, segment.p_filesz)) {
                build_id += build_id_in_notes(file.subspan(segment.p_offset, segment.p_filesz));
            }
        }
        return build_id;
    } catch (const std::out_of_range&) {
        return {};
    }
}

std::string glibc_needed_by(ByteView file) {
    try {
        return glibc_of_elf(elf_chars(file));
    } catch (const std::out_of_range&) {
        return {};
    }
}

} // namespace orrery
