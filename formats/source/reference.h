#pragma once

#include <string>

namespace orrery {

/// Every table as Markdown: the text of docs/look-up/reference.md.
std::string format_reference();

} // namespace orrery
