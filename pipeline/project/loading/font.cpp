#include "pipeline/project/loading/font.h"

#include "runtime/game/letters.h"

namespace orrery {
namespace {

constexpr std::size_t most_font_letters = 1'024;

std::optional<FontDrawer> open_font(StepInputs& inputs, Diagnostics& problems) {
    const Record project = inputs.settings({key::font});
    const Record& settings = project.record(key::font);
    const Reporter in_project = project_reporter(problems);
    const std::optional<std::string> path =
        settings.text(key::file).empty() ? std::nullopt : inputs.path_of(Referent::Font, settings.text(key::file));
    if (!path) {
        return art::draw_stroke_font; // A name that leads nowhere is reported with the project's other references.
    }
    const std::u32string letters = letters_listed(settings.text(key::letters));
    if (letters.size() > most_font_letters) {
        in_project.at(settings.position_of(key::letters))
            .error("the font lists {} letters, and the limit is {}; list only those that the game shows",
                   letters.size(), most_font_letters);
        return std::nullopt;
    }
    const std::optional<Bytes> file = inputs.read(*path, problems);
    if (!file) {
        return std::nullopt;
    }
    const Reporter report(problems, *path);
    if (!is_image_extension(extension_of(*path))) {
        return outline_font(*file, letters, inputs.translated_letters(), report);
    }
    std::optional<Image> picture = decode_image(*file, report);
    return picture ? bitmap_font(std::move(*picture), letters, settings, report) : std::nullopt;
}

} // namespace

std::u32string letters_listed(std::string_view text) {
    std::u32string letters;
    while (!text.empty()) {
        if (const game::Letter letter = game::composed(game::next_letter(text)); letter.code >= ' ') {
            letters += letter.code;
        }
    }
    return letters;
}

std::optional<FontDrawer> load_font(StepInputs& inputs, Diagnostics& problems) {
    std::optional<FontDrawer> draw = open_font(inputs, problems);
    if (!draw) {
        return std::nullopt;
    }
    const std::u32string listed = letters_listed(inputs.settings({key::font}).record(key::font).text(key::letters));
    return [draw = std::move(*draw), listed](int line_px) {
        std::optional<art::FontPictures> font = draw(line_px);
        if (font) {
            complete_font(*font, listed);
        }
        return font;
    };
}

} // namespace orrery
