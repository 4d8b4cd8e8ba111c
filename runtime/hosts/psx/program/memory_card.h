#pragma once

#include "formats/pack/saved_game.h"
#include "runtime/hosts/psx/program/card_file.h"

namespace orrery::console {

/// The game's save, on the card in the first slot.
class MemoryCard {
public:
    explicit MemoryCard(std::string_view title, std::string_view product_code = {}) : file_(title, product_code) {}

    /// Nothing if the card has no usable save.
    std::optional<pack::SavedGame> load();

    bool save(const pack::SavedGame& game);

    /// The last failure, in words for the player.
    game::Text trouble() const { return trouble_; }

private:
    CardFile file_;
    game::Text trouble_;
};

} // namespace orrery::console
