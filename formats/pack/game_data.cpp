#include "formats/pack/game_data.h"

#include <algorithm>

namespace orrery::pack {

std::string_view GameView::text_of(TextRef ref) const {
    return text_or_empty(ref, text);
}

std::span<const Passage> GameView::passages_of(Story story) const {
    return passages.subspan(story.first_passage, story.passage_count);
}

std::size_t GameView::galaxy_at(std::size_t place) const {
    std::size_t galaxy = 0;
    while (galaxy + 1 < galaxies.size() && galaxies[galaxy + 1].first_level <= place) {
        ++galaxy;
    }
    return galaxy;
}

std::size_t GameView::language_at(std::uint32_t code_hash) const {
    for (std::size_t index = 1; index < languages.size(); ++index) {
        if (name_hash(text_of(languages[index].code)) == code_hash) {
            return index;
        }
    }
    return 0;
}

Words GameView::words_in(std::uint32_t code_hash) const {
    if (languages.empty()) {
        return {};
    }
    const Language& language = languages[language_at(code_hash)];
    return {rewordings.subspan(language.first_rewording, language.rewording_count), text};
}

Fault open(ByteView file, GameView& game) {
    const Reader pack(file, game_file);
    if (pack.fault() != Fault::None) {
        return pack.fault();
    }
    const TextRef* title = pack.single(game_section::title);
    const GameSettings* settings = pack.single(game_section::settings);
    if (title == nullptr || settings == nullptr) {
        return Fault::Damaged;
    }
    const Theme* const theme = pack.single(game_section::theme);
    game = {.title = pack.text(*title),
            .settings = *settings,
            .campaign = pack[game_section::campaign],
            .levels = pack[game_section::levels],
            .galaxies = pack[game_section::galaxies],
            .passages = pack[game_section::passages],
            .shop = pack[game_section::shop],
            .tracks = pack[game_section::tracks],
            .languages = pack[game_section::languages],
            .rewordings = pack[game_section::rewordings],
            .variant = variant_in(pack),
            .theme = theme != nullptr ? *theme : usual_theme,
            .text = pack[text_section]};

    const auto is_whole = [&game](Story story) {
        return is_run_in(story.first_passage, story.passage_count, game.passages.size());
    };
    const bool has_stories = is_whole(settings->opening) && is_whole(settings->ending) && !game.galaxies.empty() &&
                             std::ranges::all_of(game.galaxies, is_whole, &Galaxy::story);
    const bool has_shop =
        game.shop.size() == system_count && is_valid_payment(settings->starting_credits) &&
        std::ranges::all_of(game.shop, [](const ShopItem& item) {
            return item.top_grade <= most_grades && std::ranges::all_of(item.prices, is_valid_payment);
        });
    const bool has_style = static_cast<std::size_t>(settings->title_style) < message_style_names.size();
    const bool has_words = std::ranges::all_of(game.languages, [&game](const Language& language) {
        return is_run_in(language.first_rewording, language.rewording_count, game.rewordings.size());
    });
    return has_stories && has_shop && has_style && has_words && game.tracks.size() <= most_tracks ? Fault::None
                                                                                                  : Fault::Damaged;
}

} // namespace orrery::pack
