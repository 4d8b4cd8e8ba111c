#include "formats/platform/libraries.h"

#include "formats/platform/program_file.h"

#include <dlfcn.h>
#include <link.h>

#include <sstream>

namespace orrery {
namespace {

using LibrariesBySoname = std::map<std::string, LoadedLibrary>;

template <typename T>
const T* at_address(ElfW(Addr) address) {
    return reinterpret_cast<const T*>(address); // NOLINT(performance-no-int-to-ptr)
}

void read_dynamic_section(const ElfW(Dyn) * entries, ElfW(Addr) base, std::string& soname, LoadedLibrary& library) {
    const char* names = nullptr;
    for (const auto* entry = entries; entry->d_tag != DT_NULL; ++entry) {
        if (entry->d_tag == DT_STRTAB) { // The loader adds the base to it only if the section can be written.
            names = at_address<char>(entry->d_un.d_ptr + (entry->d_un.d_ptr < base ? base : 0));
        }
    }
    for (const auto* entry = entries; names != nullptr && entry->d_tag != DT_NULL; ++entry) {
        if (entry->d_tag == DT_SONAME) {
            soname = names + entry->d_un.d_val;
        } else if (entry->d_tag == DT_NEEDED) {
            library.needs.emplace_back(names + entry->d_un.d_val);
        }
    }
}

int note_loaded_library(dl_phdr_info* info, std::size_t /*size*/, void* libraries) {
    LoadedLibrary library{.path = info->dlpi_name};
    std::string soname = library.path.filename();
    for (const auto& segment : std::span(info->dlpi_phdr, info->dlpi_phnum)) {
        const ElfW(Addr) address = info->dlpi_addr + segment.p_vaddr;
        if (segment.p_type == PT_NOTE) {
            library.build_id += build_id_in_notes({at_address<std::uint8_t>(address), segment.p_memsz});
        } else if (segment.p_type == PT_DYNAMIC) {
            read_dynamic_section(at_address<ElfW(Dyn)>(address), info->dlpi_addr, soname, library);
        }
    }
    static_cast<LibrariesBySoname*>(libraries)->emplace(std::move(soname), std::move(library));
    return 0;
}

} // namespace

std::vector<fs::path> libraries_in_listing(std::string_view listing) {
    // Each line is such as "\tlibz.so.1 => /lib/libz.so.1 (0x...)".
    constexpr std::string_view arrow = " => ";
    std::vector<fs::path> files;
    std::istringstream lines{std::string(listing)};
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t split = line.find(arrow); split != std::string::npos) {
            const std::string rest = line.substr(split + arrow.size());
            files.emplace_back(rest.substr(0, rest.rfind(" (0x")));
        }
    }
    return files;
}

OptionalLibrary::OptionalLibrary(const char* soname) : handle_(dlopen(soname, RTLD_LAZY)) {}

void* OptionalLibrary::symbol(const char* name) const {
    return handle_ != nullptr ? dlsym(handle_, name) : nullptr;
}

std::map<std::string, LoadedLibrary> loaded_libraries() {
    LibrariesBySoname libraries;
    dl_iterate_phdr(note_loaded_library, &libraries);
    return libraries;
}

} // namespace orrery
