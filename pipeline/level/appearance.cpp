#include "pipeline/level/appearance.h"

#include "formats/source/systems.h"
#include "formats/source/types/spawner.h"

namespace orrery {

Appearances::Appearances(const Record& project, LevelKind kind) : ObjectContext(project, kind) {
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        system_sprites_[system] = system_of(project, static_cast<pack::System>(system)).sprite;
    }
}

pack::Look Appearances::look_of(const Appearance& appearance) const {
    return {name_hash(appearance.sprite), is_drawn_as_model(appearance) ? name_hash(appearance.model) : 0};
}

pack::Look Appearances::look_of(const Record& object) const {
    pack::Look look = look_of(of(object));
    look.stands = stands_on_ground(object) ? 1 : 0;
    return look;
}

Appearance Appearances::of_craft(const Level& level) const {
    const std::vector<const Record*> starts = level.all(Trait::Craft);
    return of(starts.empty() ? default_object(level.kind, Trait::Craft) : *starts.front());
}

AssetUses Appearances::uses_of(const Level& level) const {
    AssetUses uses;
    const auto add = [&](const Appearance& appearance) {
        if (is_drawn_as_model(appearance)) {
            uses.models.insert(appearance.model);
        } else if (!appearance.sprite.empty()) {
            uses.sprites.insert(appearance.sprite);
        }
    };
    add(of_craft(level));
    for (const auto& [key, object] : level.objects) {
        add(of(object));
        if (object.has(Trait::Spawner)) {
            add(of(types::spawner::spawned_by(object, level, *this)));
        }
        for (const Part& part : object.type().parts(object, *this)) {
            add(part.look);
        }
    }
    if (level.info().has_ground) { // For zones, and for the thermals of any weather that a run is given.
        add({std::string(builtin::cloud.id)});
    }
    if (level.settings.is_set(key::backdrop)) {
        add({level.settings.text(key::backdrop)});
    }
    uses.sprites.insert(system_sprites_.begin(), system_sprites_.end());
    return uses;
}

} // namespace orrery
