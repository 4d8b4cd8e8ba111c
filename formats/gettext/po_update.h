#pragma once

#include "formats/gettext/po_file.h"

namespace orrery::po {

/// The flag by which gettext's tools and Poedit check a translation's `{placeholders}`.
inline constexpr std::string_view brace_format = "python-brace-format";

/// A translation brought up to date with a template, whose first entry is its header, as `msgmerge` does it.
/// The template gives the order, the notes and the places, and the translation all else. What the template lacks
/// becomes obsolete, and comes back if the template gets it again. A new text that is like one which has just gone
/// gets that one's translation, marked as fuzzy.
File updated(File translation, const File& fresh);

} // namespace orrery::po
