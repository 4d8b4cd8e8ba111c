#include "editor/document/removal.h"

#include "editor/document/edits.h"
#include "editor/document/parameter_edits.h"
#include "editor/document/rule_words.h"
#include "editor/document/satellites.h"
#include "editor/document/values.h"

namespace orrery::editor {
namespace {

class Removal {
public:
    explicit Removal(Document& document) : document_(document) {
        for (const ObjectKey key : document.selection()) {
            ids_.insert(document.level()->objects.at(key).text(key::id));
        }
        for (const auto& [key, object] : document.level()->objects) {
            if (!document.selection().contains(key)) {
                ids_.erase(object.text(key::id)); // Another object with the same id remains.
            }
        }
    }

    RemovalEffects run(std::string_view verb, bool keeps_names) {
        const Selection& selection = document_.selection();
        if (selection.empty()) {
            return {};
        }
        const Selection satellites = satellites_of(document_, selection);
        ObjectStates states;
        Selection unselected;
        for (const auto& [key, object] : document_.level()->objects) {
            if (selection.contains(key)) {
                states.emplace(key, std::nullopt);
            } else if (satellites.contains(key) || is_named_by(object)) {
                if (Record after = mended(object, object.text(key::id), keeps_names); after != object) {
                    states.emplace(key, std::move(after));
                    unselected.insert(key);
                }
            }
        }
        swap_objects_and_settings(document_, selection_label(verb, document_), std::move(states),
                                  std::move(unselected), mended(document_.level()->settings, "", keeps_names));
        return effects_;
    }

private:
    bool is_gone(const Value& id) const {
        return ids_.contains(id.as<std::string>()) || ids_.contains(instance_id_of(id.as<std::string>()));
    }

    bool is_named_by(const Record& record) const {
        return std::ranges::any_of(names_in(record, Referent::Object, document_.drawables().prefabs()),
                                   [this](const std::string& id) { return is_gone({id}); });
    }

    /// With no target, a trigger would wait for the player, or for every object of a type.
    bool is_awaited(const Field& field, const Record& record) const {
        return field.role == Role::Group &&
               record.type().uses(field.name, record, document_.drawables().appearances());
    }

    void drop_names(Record& record) const {
        drop_parameter_targets(record, [this](const std::string& id) { return is_gone({id}); });
        if (const Drawable* const hub = document_.drawables().hub_of(record);
            hub != nullptr && document_.selection().contains(hub->key)) {
            detach_from_hub(record, document_.drawables());
        }
        for (const Field& field : record.table().fields) {
            if (!refers_to(field, Referent::Object) || !record.is_set(field.name)) {
                continue;
            }
            if (field.is_list) {
                List ids = record.list(field.name);
                if (std::erase_if(ids, [this](const Value& id) { return is_gone(id); }) > 0) {
                    record.set(field.name, ids.empty() && !field.is_required ? Value{} : Value{std::move(ids)});
                }
            } else if (is_gone(record.value(field.name)) && !field.is_own && !is_awaited(field, record)) {
                record.set(field.name, {}); // The reference had no effect.
            }
        }
    }

    Record mended(const Record& record, const std::string& id, bool keeps_names) {
        Record after = record;
        if (!keeps_names) {
            drop_names(after);
        }
        if (is_named_by(after)) {
            effects_.waiting.insert(id);
        } else if (after != record) {
            effects_.changed.insert(id);
        }
        return after;
    }

    Document& document_;
    std::set<std::string> ids_;
    RemovalEffects effects_;
};

} // namespace

RemovalEffects remove_selection(Document& document) {
    return Removal(document).run("Delete", false);
}

RemovalEffects cut_selection(Document& document) {
    return Removal(document).run("Cut", true);
}

} // namespace orrery::editor
