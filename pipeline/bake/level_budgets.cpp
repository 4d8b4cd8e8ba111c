#include "pipeline/bake/level_budgets.h"

#include "formats/pack/console_data.h"
#include "runtime/hosts/psx/drawing_space.h"

namespace orrery {
namespace {

/// A little more than the disc's index takes, with the program's note of which pictures are loaded.
std::size_t index_bytes(const ConsoleLayoutFacts& layout, std::size_t sound_count) {
    constexpr std::size_t for_letters_and_headers = 2'048;
    constexpr std::size_t for_a_name = 96;
    return for_letters_and_headers + sound_count * sizeof(pack::ConsoleSoundEntry) +
           (layout.files.size() + layout.loads.size()) * (sizeof(pack::ConsolePicture) + 3) +
           layout.loads.size() * (sizeof(pack::ConsoleLoadList) + for_a_name) + 2 * layout.listed_files;
}

} // namespace

SharedCosts::SharedCosts(const ConsoleLayoutFacts& layout, const GameFacts& game, std::vector<Budget::User> sounds)
    : ram{{"the program", console_program_bytes()},
          {"the campaign's texts", game.bytes},
          {"the disc's index", index_bytes(layout, sounds.size())}},
      sound_ram(std::move(sounds)) {
    if (game.is_reworded) {
        ram.push_back({"the room to draw translated words", console::rewording_bytes()});
    }
}

LevelBudgets level_budgets(const LevelCosts& level_only, const ConsoleLoad& load, const SharedCosts& shared) {
    LevelBudgets budgets;
    budgets.vram.is_crowded = load.is_crowded;
    budgets.vram.add(load.vram);
    budgets.sound_ram.add(shared.sound_ram);
    budgets.ram.add(shared.ram);
    for (const LevelCosts* costs : {&level_only, &load.costs}) {
        budgets.ram.add(costs->ram);
        budgets.packets.add(costs->packets);
        budgets.frame.add(costs->frame);
    }
    budgets.frame.limit = level_only.frame_limit_cycles;
    budgets.packets.limit = budgets.ram.limit - std::min(budgets.ram.limit, budgets.ram.used());
    budgets.ram.add({"the GPU's packets", budgets.packets.used(), "use fewer objects"});
    return budgets;
}

void report_budgets(const LevelBudgets& budgets, const Reporter& report) {
    for (const Budget* memory : {&budgets.vram, &budgets.ram, &budgets.sound_ram}) {
        if (memory->is_over()) {
            report.error("{}", memory->complaint());
        }
    }
    if (budgets.frame.is_over()) {
        report.warning("{}", budgets.frame.complaint());
    }
}

} // namespace orrery
