#include "pipeline/assets/model/importer/words.h"

#include "formats/platform/system_text.h"

#include <algorithm>

namespace orrery::importer {

std::string_view take_line(std::string_view& text) {
    const std::string_view line(
        text.begin(), std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

std::string_view take_word(std::string_view& text) {
    const auto is_space = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    const auto start = std::ranges::find_if_not(text, is_space);
    const auto end = std::find_if(start, text.end(), is_space);
    text = {end, text.end()};
    return {start, end};
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::optional<Bytes> utf8_from_utf16(ByteView text) {
    if (!as_text(text).starts_with("\xFF\xFE") && !as_text(text).starts_with("\xFE\xFF")) {
        return std::nullopt;
    }
    const std::optional<std::string> narrow = utf16_to_utf8(std::string(as_text(text)));
    return narrow ? std::optional(to_bytes(*narrow)) : std::nullopt;
}

} // namespace orrery::importer
