#include "tests/console/console_model.h"

#include "runtime/hosts/psx/hardware/bus.h"
#include "runtime/hosts/psx/hardware/terminal.h"

#include <algorithm>
#include <string>

namespace orrery::test {
namespace {

ConsoleModel* newest_console = nullptr;

} // namespace

ConsoleModel::ConsoleModel() {
    newest_console = this;
}

Device& ConsoleModel::device_at(std::uintptr_t address) {
    if (address >= 0x1F80'1C00) {
        return chip;
    }
    return address >= 0x1F80'1040 && address < 0x1F80'1050 ? static_cast<Device&>(port) : drive;
}

std::uint32_t ConsoleModel::load(std::uintptr_t address) {
    constexpr std::int64_t load_cycles = 4;
    while (std::ranges::count(stores_, address, [](const auto& store) { return store.first; }) > 0) {
        finish_oldest_store();
    }
    clock.cycles += load_cycles;
    return device_at(address).read(address);
}

void ConsoleModel::store(std::uintptr_t address, std::uint32_t value) {
    if (stores_.size() == 4) {
        finish_oldest_store();
    }
    stores_.emplace_back(address, value);
}

void ConsoleModel::finish_oldest_store() {
    const auto [address, value] = stores_.front();
    stores_.pop_front();
    device_at(address).write(address, value);
}

void ConsoleModel::finish_stores() {
    while (!stores_.empty()) {
        finish_oldest_store();
    }
}

void ConsoleModel::wait(std::int64_t cycles) {
    finish_stores();
    clock.cycles += cycles;
}

} // namespace orrery::test

namespace orrery::console {

extern "C" {
alignas(8) std::uint8_t free_memory[1 << 20]; // NOLINT(*-avoid-c-arrays)
}

void fault(std::string_view cause) {
    throw std::runtime_error(std::string(cause));
}

std::uint32_t bus::load_bytes(std::uintptr_t address, std::size_t /*count*/) {
    return test::newest_console->load(address);
}

void bus::store_bytes(std::uintptr_t address, std::size_t /*count*/, std::uint32_t value) {
    test::newest_console->store(address, value);
}

void bus::finish_stores() {
    test::newest_console->finish_stores();
}

/// A host's pointer does not fit a register, so the only device that copies to memory is told of it directly.
std::uint32_t bus::address_of(const void* pointer) {
    test::newest_console->drive.copy_target = const_cast<void*>(pointer); // NOLINT(*-const-cast)
    return 0;
}

void bus::delay(std::uint32_t cycles) {
    test::newest_console->wait(cycles);
}

} // namespace orrery::console
