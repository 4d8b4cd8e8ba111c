#include "runtime/hosts/psx/hardware/terminal.h"

#include "runtime/hosts/psx/hardware/text_screen.h"

namespace orrery::console {

extern "C" void bios_put_letter(int letter);

void print(std::string_view text) {
    for (const char letter : text) {
        bios_put_letter(letter);
    }
}

void print_number(std::uint32_t number, std::uint32_t base, std::uint32_t least_digits) {
    if (number >= base || least_digits > 1) {
        print_number(number / base, base, least_digits > 1 ? least_digits - 1 : 1);
    }
    bios_put_letter("0123456789abcdef"[number % base]);
}

void fault(std::string_view cause) {
    show_plain_text(cause);
    print("\nORRERY FAULT ");
    print(cause);
    print("\n");
    while (true) {
        asm volatile("nop");
    }
}

} // namespace orrery::console
