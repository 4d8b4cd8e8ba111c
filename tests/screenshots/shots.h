#pragma once

#include "tests/support/testing.h"

#include <map>

namespace orrery::test {

/// By a picture's name, the function that writes it to a path.
using Shots = std::map<std::string, std::function<void(const fs::path&)>>;

Shots editor_shots();
Shots game_shots();

/// A copy of a project in samples/, which is made once and may be changed.
fs::path copy_of_sample(const std::string& name);

} // namespace orrery::test
