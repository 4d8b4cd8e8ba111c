#include "runtime/hosts/psx/program/memory_card.h"

namespace orrery::console {

std::optional<pack::SavedGame> MemoryCard::load() {
    constexpr std::uint32_t most_blocks = 1;
    static_assert(pack::save_bytes_for(pack::most_levels_on_console, pack::most_campaign_variables_on_console) <=
                  card_file_capacity(most_blocks));
    alignas(4) std::array<std::uint8_t, card_file_capacity(most_blocks)> buffer;
    const std::optional<ByteView> bytes = file_.load(buffer);
    trouble_ = file_.trouble();
    if (!bytes) {
        return std::nullopt;
    }
    pack::SavedGame game;
    const pack::Fault fault = pack::open(*bytes, game);
    if (fault == pack::Fault::OtherVersion) {
        file_.leave_alone();
        trouble_ = game::Text("The saved game is from a newer version. It is left alone, and nothing is saved.");
        return std::nullopt;
    }
    if (fault != pack::Fault::None) {
        trouble_ = game::Text("The saved game is damaged.");
        return std::nullopt;
    }
    return game;
}

bool MemoryCard::save(const pack::SavedGame& game) {
    const bool is_saved = file_.save(pack::write_save(game).bytes());
    trouble_ = file_.trouble();
    return is_saved;
}

} // namespace orrery::console
