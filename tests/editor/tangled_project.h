#pragma once

#include "tests/support/testing.h"

#include <map>

namespace orrery::test {

using Texts = std::map<std::string, std::string>;

/// A project in which many files name the sprite `rock`, the level `a`, the enemy kind `wasp` and the prefab
/// `post`.
Texts tangled_project();

/// Every file of a project by its path, but for the private folder's.
Texts texts_under(const fs::path& root);

} // namespace orrery::test
