#include "pipeline/check/references.h"

#include "formats/io/text.h"

#include <algorithm>

namespace orrery {
namespace {

std::string how_to_add(Referent referent) {
    if (referent == Referent::EnemyKind) {
        return fmt::format("add it to 'enemy_kinds' in {}", project_file_name);
    }
    if (referent == Referent::Sound || referent == Referent::Track) {
        return fmt::format("put a WAV, FLAC or Ogg file in {}/", folder_for(referent));
    }
    return fmt::format("put its file in {}/", folder_for(referent));
}

} // namespace

void ReferenceChecker::check(const Record& record, const Reporter& report) {
    for (const Entry& entry : record.entries()) {
        check_value(*entry.field, entry.value, report);
    }
}

std::string ReferenceChecker::fault_of(Referent referent, const std::string& id) {
    if (inputs_.has(referent, id)) {
        return "";
    }
    const std::vector<std::string>& ids = inputs_.ids(referent);
    if (const auto other = std::ranges::find(ids, lower_case(id), lower_case); other != ids.end()) {
        return fmt::format("the {} '{}' is in the wrong letter case; write '{}'", noun_for(referent), id, *other);
    }
    return fmt::format("there is no {} '{}'; {}", noun_for(referent), id, suggest(id, ids, how_to_add(referent)));
}

void ReferenceChecker::check_value(const Field& field, const Value& value, const Reporter& report) {
    if (const auto* list = std::get_if<List>(&value.data)) {
        for (const Value& item : *list) {
            check_value(field, item, report);
        }
    } else if (field.kind == FieldKind::Record) {
        check(value.as<Record>(), report);
    } else if (field.kind == FieldKind::Reference && field.referent != Referent::Object) {
        const auto& id = value.as<std::string>();
        const bool means_none = id.empty() && field.fallback == value;
        const auto [fault, is_new] = faults_.try_emplace({field.referent, id});
        if (is_new) {
            fault->second = id.empty() ? fmt::format("the {} has no name; give one", noun_for(field.referent))
                                       : fault_of(field.referent, id);
        }
        if (!means_none && !fault->second.empty()) {
            report.at(value.position).error("{}", fault->second);
        }
    }
}

} // namespace orrery
