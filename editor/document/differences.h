#pragma once

#include "editor/document/workspace.h"

/// How the selected instance differs from its prefab. Every function here needs the selection to be one instance.
namespace orrery::editor {

/// One overridden field, or one argument.
struct Difference {
    std::string member; ///< Empty for an argument.
    std::string key;    ///< The field's key, or the parameter's name.
    std::string was;    ///< As YAML, or a few words.
    std::string now;
};

std::vector<Difference> differences_of(const Document& document);

/// One step of the document's history.
void revert(Document& document, std::span<const Difference> differences);

/// Moves the values into the instance's prefab, as one step of the project's history. For a nested member, that
/// prefab gets the override. Refuses a link to an object that the prefab does not have.
bool apply_to_prefab(Workspace& workspace, Document& document, std::span<const Difference> differences,
                     Diagnostics& problems);

} // namespace orrery::editor
