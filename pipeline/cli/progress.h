#pragma once

#include "pipeline/bake/bake.h"

namespace orrery::cli {

/// Shows progress on standard error: a bar on a terminal, and elsewhere a plain line for each step that is redone.
/// A step with a reason gets its line on a terminal too.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    ~Progress();

    void show(const StepProgress& news) const;

private:
    int terminal_columns_ = 0; ///< 0 if standard error is not a terminal.
};

} // namespace orrery::cli
