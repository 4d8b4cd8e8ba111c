#pragma once

#include "pipeline/assets/palette/image_to_tim.h"
#include "pipeline/bake/facts.h"

/// Sprites and models on their way to being the console's TIMs.
namespace orrery {

struct Draft {
    ConsolePicture picture;
    TimSource source;
};

/// Pictures that share a palette. The first rule sets their depth, dither and blending.
struct PaletteGroup {
    Record rule = Record(project_table());
    std::vector<Draft> drafts;
    bool is_quantised = false;
    bool has_translucent_texture = false;

    void quantise();
};

/// Gathers pictures, and joins those whose rules name one palette.
class PaletteGroups {
public:
    void add(PaletteGroup group, Diagnostics& problems);

    /// Quantises what is not yet, and moves every picture to `art`.
    void finish(ConsoleArt& art) &&;

private:
    std::vector<PaletteGroup> groups_;
    std::map<std::string, std::size_t> shared_; ///< Indices of `groups_`, by the palette's name.
};

/// A blend mode, as a TSB has it. Nothing if the rule has none.
std::optional<int> blend_mode_of(const Record& rule);

/// Whether the rule asks for any of these, so that a TIM, a TMD or an RSD cannot be taken as it is.
bool sets_any(const Record& rule, std::initializer_list<FieldKey> keys);

/// A picture whose TIM is a source, and keeps its palette and its place.
PaletteGroup taken_as_it_is(ConsolePicture picture, const psx::Tim& tim, const Record& rule);

/// Adds the model to `art`, and its textures to `groups`. False if it could not be read.
bool draft_console_model(const std::string& id, StepInputs& inputs, PaletteGroups& groups, ConsoleArt& art,
                         Diagnostics& problems);

} // namespace orrery
