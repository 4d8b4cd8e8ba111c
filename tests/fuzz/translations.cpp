#include "formats/gettext/po_update.h"
#include "tests/fuzz/harness.h"

#include <algorithm>

namespace orrery::fuzz {

void translations(ByteView input) {
    const auto read = [](std::string_view text) {
        return checked([&](const Reporter& report) { return po::read(text, report); });
    };
    static const po::File fresh =
        read("msgid \"\" msgstr \"\"\nmsgid \"Shields\" msgstr \"\"\nmsgid \"Find the three keys\" msgstr \"\"\n")
            .value();

    const std::optional<po::File> file = read(as_text(input));
    if (!file) {
        return;
    }
    const std::optional<po::File> updated = read(po::write(po::updated(*file, fresh)));
    require(updated.has_value(), "what is written can be read");
    for (const po::Entry& entry : file->entries) {
        const auto keeps_it = [&entry](const po::Entry& any) {
            return any.context == entry.context && any.id == entry.id && any.translations == entry.translations &&
                   any.comments == entry.comments && any.is_fuzzy() == entry.is_fuzzy();
        };
        require(entry.id.empty() || !entry.has_translation() || std::ranges::any_of(updated->entries, keeps_it),
                "an update loses no translation");
    }
}

} // namespace orrery::fuzz
