#pragma once

#include "formats/base/palette.h"
#include "formats/source/object_context.h"
#include "formats/source/object_fields.h"

namespace orrery {

class ObjectChecker;

/// What the objects of a type have. Code asks for these, and never for a type's name.
enum class Trait {
    Gravity,  ///< A round body that pulls. Others can sit on it or circle it.
    Ground,   ///< Land from a heightmap. Its outline is a rectangle, where all others are circles.
    Members,  ///< An instance, which stands for the objects of a prefab.
    Craft,    ///< The player starts here, so a level has one.
    Hull,     ///< Fights the player, and can be destroyed.
    Lamp,     ///< Lights as the player passes.
    Rule,     ///< Acts when a condition comes true.
    Scenery,  ///< Is only there to be seen or bumped into, so the editor gives it no label.
    Stands,   ///< Rests on the ground if it has no altitude.
    Anywhere, ///< May lie outside the level, or be buried, on purpose.
    Unseen,   ///< The game does not draw it.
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
enum class Course {
    Still,
    Seated, ///< On the surface of its hub.
    Circle, ///< Round its hub, or its `centre`.
    Path,   ///< Through the places of its path, and round again.
};

struct Part {
    Pair offset; ///< From the object's centre as that faces up, in the level's unit.
    Appearance look;
};

/// A type's rows for one kind of level, less those that every object has.
struct TypeFields {
    std::string help;
    std::vector<Field> fields;
};

/// The one description of a type of object. Each built-in type has one in types/, and leaves out what is usual.
struct ObjectType {
    std::string_view name;
    std::optional<LevelKind> only_in;
    Traits traits;
    TypeFields (*describe)(const LevelKindInfo& level) = nullptr;

    // The editor's tool, and the object on its minimap.
    char shortcut = 0;
    std::string_view icon; ///< A file in editor/forms/icons. With none, the icon is the type's sprite.
    Rgba colour = colours::shields;

    Appearance (*look)(const Record& object, const ObjectContext& context) =
        [](const Record&, const ObjectContext&) { return Appearance{}; };

    /// What is drawn with the object, and turns with it.
    std::vector<Part> (*parts)(const Record& object, const ObjectContext& context) =
        [](const Record&, const ObjectContext&) { return std::vector<Part>(); };

    /// How far from its centre the object has an effect, or 0.
    double (*reach)(const Record& object, const ObjectContext& context) = [](const Record&, const ObjectContext&) {
        return 0.0;
    };

    Course (*course)(const Record& object, const ObjectContext& context) = [](const Record&, const ObjectContext&) {
        return Course::Still;
    };

    /// Whether reaching the object wins the level.
    bool (*is_goal)(const Record& object) = [](const Record&) { return false; };

    /// Whether the object changes the path of what coasts past or into it.
    bool (*deflects)(const Record& object) = [](const Record&) { return false; };

    /// Whether a field means anything as the object is now set. The inspector hides one that does not, and no
    /// check follows its link.
    bool (*uses)(FieldKey field, const Record& object,
                 const ObjectContext& context) = [](FieldKey, const Record&, const ObjectContext&) { return true; };

    /// The type of the objects that a link may name. Null for any.
    const ObjectType* (*linked_type)(const Field& link, const Record& object) =
        [](const Field& link, const Record&) { return link.linked_type; };

    /// Sets in `defaults` the values that the object takes from its project, for the inspector to show.
    void (*inherit)(const Record& object, const ObjectContext& context,
                    Record& defaults) = [](const Record&, const ObjectContext&, Record&) {};

    /// Reports what the rows' ranges and links cannot say. `objects` are the level's of this type, in the file's
    /// order.
    void (*check)(std::span<const Record* const> objects,
                  const ObjectChecker& checker) = [](std::span<const Record* const>, const ObjectChecker&) {};
};

/// In the order that the editor stacks them, lowest first.
std::span<const ObjectType* const> builtin_types();

Table object_table(const ObjectType& type, LevelKind kind);

/// For one of a project's `types`, less the fields that it declares.
Table own_object_table(LevelKind kind, const Record& declared);

inline bool is_goal(const Record& object) {
    return object.type().is_goal(object);
}

/// Whether the object is of a type that stands on the ground when it has no altitude.
bool can_stand(const Record& object);
bool stands_on_ground(const Record& object);

/// The id that the object's hub field gives. Null if it has none, or that is not set.
const std::string* hub_id_of(const Record& object);

} // namespace orrery
