#include "formats/psx/tim.h"

#include "tests/fuzz/harness.h"

namespace orrery::fuzz {

void tim(ByteView input) {
    const auto read = [](ByteView file) {
        return checked([&](const Reporter& report) { return psx::read_tim(file, report); });
    };
    if (const std::optional<psx::Tim> picture = read(input)) {
        psx::tim_to_image(*picture, std::max(0, picture->palette_count() - 1));
        require(read(psx::write_tim(*picture)) == picture, "a TIM reads back as it was written");
    }
}

} // namespace orrery::fuzz
