#include "formats/weather/metar_edit.h"
#include "formats/weather/weather.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {

void metar(ByteView input) {
    constexpr std::string_view gale = "EICK 180730Z 23020G32KT 3500 -RADZ OVC004 11/11 Q1007";
    const auto decode = [](std::string_view line) {
        return checked([&](const Reporter& report) { return decode_metar(line, report); });
    };
    static const Metar other = decode(gale).value();

    const std::string_view text = as_text(input);
    decode(edit_metar(text, other));
    if (const std::optional<Metar> observed = decode(text)) {
        weather_of(*observed);
        decode(edit_metar(gale, *observed));
    }
}

} // namespace orrery::fuzz
