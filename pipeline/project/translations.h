#pragma once

#include "formats/gettext/po_file.h"
#include "pipeline/project/sources.h"

#include <set>

namespace orrery {

inline constexpr std::string_view translations_folder = "translations";

/// A text as a `.po` file knows it.
struct MessageId {
    std::string context; ///< Empty for none.
    std::string text;

    auto operator<=>(const MessageId&) const = default;
};

struct Translated {
    std::string text;
    Position position;
};

/// The finished translations of one file.
struct Translation {
    std::string code;
    std::string path;
    std::map<MessageId, Translated> texts;
};

/// Such as `de`, `pt_BR`, `zh-Hant` or `sr@latin`.
bool is_language_code(std::string_view code);
std::string translation_path(std::string_view code);

/// The codes of the project's `.po` files, sorted.
std::vector<std::string> language_codes(StepInputs& inputs, Diagnostics& problems);

/// Nothing if the file has errors.
std::optional<po::File> read_po_file(StepInputs& inputs, const std::string& path, Diagnostics& problems);

/// A translation that is fuzzy or obsolete is left out. So is one with a placeholder that its text lacks, which is
/// reported.
std::vector<Translation> load_translations(StepInputs& inputs, Diagnostics& problems);

/// Each `{placeholder}` of a text.
std::set<std::string> placeholders_in(std::string_view text);

/// The letters that a text shows, which are not those of its placeholders.
std::set<char32_t> letters_in(std::string_view text);

/// The letters of all translations and of the project's `words`, sorted.
std::u32string translated_letters(const Sources& sources);

} // namespace orrery
