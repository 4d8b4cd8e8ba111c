#include "formats/gettext/po_file.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace orrery::po {
namespace {

/// As gettext's own tools have it, so that going back and forth changes few lines.
constexpr std::size_t po_columns = 79;

std::size_t columns_of(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

/// Breaks after each line break, and after the last space that fits.
std::vector<std::string> wrapped(std::string_view text, std::size_t columns) {
    std::vector<std::string> lines(1);
    while (!text.empty()) {
        const std::size_t gap = text.find_first_of(" \n");
        const std::string word(text.substr(0, gap == std::string_view::npos ? gap : gap + 1));
        if (!lines.back().empty() &&
            (lines.back().ends_with('\n') || columns_of(in_quotes(lines.back() + word)) > columns)) {
            lines.emplace_back();
        }
        lines.back() += word;
        text.remove_prefix(word.size());
    }
    return lines;
}

void add_string(std::string_view prefix, std::string_view keyword, std::string_view text,
                std::vector<std::string>& lines) {
    const std::vector<std::string> parts = wrapped(text, po_columns - prefix.size());
    const std::string whole = fmt::format("{}{} {}", prefix, keyword, in_quotes(text));
    if (parts.size() == 1 && columns_of(whole) <= po_columns) {
        lines.push_back(whole);
        return;
    }
    lines.push_back(fmt::format("{}{} \"\"", prefix, keyword));
    for (const std::string& part : parts) {
        lines.push_back(std::string(prefix) + in_quotes(part));
    }
}

void add_entry(const Entry& entry, std::vector<std::string>& lines) {
    const auto add_comments = [&lines](const std::string& mark, const std::vector<std::string>& comments) {
        std::ranges::transform(comments, std::back_inserter(lines), [&](const auto& text) { return mark + text; });
    };
    add_comments("#", entry.comments);
    add_comments("#.", entry.notes);
    add_comments("#:", entry.places);
    if (!entry.flags.empty()) {
        lines.push_back(fmt::format("#, {}", fmt::join(entry.flags, ", ")));
    }
    add_comments(entry.is_obsolete ? "#~|" : "#|", entry.previous);

    const std::string_view prefix = entry.is_obsolete ? "#~ " : "";
    if (entry.context) {
        add_string(prefix, "msgctxt", *entry.context, lines);
    }
    add_string(prefix, "msgid", entry.id, lines);
    if (entry.plural_id) {
        add_string(prefix, "msgid_plural", *entry.plural_id, lines);
    }
    for (std::size_t form = 0; form < entry.translations.size(); ++form) {
        add_string(prefix, entry.plural_id ? fmt::format("msgstr[{}]", form) : "msgstr", entry.translations[form],
                   lines);
    }
}

} // namespace

std::string in_quotes(std::string_view text) {
    constexpr std::string_view letters = "\n\t\r\a\b\f\v\\\"";
    constexpr std::string_view names = "ntrabfv\\\"";
    std::string written = "\"";
    for (const char letter : text) {
        if (const std::size_t named = letters.find(letter); named != std::string_view::npos) {
            written += {'\\', names[named]};
        } else {
            written += letter;
        }
    }
    return written + '"';
}

std::string write(const File& file) {
    std::vector<std::string> lines;
    for (const Entry& entry : file.entries) {
        add_entry(entry, lines);
        lines.emplace_back();
    }
    if (!file.last_comments.empty()) {
        lines.insert(lines.end(), file.last_comments.begin(), file.last_comments.end());
        lines.emplace_back();
    }
    return fmt::format("{}", fmt::join(lines, file.has_crlf ? "\r\n" : "\n"));
}

} // namespace orrery::po
