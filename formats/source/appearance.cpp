#include "formats/source/appearance.h"

#include "formats/source/keys.h"

namespace orrery {

Appearance first_named(std::initializer_list<const Record*> records, builtin::Sprite otherwise, double size) {
    for (const Record* record : records) {
        if (const std::string& model = record->text(key::model); !model.empty()) {
            return {std::string(model_sprite_prefix) + model, model, size};
        }
        if (!record->text(key::sprite).empty()) {
            return {record->text(key::sprite), "", size};
        }
    }
    return {std::string(otherwise.id), "", size};
}

} // namespace orrery
