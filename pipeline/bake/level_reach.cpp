#include "pipeline/bake/level_reach.h"

#include "formats/baked/layout.h"

namespace orrery {
namespace {

class Reach {
public:
    Reach(StepInputs& inputs, BakedLevelFacts& facts) : inputs_(inputs), facts_(facts) {}

    void visit(const Level& level) {
        visit(level.settings);
        for (const auto& [key, object] : level.objects) {
            visit(object);
        }
    }

    /// The default of an own field counts, as the level holds it.
    void visit(const Record& record) {
        for (const Field& field : record.table().fields) {
            const bool may_name = field.kind == FieldKind::Record || field.kind == FieldKind::Reference;
            if (!may_name || !(field.is_own || record.is_given(field.name)) ||
                record.value(field.name).is_empty()) {
                continue;
            }
            const Value& value = record.value(field.name);
            for (const Value& item : field.is_list ? std::span(value.as<List>()) : std::span(&value, 1)) {
                if (field.kind == FieldKind::Record) {
                    visit(item.as<Record>());
                } else {
                    follow(field, item.as<std::string>());
                }
            }
        }
    }

private:
    void follow(const Field& field, const std::string& id) {
        if (id.empty() || !seen_.emplace(field.referent, id).second) {
            return;
        }
        if (field.referent == Referent::Sprite) {
            facts_.level.uses.sprites.insert(id);
        } else if (field.referent == Referent::Model) {
            facts_.level.uses.models.insert(id);
        } else if (field.referent == Referent::Sound) {
            facts_.named_files.insert(baked::sound_path(id, ".vag"));
        } else if (field.referent == Referent::EnemyKind) {
            if (const Record* const kind = inputs_.item(key::enemy_kinds, id)) {
                visit(*kind);
            }
        }
    }

    StepInputs& inputs_;
    BakedLevelFacts& facts_;
    std::set<std::pair<Referent, std::string>> seen_;
};

} // namespace

void add_reach(const Level& level, const Record& settings, StepInputs& inputs, BakedLevelFacts& facts) {
    Reach reach(inputs, facts);
    reach.visit(level);
    reach.visit(settings);
}

} // namespace orrery
