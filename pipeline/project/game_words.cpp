#include "pipeline/project/game_words.h"

#include "formats/io/text.h"
#include "formats/source/own_game.h"
#include "runtime/game/builtin_words.h"
#include "runtime/shell/bindings.h"

namespace orrery {
namespace {

/// With no context given, a word that has none comes first.
GameWord* find_game_word(const Record& entry, std::vector<GameWord>& words) {
    GameWord* found = nullptr;
    for (GameWord& word : words) {
        const bool may_be_meant = found == nullptr && !entry.is_set(key::context);
        if (word.builtin.text == entry.text(key::text) &&
            (word.builtin.context == entry.text(key::context) || may_be_meant)) {
            found = &word;
        }
    }
    return found;
}

void report_unknown_word(const Record& entry, std::span<const GameWord> words, const Reporter& report) {
    std::vector<std::string> known;
    std::ranges::transform(words, std::back_inserter(known),
                           [](const GameWord& word) { return word.builtin.text; });
    const std::string& text = entry.text(key::text);
    if (std::ranges::count(known, text) > 0) {
        report.at(entry.position_of(key::context))
            .error("the game has no '{}' in the context '{}'; leave out 'context'", text, entry.text(key::context));
    } else {
        report.at(entry.position_of(key::text))
            .error("the game has no word '{}'; {}", text,
                   suggest(text, known, "'orrery translate' lists them all"));
    }
}

void check_replacement(const Record& entry, const Reporter& report) {
    const std::set<std::string> known = placeholders_in(entry.text(key::text));
    const auto is_a_key = [](const std::string& name) { return shell::action_in_braces(name).has_value(); };
    for (const std::string& name : placeholders_in(entry.text(key::replacement))) {
        if (!known.contains(name) && !(is_a_key(name) && std::ranges::any_of(known, is_a_key))) {
            report.at(entry.position_of(key::replacement))
                .error("'{}' has no {}; {}", entry.text(key::text), name,
                       suggest(name, std::vector(known.begin(), known.end()), "take it out"));
        }
    }
}

} // namespace

std::vector<GameWord> game_words(const Record& project, const Reporter& report) {
    std::vector<GameWord> words;
    for (const game::WordGroup& group : game::word_groups) {
        for (const std::string_view word : group.words) {
            words.push_back({{std::string(group.context), std::string(word)}, group.note, std::string(word)});
        }
    }
    std::map<const GameWord*, int> lines;
    for (const Value& item : project.list(key::words)) {
        const auto& entry = item.as<Record>();
        GameWord* const word = find_game_word(entry, words);
        if (word == nullptr) {
            report_unknown_word(entry, words, report);
        } else if (const auto [first, is_new] = lines.emplace(word, item.position.line); !is_new) {
            report.at(item.position)
                .error("line {} replaces '{}' already; remove one of the two", first->second, word->builtin.text);
        } else {
            check_replacement(entry, report);
            word->shown = entry.text(key::replacement);
        }
    }
    return words;
}

std::string shown_track_name(const std::string& id) {
    std::string name = id.substr(id.rfind('/') + 1);
    std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') {
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    }
    return name;
}

} // namespace orrery
