#include "formats/baked/layout.h"
#include "formats/baked/pack_writer.h"
#include "formats/base/checksum.h"
#include "formats/io/text.h"
#include "formats/pack/game_data.h"
#include "formats/source/own_game.h"
#include "formats/source/theme.h"
#include "pipeline/bake/languages.h"
#include "pipeline/bake/steps.h"

#include <cmath>

namespace orrery {
namespace {

std::string shown_system_effect(pack::System system, double value) {
    if (system == pack::System::Predictor) {
        return format_number(value);
    }
    return system == pack::System::Scanner ? format_number(std::round(value))
                                           : format_number(std::round(value * 100)) + "%";
}

/// Writes the game's pack, and notes which pictures each screen shows.
class GamePacker {
public:
    GamePacker(StepInputs& inputs, Diagnostics& problems)
        : inputs_(inputs),
          project_(inputs.settings({key::name, key::title, key::story, key::campaign, key::ending,
                                    key::starting_credits, key::music, key::systems, key::rewards, key::has_shop,
                                    key::has_gun, key::has_fuel, key::words, key::theme})),
          problems_(problems),
          report_(project_reporter(problems)),
          words_(game_words(project_, report_)) {}

    Bytes pack(GameFacts& facts) {
        writer_.add_single(pack::game_section::title, writer_.add_text(project_.text(key::name)));
        add_settings();
        add_campaign();
        add_shop();
        add_tracks();
        add_theme();
        writer_.add(pack::game_section::passages, passages_);
        if (const pack::Variant variant = variant_of(project_); variant != pack::Variant{}) {
            writer_.add_single(pack::variant_section, variant);
        }
        add_languages(words_, inputs_, writer_, facts, problems_);
        for (const auto& [id, sprites] : pictures_) {
            facts.screens.push_back({id, true, true, {.sprites = sprites}});
        }
        Bytes file = std::move(writer_).finish();
        facts.bytes = file.size();
        return file;
    }

private:
    pack::SpriteKey add_picture(const std::string& screen, const std::string& id) {
        if (id.empty()) {
            return 0;
        }
        pictures_[screen].insert(id);
        return name_hash(id);
    }

    pack::Story add_story(const std::string& screen, const List& passages) {
        const auto first = static_cast<std::uint32_t>(passages_.size());
        for (const Value& item : passages) {
            const auto& passage = item.as<Record>();
            passages_.push_back(
                {writer_.add_text(passage.text(key::text)), add_picture(screen, passage.text(key::picture))});
        }
        return {first, static_cast<std::uint32_t>(passages.size())};
    }

    void add_settings() {
        const Record& title = project_.record(key::title);
        const Record& music = project_.record(key::music);
        const auto style = std::ranges::find(pack::message_style_names, title.text(key::style)) -
                           pack::message_style_names.begin();
        writer_.add_single(pack::game_section::settings,
                           {.subtitle = writer_.add_text(title.text(key::subtitle)),
                            .title_picture = add_picture(".title", title.text(key::picture)),
                            .title_style = static_cast<pack::MessageStyle>(style),
                            .opening = add_story(".story", project_.list(key::story)),
                            .ending = add_story(".ending", project_.list(key::ending)),
                            .starting_credits = project_.integer(key::starting_credits),
                            .music = {.volume = static_cast<std::uint8_t>(music.integer(key::volume)),
                                      .is_random = music.flag(key::random),
                                      .limit = static_cast<std::uint8_t>(music.integer(key::limit)),
                                      .skips_first = music.flag(key::skip_first)}});
    }

