#pragma once

#include "formats/source/keys.h"

#include <array>
#include <memory>
#include <span>

namespace orrery {

enum class FieldKind {
    Flag,
    Integer,
    Number,
    Pair,
    Text,
    Choice,
    Reference,
    Record,
    Objects, ///< A level's objects, each read through the table that its `type` names.
    Custom,  ///< The user's own data: never read, always kept.
};

enum class Referent {
    Sprite,
    Model,
    Sound,
    Track,
    Font,
    Heightmap,
    Texture,
    Photo,
    Prefab,
    Level,
    SurfaceLevel,
    EnemyKind,
    Part, ///< A part of the same boss.
    Object
};

struct Range {
    double least = 0;
    double most = 0;
};

/// What a field means to its object. Handles, transforms and prefabs depend on the role.
enum class Role {
    None,
    Place,   ///< A point in the level, which moves with its object.
    Radius,  ///< How large the object is. Grows when a selection is scaled.
    Size,    ///< The sides of the rectangle that is the object's area.
    Points,  ///< The corners of the polygon that is the object's area, relative to its `at`.
    Range,   ///< How far the object's effect reaches. Scaling leaves it alone.
    Vector,  ///< A velocity or the like, which turns with its object.
    Height,  ///< An altitude, or what is added to one.
    Hub,     ///< Names the body that the object sits on or circles.
    Variant, ///< Names the object's kind or prefab. Lists show that in place of the type.
    Expression,
    Variable,  ///< Names a variable.
    Variables, ///< Declares variables.
    Group,     ///< A link that may name a tag in place of an object.
    Overrides, ///< Changes to an instance's members. Each is read through the table that its `type` names.
    Arguments, ///< Gives values to a prefab's parameters.
};

/// One row of a table. The row drives reading, checking, writing, the inspector and the format reference.
struct Field {
    /// The name in code. A field that a project declares has `own_prefix`, so that it is never taken
    /// for a built-in.
    std::string name;
    FieldKind kind = FieldKind::Text;
    std::string help;
    std::string unit;
    Range range;    ///< For numbers, and for each half of a pair.
    Value fallback; ///< The default. A required field has one too, to stand in while the file has errors.
    std::string fallback_note;    ///< Describes a default that depends on other things.
    bool has_own_default = false; ///< `fallback` comes from a type that the project declares.
    bool is_required = false;
    bool is_structural = false; ///< Says how to read the rest, so it cannot be edited by itself.
    bool is_list = false;
    Role role = Role::None;
    bool is_prose = false;             ///< Text that may run to several lines.
    bool is_shown = false;             ///< Text that the player reads, and that can be translated.
    bool is_own = false;               ///< Declared by a project.
    std::array<std::string, 2> halves; ///< What a pair's two numbers are called.
    std::vector<std::string> choices; ///< For a reference, the words that it takes besides the ids of its referent.
    Referent referent = Referent::Sprite;
    const ObjectType* linked_type = nullptr; ///< The type of object that a link may name. Null for any.
    const Table* table = nullptr;
    std::vector<const Table*> variants; ///< If not empty, a record has the one of these whose first key it sets.
    std::shared_ptr<const std::vector<Table>> member_tables; ///< For `Role::Overrides`, one for each type.
    std::string key = name;                                  ///< The name in files and on the screen.

    static Field flag(Key<bool> name, std::string help, bool fallback = false);
    static Field integer(Key<int> name, std::string unit, Range range, int fallback, std::string help);
    static Field number(Key<double> name, std::string unit, Range range, double fallback, std::string help);
    static Field pair(Key<Pair> name, std::array<std::string, 2> halves, std::string unit, Range range,
                      Pair fallback, std::string help);
    static Field text(FieldKey name, std::string help);
    static Field choice(FieldKey name, std::vector<std::string> choices, std::string help);
    static Field reference(FieldKey name, Referent referent, std::string fallback, std::string help);
    static Field record(FieldKey name, const Table& table, std::string help);
    static Field one_of(FieldKey name, std::span<const Table> tables, std::string help);
    static Field expression(FieldKey name, std::string help);
    static Field custom();

    Field required() &&;
    Field structural() &&;
    Field as(Role its_role) &&;
    Field linking_to(const ObjectType& type) &&;
    Field prose() &&;
    Field shown() &&;
    Field list(List fallback_items = {}) &&;
    Field with_fallback(std::string text) &&;
    Field by_default(std::string note) &&;

    bool is_place() const { return role == Role::Place; }
};

struct Table {
    std::string name; ///< The name in code, as with a field.
    std::string help;
    std::vector<Field> fields;
    const ObjectType* type = nullptr; ///< Set only for a table of objects.
    bool is_own = false;              ///< Declared by a project.
    std::string key = name;           ///< The name in files and on the screen.

    const Field* find(FieldKey field) const;
    const Field* find(Role role) const;
    const Field* find_by_key(std::string_view field_key) const;

    /// Throws if there is no such field.
    const Field& field(FieldKey wanted) const;
};

/// The place of a choice's value among its field's `choices`.
std::size_t index_of_choice(const Record& record, Key<std::string> choice);

/// Such as "1 to 256 px".
std::string describe_range(const Field& field);

/// Whether a referent is found in the record or the level that names it, and not in the project.
constexpr bool is_local(Referent referent) {
    return referent == Referent::Part || referent == Referent::Object;
}

std::string_view noun_for(Referent referent);

/// `noun` is one that `noun_for` gives.
Referent referent_named(std::string_view noun);

} // namespace orrery
