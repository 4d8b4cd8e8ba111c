#pragma once

#include "editor/playtest/verdicts.h"

#include <QPalette>

class QLabel;

namespace orrery::editor {

/// How a level's standing is put to the user.
struct VerdictLook {
    QString brief;    ///< Fits beside a level's name.
    QString sentence; ///< Plain text.
    QColor colour;    ///< Grey while it is out of date.
};

VerdictLook look_of(const Verdicts::Standing& standing, const QPalette& palette);

/// Tells the verdict on the level in front, and hides while there is none to tell.
QLabel* make_verdict_label(const Verdicts& verdicts);

} // namespace orrery::editor