    void add_campaign() {
        std::vector<pack::Galaxy> galaxies;
        std::vector<pack::TextRef> levels;
        for (const Value& item : project_.list(key::campaign)) {
            const auto& galaxy = item.as<Record>();
            const std::size_t number = galaxies.size() + 1;
            galaxies.push_back({.name = writer_.add_text(galaxy.text(key::name)),
                                .picture = add_picture(fmt::format(".card-{}", number), galaxy.text(key::picture)),
                                .story = add_story(fmt::format(".story-{}", number), galaxy.list(key::story)),
                                .first_level = static_cast<std::uint32_t>(levels.size())});
            for (const Value& id : galaxy.list(key::levels)) {
                levels.push_back(writer_.add_text(id.as<std::string>()));
            }
        }
        if (levels.empty()) {
            galaxies.resize(1);
            for (const std::string& id : inputs_.ids(Referent::Level)) {
                levels.push_back(writer_.add_text(id));
            }
        }
        std::vector<pack::LevelKey> keys;
        std::ranges::transform(inputs_.ids(Referent::Level), std::back_inserter(keys), pack::LevelKey::of);
        writer_.add(pack::game_section::levels, keys);
        writer_.add(pack::game_section::galaxies, galaxies);
        writer_.add(pack::game_section::campaign, levels);
    }

    /// What the project leaves to its default is a built-in word, which `words` may replace.
    pack::TextRef add_system_text(std::size_t system, Key<std::string> field, const std::string& text) {
        const bool is_builtin =
            project_.record(key::systems).record(pack::system_names[system]).text(field).empty();
        const auto word = std::ranges::find(words_, MessageId{"", text}, &GameWord::builtin);
        return writer_.add_text(is_builtin && word != words_.end() ? word->shown : text);
    }

    void add_shop() {
        std::array<pack::ShopItem, pack::system_count> items;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const auto system = static_cast<pack::System>(index);
            const SystemSettings settings = system_in_play(project_, system);
            pack::ShopItem& item = items[index];
            item = {.name = add_system_text(index, key::name, settings.name),
                    .help = add_system_text(index, key::help, settings.help),
                    .sprite = add_picture(".shop", settings.sprite),
                    .effects = {writer_.add_text(shown_system_effect(system, settings.base_value))}};
            for (const SystemSettings::Grade& grade : settings.grades) {
                item.prices[item.top_grade++] = grade.price;
                item.effects[item.top_grade] = writer_.add_text(shown_system_effect(system, grade.value));
            }
        }
        writer_.add(pack::game_section::shop, items);
    }

    /// Call it once the screens have their pictures, as each of them shows the backdrop too.
    void add_theme() {
        if (const pack::Theme theme = theme_of(project_, report_); theme != pack::usual_theme) {
            writer_.add_single(pack::game_section::theme, theme);
        }
        if (const std::string& backdrop = project_.record(key::theme).text(key::backdrop); !backdrop.empty()) {
            add_picture(".title", backdrop);
            for (auto& [screen, sprites] : pictures_) {
                sprites.insert(backdrop);
            }
        }
    }

    void add_tracks() {
        std::vector<std::string> ids;
        for (const Value& id : project_.record(key::music).list(key::order)) {
            ids.push_back(id.as<std::string>());
        }
        std::ranges::copy(inputs_.ids(Referent::Track), std::back_inserter(ids));
        std::set<std::string> listed;
        std::vector<pack::Track> tracks;
        for (const std::string& id : ids) {
            if (listed.insert(id).second && tracks.size() < pack::most_tracks) {
                tracks.push_back({writer_.add_text(id), writer_.add_text(shown_track_name(id))});
            }
        }
        if (listed.size() > tracks.size()) {
            report_.at({1, 1}).warning("there are {} tracks, and the music player takes the first {}; remove some",
                                       listed.size(), tracks.size());
        }
        writer_.add(pack::game_section::tracks, tracks);
    }

    StepInputs& inputs_;
    Record project_;
    Diagnostics& problems_;
    Reporter report_;
    std::vector<GameWord> words_;
    pack::Writer writer_{pack::game_file};
    std::vector<pack::Passage> passages_;
    std::map<std::string, std::set<std::string>> pictures_; ///< Keyed by screen.
};

} // namespace

Step game_step(Target target) {
    const auto run = [target](StepInputs& inputs) {
        StepResult result;
        GameFacts facts;
        Bytes file = GamePacker(inputs, result.problems).pack(facts);
        result.facts = Facts::of(facts);
        depend_on_lines_of_problems(result.problems, inputs);
        result.add(target, baked::game_path, std::move(file));
        return result;
    };
    return {.name = fmt::format("campaign for {}", name_of(target)), .run = run};
}

} // namespace orrery
