#include "pipeline/level/import/vocabulary.h"

#include "formats/io/text.h"
#include "formats/source/object_type.h"

namespace orrery {

std::string loose_name(std::string_view name) {
    std::string loose = lower_case(name);
    std::erase_if(loose, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return loose;
}

Vocabulary::Vocabulary(const Project& project) : project_(project), schema_(Schema::of(project.settings)) {
    for (const Table& table : schema_.object_tables(LevelKind::Orbit)) {
        Record object(table);
        object.set(key::type, table.key);
        for (const std::string& name : table.field(key::type).choices) {
            by_name_.insert_or_assign(name, object);
            by_name_.emplace(loose_name(name), object);
        }
    }
    for (const std::string& kind : ids(Referent::EnemyKind)) {
        Record enemy(*schema_.find(LevelKind::Orbit, Trait::Enemy));
        enemy.set(key::type, enemy.table().key);
        enemy.set(key::kind, kind);
        by_name_.emplace(loose_name(kind), std::move(enemy));
    }
}

const Record* Vocabulary::object_named(const std::string& name) const {
    const std::string loose = loose_name(name);
    const std::string unnumbered = loose.substr(0, loose.find_last_not_of("0123456789.#()") + 1);
    for (const std::string& spelling : {name, loose, unnumbered}) {
        if (const auto found = by_name_.find(spelling); found != by_name_.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

drawing::Meaning Vocabulary::meaning_of(const std::string& name) const {
    const Record* const object = object_named(name);
    if (object == nullptr) {
        return drawing::Meaning::Nothing;
    }
    return object->has(Trait::Filled) || object->has(Trait::Rule) ? drawing::Meaning::Ground
                                                                  : drawing::Meaning::Item;
}

const std::vector<std::string>& Vocabulary::ids(Referent referent) const {
    const auto [entry, is_new] = ids_.try_emplace(referent);
    if (is_new) {
        const Referent listed = referent == Referent::SurfaceLevel ? Referent::Level : referent;
        entry->second = known_ids(listed, project_.catalogue, project_.settings);
    }
    return entry->second;
}

} // namespace orrery
