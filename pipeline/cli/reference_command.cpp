#include "formats/source/reference.h"
#include "pipeline/cli/command.h"

namespace orrery::cli {

Action define_reference(CLI::App& /*app*/) {
    return [](Outcome& outcome) { outcome.text = format_reference(); };
}

} // namespace orrery::cli
