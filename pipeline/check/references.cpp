#include "pipeline/check/references.h"

#include "formats/io/text.h"

#include <algorithm>

namespace orrery {
namespace {

std::string how_to_add(Referent referent) {
    switch (referent) {
    case Referent::Sprite:
    case Referent::Texture:
        return fmt::format("put its image in {}/", folder_for(referent));
    case Referent::Heightmap:
        return fmt::format("put its file in {}/", terrain_folder);
    case Referent::Level:
    case Referent::SurfaceLevel:
        return fmt::format("put its file in {}/", levels_folder);
    case Referent::EnemyKind:
        return fmt::format("add it to 'enemy_kinds' in {}", project_file_name);
    }
    return {};
}

} // namespace

ReferenceChecker::ReferenceChecker(const Project& project) {
    for (const Referent referent : {Referent::Sprite, Referent::Heightmap, Referent::Texture, Referent::Level,
                                    Referent::SurfaceLevel, Referent::EnemyKind}) {
        known_[referent] = known_ids(referent, project.catalogue, project.settings);
    }
}

void ReferenceChecker::check(const Record& record, const Reporter& report) const {
    for (const Entry& entry : record.entries()) {
        check_value(*entry.field, entry.value, report);
    }
}

void ReferenceChecker::check_value(const Field& field, const Value& value, const Reporter& report) const {
    if (const auto* list = std::get_if<List>(&value.data)) {
        for (const Value& item : *list) {
            check_value(field, item, report);
        }
    } else if (field.kind == FieldKind::Record) {
        check(value.as<Record>(), report);
    } else if (field.kind == FieldKind::Reference) {
        const auto& id = value.as<std::string>();
        const std::vector<std::string>& ids = known_.at(field.referent);
        const bool means_none = id.empty() && field.fallback == value;
        if (!means_none && !std::ranges::binary_search(ids, id)) {
            std::string& advice = advice_[{field.referent, id}];
            if (advice.empty()) {
                advice = suggest(id, ids, how_to_add(field.referent));
            }
            report.at(value.position).error("there is no {} '{}'; {}", noun_for(field.referent), id, advice);
        }
    }
}

} // namespace orrery
