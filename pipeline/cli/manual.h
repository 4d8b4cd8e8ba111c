#pragma once

#include <CLI/CLI.hpp>

/// The manual of a program and its subcommands, from the definitions that parse its command line.
namespace orrery::cli {

/// The text of docs/look-up/command-reference.md.
std::string markdown_manual(const CLI::App& program);

/// orrery(1), in roff.
std::string man_page(const CLI::App& program);

} // namespace orrery::cli
