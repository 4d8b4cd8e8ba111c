#include "runtime/shell/context.h"

#include "runtime/shell/bindings.h"

namespace orrery::shell {
namespace {

pack::SavedGame saved_or_new(const pack::GameView& game, const Host& host, const Setup& setup) {
    if (setup.saved != nullptr) {
        return *setup.saved;
    }
    return {.progress = {.credits = game.settings.starting_credits},
            .options = {.music = game.settings.music, .bindings = host.default_bindings()}};
}

/// A bonus that was earned stays earned when the project moves it in its list, and is forgotten when it goes.
void follow_bonuses(pack::SavedGame& saved, const pack::Variant& variant) {
    if (saved.bonus_keys == variant.bonus_keys) {
        return;
    }
    for (pack::LevelRecord& record : saved.progress.used_records()) {
        std::uint32_t bits = 0;
        for (std::size_t bonus = 0; bonus < pack::bonus_count; ++bonus) {
            const std::uint32_t key = variant.bonus_keys[bonus];
            const auto before = std::ranges::find(saved.bonus_keys, key) - saved.bonus_keys.begin();
            bits |= key != 0 && record.has_bonus(static_cast<std::size_t>(before)) ? 1U << bonus : 0;
        }
        record.bonus_bits = static_cast<std::uint8_t>(bits);
    }
    saved.bonus_keys = variant.bonus_keys;
}

} // namespace

Context::Context(const pack::GameView& game_data, const pack::SpriteTable& sprite_table, Host& machine,
                 const Setup& start)
    : game(game_data),
      sprites(sprite_table),
      host(machine),
      setup(start),
      saved(saved_or_new(game, host, setup)),
      career(game, host, saved.progress),
      jukebox(game.tracks.size(), setup.seed) {
    const pack::Bindings defaults = host.default_bindings();
    for (std::size_t device = 0; device < defaults.size(); ++device) {
        bind_new_actions(saved.options.bindings[device], defaults[device]);
    }
    choose_language(setup.language != 0 ? setup.language : saved.options.language);
    follow_bonuses(saved, game.variant);
}

void Context::choose_language(std::uint32_t code_hash) {
    saved.options.language = code_hash;
    words = game.words_in(code_hash);
}

bool Context::has_shop() const {
    return game.variant.lacks_shop == 0 &&
           std::ranges::any_of(game.shop, [](const pack::ShopItem& item) { return item.top_grade > 0; });
}

void Context::open(ScreenId next) {
    return_to(next);
    row() = 0;
}

void Context::return_to(ScreenId next) {
    screen = next;
    age_ticks = 0;
    if (is_unsaved) {
        save();
    }
}

void Context::tell(const game::Text& text) {
    notice = text;
    notice_ticks_left = 10 * sim::ticks_per_second;
}

void Context::save() {
    is_unsaved = false;
    if (is_lone_level()) {
        return;
    }
    if (const std::string_view trouble = host.save(saved); !trouble.empty()) {
        tell(trouble);
    }
}

void Context::move_cursor(std::size_t row_count) {
    if (row_count > 1 && pressed.has(Button::Up) != pressed.has(Button::Down)) {
        row() = (row() + (pressed.has(Button::Up) ? row_count - 1 : 1)) % row_count;
        play_sound(game::menu_sound::move);
    }
}

bool Context::confirms() {
    if (pressed.has(Button::Confirm)) {
        play_sound(game::menu_sound::choose);
    }
    return pressed.has(Button::Confirm);
}

bool Context::goes_back() {
    if (pressed.has(Button::Back)) {
        play_sound(game::menu_sound::move);
    }
    return pressed.has(Button::Back);
}

bool Context::adjust(std::uint8_t& value, std::size_t most) {
    const int step = (pressed.has(Button::Right) ? 1 : 0) - (pressed.has(Button::Left) ? 1 : 0);
    const auto wanted = static_cast<std::uint8_t>(std::clamp(value + step, 0, static_cast<int>(most)));
    if (step == 0 || wanted == value) {
        return false;
    }
    value = wanted;
    is_unsaved = true;
    play_sound(game::menu_sound::move);
    return true;
}

bool Context::toggle(std::uint8_t& flag) {
    if (!pressed.has(Button::Left) && !pressed.has(Button::Right) && !pressed.has(Button::Confirm)) {
        return false;
    }
    flag = flag == 0 ? 1 : 0;
    is_unsaved = true;
    play_sound(game::menu_sound::choose);
    return true;
}

} // namespace orrery::shell
