#include "pipeline/level/check/references.h"

#include "formats/io/text.h"
#include "formats/source/record_references.h"
#include "pipeline/project/asset_kinds.h"

#include <algorithm>

namespace orrery {
namespace {

std::string how_to_add(Referent referent) {
    if (referent == Referent::EnemyKind) {
        return fmt::format("add it to 'enemy_kinds' in {}", project_file_name);
    }
    const AssetKind& kind = asset_kind(referent);
    return fmt::format("put {} in {}/", kind.formats.to_supply, kind.folder);
}

} // namespace

void ReferenceChecker::check(const Record& record, const Reporter& report) {
    for_each_reference(record, [&](const Record& /*holder*/, const Field& field, const Value& value) {
        const auto& id = value.as<std::string>();
        if (is_local(field.referent) || (id.empty() && field.fallback == value) ||
            std::ranges::count(field.choices, id) > 0) {
            return;
        }
        const auto [fault, is_new] = faults_.try_emplace({field.referent, id});
        if (is_new) {
            fault->second = id.empty() ? fmt::format("the {} has no name; give one", noun_for(field.referent))
                                       : fault_of(field.referent, id);
        }
        if (!fault->second.empty()) {
            report.at(value.position).because_unknown(noun_for(field.referent), id).error("{}", fault->second);
        }
    });
}

std::string ReferenceChecker::fault_of(Referent referent, const std::string& id) {
    if (inputs_.has(referent, id) || (referent == Referent::EnemyKind && find_builtin_enemy_kind(id) != nullptr)) {
        return "";
    }
    const std::vector<std::string>& ids = inputs_.ids(referent);
    if (const auto other = std::ranges::find(ids, lower_case(id), lower_case); other != ids.end()) {
        return fmt::format("the {} '{}' is in the wrong letter case; write '{}'", noun_for(referent), id, *other);
    }
    return fmt::format("there is no {} '{}'; {}", noun_for(referent), id, suggest(id, ids, how_to_add(referent)));
}

} // namespace orrery
