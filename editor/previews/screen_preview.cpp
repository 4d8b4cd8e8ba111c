#include "editor/previews/screen_preview.h"

#include "formats/baked/pack_writer.h"
#include "formats/base/palette.h"
#include "formats/io/real.h"
#include "pipeline/bake/facts.h"
#include "pipeline/bake/steps.h"
#include "pipeline/level/packed_settings.h"
#include "runtime/game/message.h"
#include "runtime/player/keys.h"

namespace orrery::editor {

void ScreenPreview::renew_art(const std::set<std::string>& measured) {
    if (const std::pair source(workspace_.artwork().revision(), measured); !art_ || source != art_source_) {
        art_.emplace(workspace_, measured);
        art_source_ = source;
    }
}

void ScreenPreview::start_shell() {
    shell_.reset();
    StepInputs inputs(workspace_.artwork().sources());
    StepResult baked = game_step(Target::Desktop).run(inputs);
    std::set<std::string> pictures;
    for (const LevelFacts& screen : baked.facts.as<GameFacts>().screens) {
        pictures.insert(screen.uses.sprites.begin(), screen.uses.sprites.end());
    }
    renew_art(pictures);
    game_ = pack::Loaded<pack::GameView>::from_bytes(std::move(baked.outputs.front().bytes),
                                                     Reporter(baked.problems, ""))
                .value();
    shell_ =
        std::make_unique<shell::Shell>(**game_, art_->table(), static_cast<shell::Host&>(*this), shell::Setup{});
}

void ScreenPreview::show_title() {
    start_shell();
}

void ScreenPreview::show_shop() {
    start_shell();
    shell_->show_shop();
}

void ScreenPreview::show_story(FieldKey story, std::optional<std::size_t> galaxy, std::size_t first_passage) {
    constexpr int ticks_to_fade_in = 24; // Skipped, or the preview would flicker during typing.
    start_shell();
    const pack::GameView& game = **game_;
    const pack::Story of_the_game = story == key::ending ? game.settings.ending : game.settings.opening;
    const pack::Story told = !galaxy                          ? of_the_game
                             : *galaxy < game.galaxies.size() ? game.galaxies[*galaxy].story
                                                              : pack::Story{};
    shell_->show_story(told, first_passage);
    for (int count = 0; count < ticks_to_fade_in; ++count) {
        tick();
    }
}

void ScreenPreview::show_message(const Record& cue) {
    shell_.reset();
    renew_art(art_source_.second);
    pack::Writer unused(pack::level_file);
    const pack::Cue packed = pack_cue(cue, unused);
    const shell::KeyedText text(cue.text(key::message), *this, shell::Device::Keyboard, default_bindings());
    if (const Cue wanted{std::string(text.view()), packed.style, packed.ticks};
        std::exchange(cue_, wanted) != wanted) {
        cue_age_ticks_ = 0;
    }
}

void ScreenPreview::tick() {
    constexpr std::uint32_t pause_ticks = 20;
    if (shell_) {
        shell_->tick({});
    }
    cue_age_ticks_ = (cue_age_ticks_ + 1) % (cue_.ticks + pause_ticks);
}

void ScreenPreview::paint(QPainter& painter) {
    if (!art_) {
        return;
    }
    const QSizeF screen = shell_ ? QSizeF(1'280, 720) : QSizeF(std::min(900, 2 * width()), 240);
    game::DrawList list(shapes_, to_fixed<Length>(screen.width()), art_->table());
    if (shell_) {
        shell_->draw(list);
    } else {
        game::Message message{.text = cue_.text,
                              .style = cue_.style,
                              .look = {30, colours::text, game::Align::Centre},
                              .wrap_width = to_fixed<Length>(screen.width() - 40)};
        message.at =
            to_point(screen.width() / 2,
                     (screen.height() - to_double(game::message_height(list, message)) + message.look.size) / 2);
        game::draw_message(list, message, cue_age_ticks_, cue_.ticks);
    }
    const QRectF place = fitted_in(rect(), screen);
    painter.setClipRect(shell_ ? place.toRect() : rect());
    painter.translate(place.topLeft());
    painter.scale(place.width() / screen.width(), place.width() / screen.width());
    art_->paint(painter, list);
}

pack::Bindings ScreenPreview::default_bindings() const {
    return player::default_key_bindings();
}

game::Line ScreenPreview::key_name(shell::Device device, std::uint16_t code) const {
    return game::Line().add(player::name_of_key(device, code));
}

std::string_view ScreenPreview::button_name(shell::Device /*device*/, shell::Button button) const {
    return button == shell::Button::Confirm ? "Enter" : "Esc";
}

} // namespace orrery::editor
