#include "pipeline/bake/font_check.h"

#include "formats/source/own_game.h"
#include "formats/source/shown_texts.h"
#include "pipeline/project/game_words.h"
#include "pipeline/project/loading/font.h"
#include "runtime/game/letters.h"

#include <QString>

#include <fmt/ranges.h>

namespace orrery {
namespace {

/// Follows the fallbacks of `game::Typeface`.
bool can_draw(const art::FontPictures& font, char32_t code) {
    const char32_t base = game::decomposed(code).code;
    return std::ranges::any_of(std::array{code, base, game::other_case(base), game::look_alike(base)},
                               [&font](char32_t any) { return font.glyphs.contains(any); });
}

/// Such as "'Ж' (U+0416), 'ы' (U+044B)". Empty if the font has all the letters.
std::string lacked_letters(const art::FontPictures& font, std::span<const std::uint32_t> letters) {
    constexpr std::size_t most_named = 6;
    std::vector<std::string> names;
    for (const char32_t code : letters) {
        if (!can_draw(font, code)) {
            names.push_back(
                fmt::format("'{}' (U+{:04X})", QString::fromUcs4(&code, 1).toStdString(), std::uint32_t{code}));
        }
    }
    const std::size_t more = names.size() - std::min(names.size(), most_named);
    names.resize(names.size() - more);
    return fmt::format("{}{}", fmt::join(names, ", "), more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string_view font_remedy(const Sources& sources, const std::string& path) {
    const PathsById& fonts = sources.project().catalogue.fonts;
    const auto file = fonts.find(sources.project().settings.record(key::font).text(key::file));
    if (file == fonts.end()) {
        return "put a font that has it in fonts/, and name that under 'font'";
    }
    if (is_image_extension(extension_of(file->second))) {
        return "draw it in the font's picture, and list it in 'letters'";
    }
    return path.starts_with(translations_folder) ? "choose a font that has it"
                                                 : "list it in the font's 'letters', or choose a font that has it";
}

std::vector<LetterUse> letters_of_project(const Record& project) {
    LetterLog log{std::string(project_file_name)};
    for_each_shown_text(project, [&log](const Record& /*holder*/, const Field& /*field*/, const Value& text) {
        log.add(text.as<std::string>(), text.position);
    });
    for (const Value& word : project.list(key::words)) {
        log.add(word.as<Record>().text(key::replacement), word.as<Record>().position_of(key::replacement));
    }
    return log.uses();
}

void check_builtin_letters(const art::FontPictures& font, const Record& project, const Reporter& report) {
    Diagnostics reported_by_the_game_step;
    std::set<char32_t> letters = letters_in("0123456789:./+-%<>");
    for (const GameWord& word : game_words(project, Reporter(reported_by_the_game_step, ""))) {
        letters.merge(letters_in(word.shown == word.builtin.text ? word.shown : ""));
    }
    const std::vector<std::uint32_t> codes(letters.begin(), letters.end());
    if (const std::string lacked = lacked_letters(font, codes); !lacked.empty()) {
        report.at(project.position_of(key::font))
            .warning("the font has no {}, which the game's own screens show; add them to it", lacked);
    }
}

} // namespace

void LetterLog::add(std::string_view text, Position position) {
    for (const char32_t code : letters_in(text)) {
        Position& first = first_.emplace(code, position).first->second;
        first = std::min(first, position);
    }
}

std::vector<LetterUse> LetterLog::uses() const {
    std::map<Position, std::vector<std::uint32_t>> by_text;
    for (const auto& [code, position] : first_) {
        by_text[position].push_back(code);
    }
    std::vector<LetterUse> found;
    found.reserve(by_text.size());
    for (const auto& [position, letters] : by_text) {
        found.push_back({path_, position.line, position.column, letters});
    }
    return found;
}

std::vector<LetterUse> letters_of(const Level& level, const std::string& path) {
    LetterLog log(path);
    for_each_shown_text(level, [&log](const Record& /*holder*/, const Field& /*field*/, const Value& text) {
        if (text.position.file == nullptr) { // Any other is a type's, which is checked with the project.
            log.add(text.as<std::string>(), text.position);
        }
    });
    return log.uses();
}

void check_exported_letters(const Record& project, std::span<const LetterUse> uses, Diagnostics& problems) {
    if (project.value(key::font) == project_table().field(key::font).fallback) {
        return;
    }
    const std::u32string listed = letters_listed(project.record(key::font).text(key::letters));
    for (const LetterUse& use : uses) {
        std::u32string lacked;
        std::ranges::copy_if(use.letters, std::back_inserter(lacked), [&](char32_t code) {
            return game::decomposed(code).accent != 0 && listed.find(code) == std::u32string::npos;
        });
        if (!lacked.empty()) {
            Reporter(problems, use.path)
                .at({use.line, use.column})
                .warning("the exported font has no '{}'; list each accented letter in the font's 'letters'",
                         QString::fromStdU32String(lacked).toStdString());
        }
    }
}

void check_letters(const Sources& sources, std::vector<LetterUse> uses, Diagnostics& problems) {
    constexpr int line_px = 8;
    const Record& project = sources.project().settings;
    std::ranges::move(letters_of_project(project), std::back_inserter(uses));
    const auto is_ascii = [](const LetterUse& use) { return use.letters.back() <= '~'; };
    if (project.record(key::font).text(key::file).empty() && std::ranges::all_of(uses, is_ascii)) {
        return;
    }
    Diagnostics reported_when_it_is_baked;
    StepInputs inputs(sources);
    const std::optional<FontDrawer> draw = load_font(inputs, reported_when_it_is_baked);
    const std::optional<art::FontPictures> font = draw ? (*draw)(line_px) : std::nullopt;
    if (!font) {
        return;
    }
    check_builtin_letters(*font, project, project_reporter(problems));
    for (const LetterUse& use : uses) {
        if (const std::string lacked = lacked_letters(*font, use.letters); !lacked.empty()) {
            Reporter(problems, use.path)
                .at({use.line, use.column})
                .warning("the font has no {}, so the game shows a box; {}", lacked, font_remedy(sources, use.path));
        }
    }
}

} // namespace orrery
