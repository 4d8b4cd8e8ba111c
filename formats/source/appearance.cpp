#include "formats/source/appearance.h"

#include "formats/source/keys.h"

namespace orrery {

Appearance first_named(std::initializer_list<const Record*> records, builtin::Sprite otherwise, double size) {
    for (const Record* record : records) {
        const bool hides_model = record->is_set(key::sprite) && !record->is_set(key::model);
        if (const std::string& model = record->text(key::model); !model.empty() && !hides_model) {
            return {std::string(model_sprite_prefix) + model, model, size};
        }
        if (!record->text(key::sprite).empty()) {
            return {record->text(key::sprite), "", size};
        }
    }
    return {std::string(otherwise.id), "", size};
}

} // namespace orrery
