#pragma once

#include <string>
#include <string_view>

namespace orrery {

/// The lines that both texts share, with git's markers around each run that differs. Keeping the first half of
/// every conflict gives `ours`, and keeping the second gives `theirs`.
std::string with_conflict_markers(std::string_view ours, std::string_view theirs);

} // namespace orrery
