#include "runtime/hosts/psx/hardware/cd_drive.h"
#include "runtime/hosts/psx/hardware/terminal.h"

#include <algorithm>

namespace orrery::console {
namespace {

// Words of a PS-X EXE's header.
constexpr std::size_t entry_word = 4;
constexpr std::size_t image_address_word = 6;
constexpr std::size_t image_bytes_word = 7;

/// Retries, as the disc is not yet spinning at first.
CdDrive::File find_on_disc(CdDrive& drive, std::string_view name, Sector& scratch) {
    for (int tries = 0; tries < 200; ++tries) {
        if (const std::optional<CdDrive::File> file = drive.find(name, scratch)) {
            return *file;
        }
    }
    fault("the disc has no program to boot");
}

void read_or_stop(CdDrive& drive, std::uint32_t number, Sector& sector) {
    if (!drive.read(number, sector)) {
        fault("the disc cannot be read");
    }
}

} // namespace

extern "C" [[noreturn]] void report_exception(std::uint32_t cause, std::uint32_t address) {
    print("\nORRERY FAULT exception ");
    print_number(cause >> 2 & 31);
    print(" at ");
    print_number(address, 16);
    fault("the program has crashed");
}

/// Loads the program that SYSTEM.CNF names, and runs it.
extern "C" void boot_from_disc() {
    CdDrive drive;
    Sector settings{};
    Sector header{};
    read_or_stop(drive, find_on_disc(drive, "SYSTEM.CNF", header).first_sector, settings);
    const char* const text = reinterpret_cast<const char*>(settings.data());
    const char* const name = std::find(text, text + sector_bytes - 1, '\\') + 1;
    const CdDrive::File program = find_on_disc(drive, {name, std::find(name, text + sector_bytes, ';')}, header);

    read_or_stop(drive, program.first_sector, header);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    auto* const image = reinterpret_cast<Sector*>(std::uintptr_t{header[image_address_word]});
    for (std::uint32_t index = 0; index < header[image_bytes_word] / sector_bytes; ++index) {
        read_or_stop(drive, program.first_sector + 1 + index, image[index]);
    }
    drive.pause();
    reinterpret_cast<void (*)()>(std::uintptr_t{header[entry_word]})(); // NOLINT(performance-no-int-to-ptr)
}

} // namespace orrery::console
