#pragma once

#include "formats/io/diagnostics.h"

#include <optional>

/// gettext's `.po` files, as in "The Format of PO Files" of its manual. Its own library is under the GPL.
namespace orrery::po {

struct Entry {
    // Each comment is what follows its mark, with the space.
    std::vector<std::string> comments; ///< The translator's, after `#`.
    std::vector<std::string> notes;    ///< For the translator, after `#.`.
    std::vector<std::string> places;   ///< After `#:`.
    std::vector<std::string> previous; ///< What a fuzzy translation was made for, after `#|`.
    std::vector<std::string> flags;

    std::optional<std::string> context;
    std::string id;
    std::optional<std::string> plural_id;
    std::vector<std::string> translations{""}; ///< One, or one for each plural form.
    bool is_obsolete = false;
    Position position; ///< Of the first `msgstr`.

    bool is_header() const { return id.empty() && !context && !is_obsolete; }
    bool has_flag(std::string_view flag) const;
    bool is_fuzzy() const { return has_flag("fuzzy"); }
    bool has_translation() const;
};

struct File {
    std::vector<Entry> entries;
    std::vector<std::string> last_comments; ///< Whole lines that no entry follows.
    bool has_crlf = false;
};

/// `text` is UTF-8 with no byte order mark. Reports the first mistake at its line and column.
std::optional<File> read(std::string_view text, const Reporter& report);

std::string write(const File& file);

/// A string in its quotes, on one line.
std::string in_quotes(std::string_view text);

} // namespace orrery::po
