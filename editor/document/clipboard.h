#pragma once

#include "editor/document/document.h"

namespace orrery::editor {

/// The selection as lines of a level's file, so that it can be pasted into a text editor too.
std::string selection_as_text(const Document& document);

struct Pasted {
    std::size_t added = 0;
    std::size_t left_out = 0; ///< A second start, and types that this kind of level lacks.
    std::string refusal;      ///< Why an instance of a prefab was left out, if one was.
};

/// Adds the objects in `text`, centred on `at` or else at their old places.
Pasted paste_objects(Document& document, std::string_view text, std::optional<Pair> at);

Pasted duplicate_selection(Document& document, Pair offset);

} // namespace orrery::editor
