#pragma once

#include "formats/base/palette.h"
#include "formats/source/object_context.h"
#include "formats/source/object_fields.h"

namespace orrery {

class ObjectChecker;

/// A property of a type of object. Code tests traits, and never a type's name.
enum class Trait {
    Gravity,   ///< A round body that pulls. Others can sit on it or circle it.
    Ground,    ///< Land from a heightmap. Its outline is a rectangle.
    Scattered, ///< Stands for many trees, rocks or houses.
    Members,   ///< An instance of a prefab, which stands for the prefab's objects.
    Craft,     ///< The player starts here, so a level has one.
    Enemy,     ///< Fights the player, and can be destroyed.
    Lamp,      ///< Lights as the player passes.
    Rule,      ///< Acts when a condition comes true.
    Scenery,   ///< Only there to be seen or bumped into, so the editor gives it no label.
    Stands,    ///< Rests on the ground if it has no altitude.
    Anywhere,  ///< May lie outside the level, or be buried, on purpose.
    Unseen,    ///< Not drawn by the game.
    Marker,    ///< Declared by a project, and `like` nothing. The game shows its sprite, if it has one.
    Body,      ///< Always baked as a body. See body.h.
    Filled,    ///< Drawn as its area, unless it names a sprite.
    Landing,   ///< A place that is made for the ship to land on.
    Prize,     ///< Taken by a touch.
    Lever,     ///< Thrown by a shot or a touch.
    Load,      ///< Falls, and can be towed.
    Spawner,   ///< Makes what its `kind` names.
    Runway,    ///< A level strip of `size`, turned by `heading`, on which nothing grows.
};

class Traits {
public:
    constexpr Traits(std::initializer_list<Trait> traits = {}) {
        for (const Trait trait : traits) {
            bits_ |= bit_of(trait);
        }
    }

    constexpr bool contains(Trait trait) const { return (bits_ & bit_of(trait)) != 0; }

private:
    static constexpr unsigned bit_of(Trait trait) { return 1U << static_cast<unsigned>(trait); }

    unsigned bits_ = 0;
};

/// How an object moves by itself, as far as the level's file can tell.
enum class Movement {
    Still,
    Seated, ///< Sits on the surface of the body that its `Role::Hub` field names.
    Circle, ///< Circles that body, or its `centre`.
    Path,   ///< Follows its path in a loop.
};

struct Part {
    Pair offset; ///< From the object's centre when the object faces up, in the level's unit.
    Appearance look;
};

/// A type's help and fields for one kind of level, without the fields that every object has.
struct TypeFields {
    std::string help;
    std::vector<Field> fields;
};

/// Describes a type of object. Each built-in type has a file in types/, which sets only the members that differ
/// from these defaults.
struct ObjectType {
    std::string_view name;
    std::optional<LevelKind> only_in;
    Traits traits;
    TypeFields (*describe)(const LevelKindInfo& level) = nullptr;

    // The key and the icon of the editor's tool, and the object's colour on the editor's minimap.
    char shortcut = 0;
    std::string_view icon; ///< A file in editor/forms/icons. With none, the icon is the type's sprite.
    Rgba colour = colours::shields;

    Appearance (*look)(const Record& object, const ObjectContext& context) =
        [](const Record&, const ObjectContext&) { return Appearance{}; };

    /// The extra pieces that are drawn with the object and turn with it, such as a boss's guns.
    std::vector<Part> (*parts)(const Record& object, const ObjectContext& context) =
        [](const Record&, const ObjectContext&) { return std::vector<Part>(); };

    /// How far from its centre the object has an effect, or 0.
    double (*reach)(const Record& object, const ObjectContext& context) = [](const Record&, const ObjectContext&) {
        return 0.0;
    };

    Movement (*movement)(const Record& object, const ObjectContext& context) =
        [](const Record&, const ObjectContext&) { return Movement::Still; };

    /// Whether reaching the object wins the level.
    bool (*is_goal)(const Record& object) = [](const Record&) { return false; };

    /// Whether the object's area is solid for craft, shots and power-ups.
    bool (*is_solid)(const Record& object) = [](const Record&) { return false; };

    /// Whether the object changes the path of a ship that coasts past it or into it.
    bool (*deflects)(const Record& object) = [](const Record&) { return false; };

    /// Whether a field matters, given the object's other values. An unused field is hidden in the inspector, and
    /// its link is not checked.
    bool (*uses)(FieldKey field, const Record& object,
                 const ObjectContext& context) = [](FieldKey, const Record&, const ObjectContext&) { return true; };

    /// The type of object that a link may name. Null allows any type.
    const ObjectType* (*linked_type)(const Field& link, const Record& object) =
        [](const Field& link, const Record&) { return link.linked_type; };

    /// Sets in `defaults` the values that the object takes from its project, for the inspector to show.
    void (*inherit)(const Record& object, const ObjectContext& context,
                    Record& defaults) = [](const Record&, const ObjectContext&, Record&) {};

    /// Reports the problems that the fields' ranges and links cannot catch. `objects` holds the level's objects of
    /// this type, in the file's order.
    void (*check)(std::span<const Record* const> objects,
                  const ObjectChecker& checker) = [](std::span<const Record* const>, const ObjectChecker&) {};
};

/// The built-in types, in the order that the editor stacks them, lowest first.
std::span<const ObjectType* const> builtin_types();

Table object_table(const ObjectType& type, LevelKind kind);

/// A table with the fields that every object has around `rows`.
Table object_table(const ObjectType& type, const LevelKindInfo& level, const std::string& name, TypeFields rows);

inline bool is_goal(const Record& object) {
    return object.type().is_goal(object);
}

/// Whether the object points somewhere. A gate does only if it is given a heading.
bool has_heading(const Record& object);

/// Whether the object is of a type that stands on the ground when it has no altitude.
bool can_stand(const Record& object);
bool stands_on_ground(const Record& object);

/// The id in the object's `Role::Hub` field. Null if there is no such field, or the field is not set.
const std::string* hub_id_of(const Record& object);

} // namespace orrery
