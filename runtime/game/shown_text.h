#pragma once

#include "runtime/game/text.h"
#include "runtime/sim/world.h"
#include "runtime/things/shown_data.h"

#include <optional>

/// A level's texts, with the values of the expressions that they have in braces.
namespace orrery::game {

/// The expressions of one text.
class Inserts {
public:
    Inserts() = default;

    /// `kept` has a word for each of the level's inserts. With none, each value is as it is now.
    Inserts(const sim::World& world, pack::TextRef text, std::span<const std::uint32_t> kept = {});

    /// Nothing if the braces hold no expression.
    std::optional<std::int32_t> value_of(std::string_view placeholder) const;

    /// Writes the present values into their places in `kept`.
    void keep(std::span<std::uint32_t> kept) const;

private:
    const sim::World* world_ = nullptr;
    std::span<const things::shown::Insert> inserts_;
    std::size_t first_ = 0;
    std::span<const std::uint32_t> kept_;
};

/// One of the level's texts, translated and with its values as they are now.
Line shown_line(const pack::Words& words, const sim::World& world, pack::TextRef text);

} // namespace orrery::game
