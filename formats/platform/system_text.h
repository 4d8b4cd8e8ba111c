#pragma once

#include <optional>
#include <string>

/// What the system's C library does with text, and the standard library does not.
namespace orrery {

/// Whether a name fits a shell pattern, in which `*` and `?` also match `/`. A name with brackets in it matches
/// itself too.
///
/// Qt 6.4's wildcards will not do: they never match `/`, have no escapes, and refuse a lone `[`.
bool matches_wildcards(const std::string& pattern, const std::string& name);

/// The byte order is that of the mark at the start. Nothing if the text is not valid.
std::optional<std::string> utf16_to_utf8(std::string wide);

} // namespace orrery
