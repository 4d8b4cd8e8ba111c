#include "pipeline/bake/languages.h"

#include "formats/pack/game_data.h"
#include "pipeline/bake/font_check.h"
#include "runtime/game/builtin_words.h"

namespace orrery {
namespace {

class LanguagePacker {
public:
    LanguagePacker(std::span<const GameWord> words, pack::Writer& writer) : words_(words), writer_(writer) {}

    void add(const Translation& translation, const Reporter& report) {
        std::map<std::uint32_t, std::string_view> texts;
        std::string_view name;
        for (const GameWord& word : words_) {
            const auto found = translation.texts.find(word.id());
            const bool is_translated = found != translation.texts.end();
            const std::string& shown = is_translated ? found->second.text : word.shown;
            if (word.builtin.context == game::language_context) {
                name = is_translated || translation.code.empty() ? shown : translation.code;
            } else if (shown != word.builtin.text) {
                texts[pack::word_key(word.builtin.text, word.builtin.context)] = shown;
            }
        }
        for (const auto& [id, translated] : translation.texts) {
            if (translated.text.size() > pack::most_passage_bytes) {
                report.at(translated.position)
                    .error("the translation is past the limit of {} bytes; shorten it", pack::most_passage_bytes);
            } else if (id.context.empty() && !texts.emplace(name_hash(id.text), translated.text).second) {
                report.at(translated.position)
                    .error("this text happens to have the same hash as another, so the game would mix them up; "
                           "reword it");
            }
        }
        languages_.push_back({shared(translation.code), shared(name),
                              static_cast<std::uint32_t>(rewordings_.size()),
                              static_cast<std::uint32_t>(texts.size())});
        for (const auto& [key, text] : texts) {
            rewordings_.push_back({key, shared(text)});
        }
    }

    /// Returns whether any text is reworded.
    bool finish() {
        writer_.add(pack::game_section::languages, languages_);
        writer_.add(pack::game_section::rewordings, rewordings_);
        return !rewordings_.empty();
    }

private:
    pack::TextRef shared(std::string_view text) {
        const auto [known, is_new] = refs_.try_emplace(std::string(text));
        if (is_new) {
            known->second = writer_.add_text(text);
        }
        return known->second;
    }

    std::span<const GameWord> words_;
    pack::Writer& writer_;
    std::vector<pack::Language> languages_;
    std::vector<pack::Rewording> rewordings_;
    std::map<std::string, pack::TextRef> refs_;
};

} // namespace

void add_languages(std::span<const GameWord> words, StepInputs& inputs, pack::Writer& writer, GameFacts& facts,
                   Diagnostics& problems) {
    const std::vector<Translation> translations = load_translations(inputs, problems);
    const auto is_replaced = [](const GameWord& word) { return word.shown != word.builtin.text; };
    if (translations.empty() && std::ranges::none_of(words, is_replaced)) {
        return;
    }
    LanguagePacker packer(words, writer);
    packer.add({}, project_reporter(problems));
    for (const Translation& translation : translations) {
        packer.add(translation, Reporter(problems, translation.path));
        LetterLog log(translation.path);
        for (const auto& [id, translated] : translation.texts) {
            log.add(translated.text, translated.position);
        }
        std::ranges::move(log.uses(), std::back_inserter(facts.letters));
    }
    facts.is_reworded = packer.finish();
}

} // namespace orrery
