#include "pipeline/project/code_identity.h"

#include "pipeline/assets/model/child_process.h"
#include "pipeline/project/content_hash.h"
#include "pipeline/project/programs.h"

#include <QFile>

#include <fmt/ranges.h>
#include <link.h>

#include <cstring>
#include <map>
#include <set>
#include <sstream>

namespace orrery {
namespace {

using ProgramHeader = ElfW(Phdr);

/// The linker's hash of an ELF file, from one of its note segments. Empty if it is not there.
std::string build_id_in(ByteView notes) {
    const auto padded = [](std::size_t bytes) { return (bytes + 3) / 4 * 4; };
    for (std::size_t at = 0; fits(notes, at, sizeof(ElfW(Nhdr)));) {
        const std::size_t id_at = at + sizeof(ElfW(Nhdr)) + padded(read_u32(notes, at));
        const std::size_t id_bytes = read_u32(notes, at + 4);
        if (read_u32(notes, at + 8) == NT_GNU_BUILD_ID && fits(notes, id_at, id_bytes)) {
            return fmt::format("{:02x}", fmt::join(notes.subspan(id_at, id_bytes), ""));
        }
        at = id_at + padded(id_bytes);
    }
    return {};
}

/// The build id saves reading the file, and a file that was linked without one is hashed.
std::string identity_with(const std::string& build_id, const fs::path& file) {
    return build_id.empty() ? content_hash_of_file(file) : build_id;
}

std::string identity_of_file(const fs::path& path) {
    QFile file(path);
    const std::uint8_t* const mapped = file.open(QFile::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const ByteView bytes(mapped, mapped != nullptr ? static_cast<std::size_t>(file.size()) : 0);
    ElfW(Ehdr) header{};
    if (bytes.size() >= sizeof header && as_text(bytes).starts_with(ELFMAG)) {
        std::memcpy(&header, bytes.data(), sizeof header);
    }
    std::string build_id;
    if (fits(bytes, header.e_phoff, header.e_phnum, sizeof(ProgramHeader))) {
        for (std::size_t index = 0; index < header.e_phnum; ++index) {
            ProgramHeader segment;
            std::memcpy(&segment, &bytes[header.e_phoff + index * sizeof segment], sizeof segment);
            if (segment.p_type == PT_NOTE && fits(bytes, segment.p_offset, segment.p_filesz)) {
                build_id += build_id_in(bytes.subspan(segment.p_offset, segment.p_filesz));
            }
        }
    }
    return identity_with(build_id, path);
}

struct LoadedLibrary {
    fs::path path;
    std::string build_id;
    std::string soname;
    std::vector<std::string> needs;
};

template <typename T>
const T* at_address(ElfW(Addr) address) {
    return reinterpret_cast<const T*>(address); // NOLINT(performance-no-int-to-ptr)
}

void read_dynamic_section(const ElfW(Dyn) * entries, ElfW(Addr) base, LoadedLibrary& library) {
    const char* names = nullptr;
    for (const auto* entry = entries; entry->d_tag != DT_NULL; ++entry) {
        if (entry->d_tag == DT_STRTAB) { // The loader adds the base to it only if the section can be written.
            names = at_address<char>(entry->d_un.d_ptr + (entry->d_un.d_ptr < base ? base : 0));
        }
    }
    for (const auto* entry = entries; names != nullptr && entry->d_tag != DT_NULL; ++entry) {
        if (entry->d_tag == DT_SONAME) {
            library.soname = names + entry->d_un.d_val;
        } else if (entry->d_tag == DT_NEEDED) {
            library.needs.emplace_back(names + entry->d_un.d_val);
        }
    }
}

using LibrariesBySoname = std::map<std::string, LoadedLibrary>;

int note_loaded_library(dl_phdr_info* info, std::size_t /*size*/, void* libraries) {
    LoadedLibrary library{.path = info->dlpi_name, .soname = fs::path(info->dlpi_name).filename()};
    for (const ProgramHeader& segment : std::span(info->dlpi_phdr, info->dlpi_phnum)) {
        const ElfW(Addr) address = info->dlpi_addr + segment.p_vaddr;
        if (segment.p_type == PT_NOTE) {
            library.build_id += build_id_in({at_address<std::uint8_t>(address), segment.p_memsz});
        } else if (segment.p_type == PT_DYNAMIC) {
            read_dynamic_section(at_address<ElfW(Dyn)>(address), info->dlpi_addr, library);
        }
    }
    static_cast<LibrariesBySoname*>(libraries)->emplace(library.soname, library);
    return 0;
}

} // namespace

std::string identity_of_loaded_libraries(std::vector<std::string> sonames) {
    LibrariesBySoname loaded;
    dl_iterate_phdr(note_loaded_library, &loaded);
    std::set<std::string> identities;
    while (!sonames.empty()) {
        const auto taken = loaded.extract(sonames.back());
        sonames.pop_back();
        if (taken) {
            const LoadedLibrary& library = taken.mapped();
            identities.insert(identity_with(library.build_id, library.path));
            std::ranges::copy(library.needs, std::back_inserter(sonames));
        }
    }
    return fmt::format("{}", fmt::join(identities, " "));
}

std::string identity_of_helper(std::string_view name) {
    // With this variable the loader prints lines such as "\tlibz.so.1 => /lib/libz.so.1 (0x...)", as for ldd.
    ChildRequest request{.arguments = {sibling_program(name)},
                         .environment = helper_environment({"LD_TRACE_LOADED_OBJECTS=1"}),
                         .time = std::chrono::seconds(30)};
    std::istringstream lines{std::string(as_text(run_child(request).output))};
    std::string identity = identity_of_file(request.arguments.front());
    constexpr std::string_view arrow = " => ";
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t split = line.find(arrow); split != std::string::npos) {
            const std::string rest = line.substr(split + arrow.size());
            identity += ' ' + identity_of_file(rest.substr(0, rest.rfind(" (0x")));
        }
    }
    return identity;
}

} // namespace orrery
