#include "editor/settings/outline.h"

#include "editor/document/qt_text.h"
#include "editor/forms/record_form.h"
#include "editor/forms/widgets.h"
#include "formats/source/own_game.h"
#include "formats/source/own_types.h"
#include "formats/source/systems.h"
#include "formats/source/theme.h"
#include "formats/source/types/trigger.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/asset_rules.h"

namespace orrery::editor {
namespace {

RecordPath extended(RecordPath path, PathStep step) {
    path.push_back(step);
    return path;
}

bool holds_records(const Field& field) {
    return field.kind == FieldKind::Record && field.is_list && field.variants.empty();
}

QString item_label(const Record& item, std::size_t index, bool is_among_others) {
    if (is_under(item.table(), key::pins)) {
        return to_qt(item.text(key::picture));
    }
    if (item.has(key::when)) {
        return QObject::tr("When %1 %2").arg(to_qt(item.text(key::when)), to_qt(item.text(key::target))).trimmed();
    }
    const QString type = as_title(item.table().name);
    for (const Key<std::string> key :
         {key::id, key::name, key::match, key::text, key::sprite, key::label, key::show}) {
        if (item.has(key) && !item.text(key).empty()) {
            const QString cell = is_under(item.table(), key::frames) && item.is_set(key::cell)
                                     ? QString(" #%1").arg(item.integer(key::cell))
                                     : "";
            return (is_among_others ? type + ": " : "") + to_qt(item.text(key)).simplified().left(60) + cell;
        }
    }
    return QString("%1 %2").arg(type).arg(index + 1);
}

AssetId picture_of(const Record& item) {
    if (is_under(item.table(), key::enemy_kinds)) {
        return {Referent::EnemyKind, item.text(key::id)};
    }
    for (const Key<std::string> key : {key::picture, key::sprite}) {
        if (item.has(key) && !is_under(item.table(), key::pins)) {
            return {Referent::Sprite, item.text(key)};
        }
    }
    return is_under(item.table(), key::spins) || is_under(item.table(), key::animations)
               ? AssetId{Referent::Sprite, item.text(key::id)}
               : AssetId{};
}

std::vector<Topic> items_of(const Record& holder, const RecordPath& holder_path, Key<List> list,
                            bool is_among_others);

/// The items of all the record's lists, one list after another.
std::vector<Topic> inner_items_of(const Record& record, const RecordPath& path) {
    // A trigger's label says what it is, so a type's fields need not.
    const bool has_several =
        std::ranges::count_if(record.table().fields, holds_records) > 1 && !record.has(key::triggers);
    std::vector<Topic> topics;
    for (const Field& field : record.table().fields) {
        if (holds_records(field)) {
            std::ranges::move(items_of(record, path, field.name, has_several), std::back_inserter(topics));
        }
    }
    return topics;
}

std::vector<Topic> items_of(const Record& holder, const RecordPath& holder_path, Key<List> list,
                            bool is_among_others) {
    std::vector<Topic> topics;
    for (const Value& value : holder.list(list)) {
        const auto& item = value.as<Record>();
        const RecordPath path = extended(holder_path, {list, topics.size()});
        topics.push_back({.label = item_label(item, topics.size(), is_among_others),
                          .path = path,
                          .asset = picture_of(item),
                          .children = inner_items_of(item, path)});
    }
    return topics;
}

Topic list_topic(const Record& project, const QString& label, const QString& icon, Key<List> list) {
    return {.kind = Topic::Kind::List,
            .label = label,
            .icon = icon,
            .path = {{list}},
            .children = items_of(project, {}, list, false)};
}

/// The project's assets come before the built-in ones. Of sprites, only files and numbered animations are listed.
std::vector<std::string> outlined_ids(Referent referent, const Record& project, const Catalogue& catalogue) {
    if (referent == Referent::Sprite) {
        std::vector<std::string> ids = ids_of(catalogue.sprites);
        for (const auto& [id, frames] : catalogue.numbered_animations) {
            ids.insert(std::ranges::lower_bound(ids, id), id);
        }
        return ids;
    }
    std::vector<std::string> ids = known_ids(referent, catalogue, project);
    std::ranges::stable_partition(
        ids, [&](const std::string& id) { return paths_of(referent, catalogue).contains(id); });
    return ids;
}

Topic assets_topic(const AssetKind& kind, const Record& project, const Catalogue& catalogue) {
    Topic group{.kind = Topic::Kind::Assets,
                .label = to_qt(kind.title),
                .icon = to_qt(kind.icon),
                .asset = {kind.referent}};
    for (const std::string& id : outlined_ids(kind.referent, project, catalogue)) {
        group.children.push_back({.kind = Topic::Kind::Asset, .label = to_qt(id), .asset = {kind.referent, id}});
    }
    return group;
}

Topic systems_topic(const Record& project) {
    Topic systems{.label = QObject::tr("Systems"), .icon = "settings", .path = {{key::systems}}};
    for (std::size_t index = 0; index < pack::system_count; ++index) {
        const SystemSettings settings = system_of(project, static_cast<pack::System>(index));
        const RecordPath path = extended(systems.path, {pack::system_names[index]});
        systems.children.push_back({.label = to_qt(settings.name),
                                    .path = path,
                                    .asset = {Referent::Sprite, settings.sprite},
                                    .children = inner_items_of(*record_at(project, path), path)});
    }
    return systems;
}

Topic console_topic(const Record& project) {
    Topic console{.label = QObject::tr("PlayStation"), .icon = "grid", .path = {{key::psx}}};
    for (const auto& [label, list] : {std::pair(QObject::tr("Groups"), key::groups),
                                      {QObject::tr("Reserved areas"), key::reserved},
                                      {QObject::tr("Pins"), key::pins},
                                      {QObject::tr("Sound cuts"), key::fit_sounds}}) {
        console.children.push_back({.kind = Topic::Kind::List,
                                    .label = label,
                                    .path = extended(console.path, {list}),
                                    .children = items_of(project.record(key::psx), console.path, list, false)});
    }
    return console;
}

bool has_separate_topic(const Field& field, const Record& record) {
    const std::string& name = field.name;
    if (&record.table() == &project_table()) {
        return name != key::name && name != key::starting_credits && name != key::font && name != key::filter &&
               name != key::has_shop && name != key::has_gun && name != key::has_fuel && name != key::music &&
               name != key::variables && name != key::custom;
    }
    return is_under(record.table(), key::systems) && name != key::custom;
}

bool applies_to(const Field& field, const Record& record) {
    const std::string& name = field.name;
    if (is_under(record.table(), key::fields)) {
        const std::string& type = record.text(key::type);
        const bool is_numeric = type == "number" || type == "integer" || type == "pair";
        const bool has_default = is_numeric || type == "flag" || type == "text" || type == "choice";
        return (name != key::choices || type == "choice") && (name != key::default_value || has_default) &&
               (is_numeric || (name != key::min && name != key::max && name != key::unit));
    }
    if (record.has(key::when)) {
        return record.is_set(name) ||
               ((name != key::radius || types::trigger::watches_area(record)) &&
                ((name != key::style && name != key::duration) || record.is_set(key::message)));
    }
    if (is_under(record.table(), key::enemy_kinds) && !record.list(key::stages).empty()) {
        return name != key::weapon && name != key::turn_rate;
    }
    return true;
}

/// The rows of an own type's `defaults` that are set, or that the type which it is `like` has.
std::vector<const Field*> defaults_in_effect(const Record& type) {
    Diagnostics reported_by_the_checker;
    const Reporter quiet(reported_by_the_checker, "");
    const Record& defaults = type.record(key::defaults);
    std::vector<const Field*> fields = fields_of(defaults.table());
    std::vector<Table> tables;
    for (const LevelKind kind : level_kinds) {
        if (std::optional<Table> table = own_object_table(kind, type, quiet)) {
            tables.push_back(std::move(*table));
        }
    }
    std::erase_if(fields, [&](const Field* field) {
        return !defaults.is_set(field->name) && std::ranges::none_of(tables, [field](const Table& table) {
            return table.find(field->name) != nullptr;
        });
    });
    return fields;
}

} // namespace

QString Topic::key() const {
    QString key = QString::number(static_cast<int>(kind));
    for (const PathStep& step : path) {
        key += '/' + to_qt(step.field.name) + (step.item ? QString("/%1").arg(*step.item) : "");
    }
    return path.empty() ? key + '/' + to_qt(noun_for(asset.referent)) + '/' + to_qt(asset.id) : key;
}

Record with_all_grades(Record project) {
    for (std::size_t index = 0; index < pack::system_count; ++index) {
        const SystemSettings settings = system_of(project, static_cast<pack::System>(index));
        change_at(project, RecordPath{{key::systems}, {pack::system_names[index]}}, [&](Record& system) {
            List grades;
            for (const SystemSettings::Grade& built_in : settings.grades) {
                Record grade(*system.table().field(key::grades).table);
                grade.set(key::price, built_in.price);
                grade.set(key::value, built_in.value);
                grades.push_back({std::move(grade)});
            }
            system.set(key::grades,
                       system.is_set(key::grades) ? system.value(key::grades) : Value{std::move(grades)});
        });
    }
    return project;
}

std::vector<Topic> outline_of(const Record& project, const Catalogue& catalogue) {
    std::vector<Topic> topics{
        {.label = QObject::tr("Game"), .icon = "orrery"},
        {.label = QObject::tr("Title screen"), .icon = "font", .path = {{key::title}}},
        list_topic(project, QObject::tr("Opening story"), "story", key::story),
        list_topic(project, QObject::tr("Campaign"), "level", key::campaign),
        list_topic(project, QObject::tr("Ending"), "story", key::ending),
        {.kind = Topic::Kind::Messages, .label = QObject::tr("Messages"), .icon = "message"},
        list_topic(project, QObject::tr("Enemy kinds"), "target", key::enemy_kinds),
        {.label = QObject::tr("Ship"), .icon = "ship", .path = {{key::ship}}},
        {.label = QObject::tr("Aircraft"), .icon = "fly", .path = {{key::aircraft}}},
        systems_topic(project),
        {.label = QObject::tr("Rewards"),
         .icon = "settings",
         .path = {{key::rewards}},
         .children = inner_items_of(project.record(key::rewards), {{key::rewards}})},
        {.label = QObject::tr("Theme"), .icon = "settings", .path = {{key::theme}}},
        list_topic(project, QObject::tr("HUD"), "grid", key::hud),
        list_topic(project, QObject::tr("Words"), "text", key::words),
    };
    for (const AssetKind& kind : asset_kinds()) {
        if (kind.has_rules()) {
            topics.push_back(assets_topic(kind, project, catalogue));
        }
        if (kind.referent == Referent::Sprite) {
            topics.push_back(list_topic(project, QObject::tr("Animations"), "film", key::animations));
            topics.push_back(list_topic(project, QObject::tr("Spins"), "orbit", key::spins));
        }
    }
    topics.push_back(list_topic(project, QObject::tr("Asset rules"), "text", key::assets));
    topics.push_back(list_topic(project, QObject::tr("Own types"), "type", key::types));
    topics.push_back(console_topic(project));
    return topics;
}

std::vector<const Field*> form_fields_of(const Topic& topic, const Record& record) {
    std::vector<const Field*> fields;
    if (topic.kind == Topic::Kind::Asset) {
        for (const FieldKey key : asset_kind(topic.asset.referent).rule_keys) {
            fields.push_back(&record.table().field(key));
        }
    } else if (topic.kind == Topic::Kind::Record) {
        fields = fields_of(record.table());
        std::erase_if(fields, [&](const Field* field) {
            return holds_records(*field) || has_separate_topic(*field, record);
        });
    }
    return fields;
}

std::vector<const Field*> fields_in_effect(const Topic& topic, const Record& record) {
    std::vector<const Field*> fields = form_fields_of(topic, record);
    std::erase_if(fields, [&](const Field* field) {
        return topic.kind == Topic::Kind::Record &&
               (field->name == key::custom ? !record.is_set(key::custom) : !applies_to(*field, record));
    });
    if (topic.kind == Topic::Kind::Record && is_under(record.table(), key::types)) {
        std::ranges::move(defaults_in_effect(record), std::back_inserter(fields));
    }
    return fields;
}

std::vector<RecordPath> lists_of(const Topic& topic, const Record& project) {
    std::vector<RecordPath> lists;
    if (topic.path.empty()) {
        return lists;
    }
    if (topic.kind == Topic::Kind::Record) {
        for (const Field& field : record_at(project, topic.path)->table().fields) {
            if (holds_records(field)) {
                lists.push_back(extended(topic.path, {field.name}));
            }
        }
    }
    if (topic.is_item() || topic.kind == Topic::Kind::List) {
        lists.push_back(topic.path);
        lists.back().back().item.reset();
    }
    return lists;
}

const Field& list_field(const RecordPath& list) {
    const Field* field = &project_table().field(list.front().field);
    for (const PathStep& step : std::span(list).subspan(1)) {
        field = &field->table->field(step.field);
    }
    return *field;
}

} // namespace orrery::editor
