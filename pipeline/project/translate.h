#pragma once

#include "pipeline/project/translations.h"

namespace orrery {

inline constexpr std::string_view translation_template_path = "translations/template.pot";

struct TranslationProgress {
    std::string code;
    std::size_t translated = 0;
    std::size_t fuzzy = 0;
    std::size_t untranslated = 0;
    std::size_t obsolete = 0;
};

struct TranslationUpdate {
    std::size_t text_count = 0;
    std::vector<TranslationProgress> languages;
};

/// Writes the template, and makes or updates the `.po` file of each language, or with none given each that is
/// there. A file with errors is left as it is. So are all, if the project's texts cannot all be read.
std::optional<TranslationUpdate> update_translations(const ProjectFiles& files, std::vector<std::string> codes,
                                                     Diagnostics& problems);

} // namespace orrery
