#include "formats/source/object_checker.h"
#include "formats/source/project.h"
#include "tests/support/testing.h"

#include <set>

namespace orrery::test {

// A field is read by a key of its own type, and never by a literal.
static_assert(!std::is_convertible_v<const char*, FieldKey> && !std::is_convertible_v<const char*, Key<double>>);
static_assert(!std::is_convertible_v<decltype(key::id), Key<double>>);

/// What the editor and the bake assume of every type's description.
class ObjectTypesTest : public QObject {
    Q_OBJECT

    static void for_each_table(const std::function<void(LevelKind, const Table&)>& check) {
        for (const LevelKind kind : level_kinds) {
            for (const Table& table : object_tables(kind)) {
                check(kind, table);
            }
        }
    }

private Q_SLOTS:
    void no_two_types_share_a_name_or_a_shortcut() {
        std::set<std::string_view> names;
        std::set<char> shortcuts{'V', 'L', 'R', 'H', 'F'}; // Those of the editor's other tools.
        for (const ObjectType* type : builtin_types()) {
            QVERIFY2(names.insert(type->name).second, type->name.data());
            QVERIFY2(type->shortcut == 0 || shortcuts.insert(type->shortcut).second, type->name.data());
        }
    }

    void no_table_has_a_key_twice() {
        for_each_table([](LevelKind /*kind*/, const Table& table) {
            for (const Field& field : table.fields) {
                QVERIFY2(table.find(field.name) == &field, (table.name + ' ' + field.name).c_str());
            }
        });
    }

    void a_field_with_a_role_holds_what_that_role_needs() {
        static const std::map<Role, FieldKind> needed{
            {Role::Place, FieldKind::Pair},        {Role::Radius, FieldKind::Number},
            {Role::Range, FieldKind::Number},      {Role::Vector, FieldKind::Pair},
            {Role::Height, FieldKind::Number},     {Role::Hub, FieldKind::Reference},
            {Role::Variant, FieldKind::Reference}, {Role::Size, FieldKind::Pair},
            {Role::Points, FieldKind::Pair},       {Role::Expression, FieldKind::Text},
            {Role::Group, FieldKind::Reference},   {Role::Overrides, FieldKind::Record},
            {Role::Arguments, FieldKind::Custom}};
        for_each_table([](LevelKind /*kind*/, const Table& table) {
            for (const Field& field : table.fields) {
                const bool fits = field.role == Role::None || field.kind == needed.at(field.role);
                const bool is_alone =
                    field.role == Role::None || field.is_place() || table.find(field.role) == &field;
                QVERIFY2(fits && is_alone, (table.name + ' ' + field.name).c_str());
            }
        });
    }

    void every_type_has_an_icon_or_a_sprite() {
        for_each_table([](LevelKind kind, const Table& table) {
            const ObjectType& type = *table.type;
            const Appearance look = type.look(Record(table), ObjectContext(Record(project_table()), kind));
            const fs::path icon = source_folder() / "editor/forms/icons" / fmt::format("{}.svg", type.icon);
            QVERIFY2(type.icon.empty() ? !look.sprite.empty() && look.size > 0 : fs::exists(icon),
                     table.name.c_str());
        });
    }

    void only_a_level_with_ground_has_heights() {
        for_each_table([](LevelKind kind, const Table& table) {
            const bool has_height = table.find(Role::Height) != nullptr;
            const bool is_land = Record(table).has(Trait::Ground) || Record(table).has(Trait::Scattered);
            QVERIFY2(has_height == (info_of(kind).has_ground && !is_land), table.name.c_str());
        });
    }
};

ORRERY_TEST(ObjectTypesTest)

} // namespace orrery::test

#include "object_types_test.moc"
