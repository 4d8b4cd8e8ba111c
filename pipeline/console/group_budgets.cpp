#include "pipeline/console/group_budgets.h"

#include "pipeline/console/memory_layout.h"
#include "runtime/hosts/psx/drawing_space.h"

namespace orrery {

LevelBudgets group_budgets(const Exports& exports, const ExportedGroup& group) {
    LevelBudgets budgets;
    budgets.is_for_external_engine = true;
    budgets.vram.users.clear();
    budgets.ram.users = {{"the BIOS", console::bios_bytes}};
    std::set<std::size_t> files;
    for (const std::size_t other : group.load) {
        files.insert(exports.groups[other].files.begin(), exports.groups[other].files.end());
    }
    for (const std::size_t index : files) {
        const ConsoleFile& file = exports.files[index].file;
        if (file.path.ends_with(".vag")) {
            budgets.sound_ram.add({file.path, loaded_bytes(file, sound_upload_step_bytes)});
        } else if (!file.path.ends_with(".tim")) {
            budgets.ram.add({file.path, file.bytes.size()});
        }
    }
    return budgets;
}

// One large group can leave no room for what all groups share. So of those that are only crowded, just the fullest
// is named.
void report_group_budgets(const std::map<std::string, LevelBudgets>& groups, const Reporter& report) {
    struct Advice {
        Budget LevelBudgets::* budget;
        std::string_view users;
        std::string_view rule;
    };
    for (const auto& [member, users, rule] :
         {Advice{&LevelBudgets::vram, "pictures", "give some a 'max_size' or 'bpp: 4'"},
          {&LevelBudgets::ram, "TMDs and the level", "lower 'triangles'"},
          {&LevelBudgets::sound_ram, "sounds", "lower a 'rate'"}}) {
        std::size_t most_used = 0;
        for (const auto& [group, budgets] : groups) {
            most_used = std::max(most_used, (budgets.*member).is_over() ? (budgets.*member).used() : 0);
        }
        for (const auto& [group, budgets] : groups) {
            const Budget& budget = budgets.*member;
            if (budget.used() > budget.limit || (budget.is_crowded && budget.used() == most_used)) {
                report.error("the {} of the group '{}' do not fit in {}: with all that is loaded beside them they "
                             "take {}{}. "
                             "The largest users are {}; split them under 'groups', or {} under 'assets'",
                             users, group, budget.name, budget.summary(),
                             budget.used() > budget.limit ? "" : ", in pieces that do not fit together",
                             budget.largest_users(), rule);
            }
        }
    }
}

} // namespace orrery
