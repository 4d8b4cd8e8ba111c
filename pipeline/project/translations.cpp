#include "pipeline/project/translations.h"

#include "formats/io/files.h"
#include "formats/pack/words.h"
#include "formats/source/own_game.h"
#include "pipeline/project/text_file.h"
#include "runtime/game/letters.h"

#include <fmt/ranges.h>

namespace orrery {
namespace {

constexpr std::size_t most_po_bytes = limits::yaml_bytes;

std::vector<std::string> only_in(const std::set<std::string>& one, const std::set<std::string>& other) {
    std::vector<std::string> names;
    std::ranges::set_difference(one, other, std::back_inserter(names));
    return names;
}

/// Returns whether the translation can be shown.
bool check_placeholders(const std::string& original, const std::string& translation, const Reporter& report) {
    const std::set<std::string> wanted = placeholders_in(original);
    const std::set<std::string> found = placeholders_in(translation);
    const std::vector<std::string> missing = only_in(wanted, found);
    if (const std::vector<std::string> extra = only_in(found, wanted); !extra.empty()) {
        report.warning(
            "the translation has {}, which its text has not, so it is not shown; {}", fmt::join(extra, ", "),
            missing.empty() ? "take that out" : fmt::format("write {} just so", fmt::join(missing, ", ")));
        return false;
    }
    if (!missing.empty()) {
        report.warning("the translation lacks {}; put that in, spelled just so", fmt::join(missing, ", "));
    }
    return true;
}

bool is_utf8(const std::string& text) {
    Diagnostics ignored;
    return decode_text(to_bytes(text), Reporter(ignored, "")) == text;
}

} // namespace

bool is_language_code(std::string_view code) {
    constexpr std::size_t longest = 32;
    const auto is_letter = [](char any) { return (any >= 'a' && any <= 'z') || (any >= 'A' && any <= 'Z'); };
    const auto may_follow = [&](char any) {
        return is_letter(any) || (any >= '0' && any <= '9') || any == '_' || any == '-' || any == '@';
    };
    return code.size() >= 2 && code.size() <= longest && is_letter(code.front()) &&
           std::ranges::all_of(code, may_follow);
}

std::string translation_path(std::string_view code) {
    return fmt::format("{}/{}.po", translations_folder, code);
}

std::vector<std::string> language_codes(StepInputs& inputs, Diagnostics& problems) {
    std::vector<std::string> codes;
    for (const std::string& path : inputs.list(std::string(translations_folder), problems)) {
        const std::string code = to_text(fs::path(path).stem());
        if (is_language_code(code) && path == translation_path(code)) {
            codes.push_back(code);
        } else if (extension_of(path) == ".po") {
            Reporter(problems, path)
                .warning("this is not read; name it after its language's code, as in {}",
                         translation_path("pt_BR"));
        }
    }
    std::ranges::sort(codes);
    return codes;
}

std::optional<po::File> read_po_file(StepInputs& inputs, const std::string& path, Diagnostics& problems) {
    const Reporter report(problems, path);
    const std::optional<Bytes> bytes = inputs.read(path, problems);
    if (!bytes) {
        return std::nullopt;
    }
    if (bytes->size() > most_po_bytes) {
        report.error("the file is past the limit of {} MiB", most_po_bytes / limits::mebibyte);
        return std::nullopt;
    }
    const std::size_t errors_before = count_of(Severity::Error, problems);
    const std::string text = decode_text(*bytes, report);
    std::optional<po::File> file =
        count_of(Severity::Error, problems) == errors_before ? po::read(text, report) : std::nullopt;
    if (!file) {
        return std::nullopt;
    }
    for (const po::Entry& entry : file->entries) {
        if (!is_utf8(entry.id) || !std::ranges::all_of(entry.translations, is_utf8)) {
            report.at(entry.position)
                .error("the escapes in this entry are not UTF-8; write the letters themselves");
            return std::nullopt;
        }
    }
    return file;
}

std::vector<Translation> load_translations(StepInputs& inputs, Diagnostics& problems) {
    std::vector<Translation> translations;
    for (const std::string& code : language_codes(inputs, problems)) {
        Translation& translation = translations.emplace_back(Translation{code, translation_path(code)});
        const po::File file = read_po_file(inputs, translation.path, problems).value_or(po::File{});
        for (const po::Entry& entry : file.entries) {
            const std::string& text = entry.translations.front();
            if (!entry.id.empty() && !entry.is_obsolete && !entry.is_fuzzy() && !text.empty() &&
                check_placeholders(composed(entry.id), composed(text),
                                   Reporter(problems, translation.path).at(entry.position))) {
                translation.texts[{entry.context.value_or(""), composed(entry.id)}] = {composed(text),
                                                                                       entry.position};
            }
        }
    }
    return translations;
}

std::set<std::string> placeholders_in(std::string_view text) {
    std::set<std::string> found;
    pack::for_each_placeholder(text,
                               [&](std::string_view /*plain*/, std::string_view name) { found.emplace(name); });
    found.erase("");
    return found;
}

std::set<char32_t> letters_in(std::string_view text) {
    std::set<char32_t> letters;
    pack::for_each_placeholder(text, [&letters](std::string_view plain, std::string_view /*placeholder*/) {
        while (!plain.empty()) {
            if (const char32_t code = game::composed(game::next_letter(plain)).code; code > ' ') {
                letters.insert(code);
            }
        }
    });
    return letters;
}

std::u32string translated_letters(const Sources& sources) {
    Diagnostics reported_by_the_game_step;
    StepInputs inputs(sources);
    std::set<char32_t> letters;
    for (const Translation& translation : load_translations(inputs, reported_by_the_game_step)) {
        for (const auto& [id, translated] : translation.texts) {
            letters.merge(letters_in(translated.text));
        }
    }
    for (const Value& word : sources.project().settings.list(key::words)) {
        letters.merge(letters_in(word.as<Record>().text(key::replacement)));
    }
    return {letters.begin(), letters.end()};
}

} // namespace orrery
