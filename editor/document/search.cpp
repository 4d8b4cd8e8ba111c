#include "editor/document/search.h"

#include "editor/document/qt_text.h"
#include "editor/document/rule_words.h"
#include "formats/io/text.h"
#include "formats/source/area.h"
#include "formats/source/own_fields.h"
#include "formats/source/project.h"
#include "formats/source/types/instance.h"
#include "formats/source/types/scatter.h"
#include "formats/source/types/terrain.h"
#include "pipeline/project/text_file.h"

#include <fmt/ranges.h>

namespace orrery::editor {
namespace {

/// What the user typed, as a flag, a number or a pair. Empty if it is none of those.
Value typed_value(const std::string& text) {
    if (const std::string word = lower_case(trimmed(text)); word == "true" || word == "false") {
        return {word == "true"};
    }
    const QStringList parts = to_qt(text).remove('[').remove(']').split(',');
    const std::optional<double> first = parse_number(parts.front().trimmed().toStdString());
    const std::optional<double> last = parse_number(parts.back().trimmed().toStdString());
    if (!first || !last || parts.size() > 2) {
        return {};
    }
    return parts.size() == 1 ? Value{*first} : Value{Pair{*first, *last}};
}

/// Whether the value declares a name, or says how to read others.
bool is_depended_on(const Record& holder, const Field& field) {
    const bool names_a_parameter = holder.has(key::sets) && field.name == key::name;
    const bool declares_a_field = &holder.table() == &own_field_table() && field.name != key::help;
    return field.is_structural || field.kind == FieldKind::Custom || field.name == key::id ||
           field.name == key::format || field.name == key::unset || field.name == key::field ||
           field.name == key::overrides || field.name == key::parameters || field.name == key::types ||
           field.name == key::fields || names_a_parameter || declares_a_field;
}

void add_keys(const Table& table, std::set<std::string>& keys) {
    for (const Field& field : table.fields) {
        if (!field.is_structural && field.kind != FieldKind::Objects) {
            keys.insert(field.key);
        }
        std::ranges::for_each(field.variants, [&](const Table* variant) { add_keys(*variant, keys); });
    }
}

/// Searches one file.
class Searcher {
public:
    Searcher(const Query& query, Workspace& workspace)
        : query_(query),
          workspace_(workspace),
          prefabs_(workspace.prefabs()),
          text_(to_qt(query.text)),
          typed_(typed_value(query.text)),
          case_(query.matches_case ? Qt::CaseSensitive : Qt::CaseInsensitive) {}

    std::vector<Hit> hits;

    void search_settings(const Record& settings) {
        if (query_.type.empty() && query_.tag.empty()) {
            search_record(settings, {});
        }
    }

    void search_level(const Level& level) {
        search_settings(level.settings);
        for (const auto& [key, object] : level.objects) {
            const Hit place{.object = object.text(key::id)};
            const bool is_wanted = is_wanted_object(object);
            if (is_wanted) {
                search_object(object, place);
                search_default(object, level, place);
            }
            if (object.has(Trait::Members)) {
                search_arguments(object, is_wanted);
                search_overrides(object, is_wanted);
            }
        }
    }

private:
    bool wants_values() const { return !query_.text.empty() || !query_.field.empty(); }

    bool is_wanted_object(const Record& object) const {
        const Field* const variant = object.table().find(Role::Variant);
        const bool has_type = query_.type.empty() || object.table().key == query_.type ||
                              (variant != nullptr && object.text(variant->name) == query_.type);
        const auto declares_tag = [this](const Entry& entry) {
            return holds_tags(*entry.field) && std::ranges::count(entry.value.as<List>(), Value{query_.tag}) > 0;
        };
        const Field* const tags = query_.tag.empty() ? nullptr : object.table().find(key::tags);
        return has_type && (query_.tag.empty() || std::ranges::any_of(object.entries(), declares_tag) ||
                            (tags != nullptr && declares_tag({tags, object.value(key::tags)})));
    }

    /// Null if the prefab has no such member.
    const Record* member_of(const Record& instance, const std::string& id) const {
        const Level* const prefab = prefabs_(instance.text(key::prefab));
        return prefab != nullptr ? find_member(*prefab, id, prefabs_) : nullptr;
    }

    bool matches(const Value& value) const {
        const auto* const text = std::get_if<std::string>(&value.data);
        const auto* const data = std::get_if<Verbatim>(&value.data);
        if (!query_.field.empty()) {
            return text != nullptr ? to_qt(*text).compare(text_, case_) == 0
                                   : !typed_.is_empty() && value == typed_;
        }
        return (text != nullptr || data != nullptr) &&
               to_qt(text != nullptr ? *text : data->yaml).contains(text_, case_);
    }

    /// The place of a value in the one at `outer`.
    static Hit step_into(Hit outer, const Field& field, std::optional<std::size_t> item) {
        outer.address.push_back({field.name, item});
        outer.label += (outer.label.empty() ? "" : " › ") + field.key;
        return outer;
    }

    void search_value(const Field& field, const Value& value, const Hit& outer, bool can_be_replaced) {
        const auto add = [&](const Value& found, std::optional<std::size_t> item) {
            Hit& hit = hits.emplace_back(step_into(outer, field, item));
            hit.field = &field;
            hit.value = found;
            hit.position = found.position;
            hit.can_be_replaced = can_be_replaced;
        };
        const auto* const list = std::get_if<List>(&value.data);
        if (query_.text.empty() || list == nullptr) {
            if (query_.text.empty() || matches(value)) {
                add(value, std::nullopt);
            }
            return;
        }
        for (std::size_t index = 0; index < list->size(); ++index) {
            if (matches((*list)[index])) {
                add((*list)[index], index);
            }
        }
    }

    void search_record(const Record& record, const Hit& outer) {
        for (const auto& [field, value] : record.entries()) {
            const bool is_plumbing = field->is_structural || field->role == Role::Arguments ||
                                     field->role == Role::Overrides || field->name == key::edits ||
                                     field->name == key::painted;
            if (query_.field.empty() ? !is_plumbing : field->key == query_.field) {
                search_value(*field, value, outer, !is_depended_on(record, *field));
            }
            if (field->kind != FieldKind::Record || is_plumbing) {
                continue;
            }
            const std::span items = field->is_list ? std::span(value.as<List>()) : std::span(&value, 1);
            for (std::size_t index = 0; index < items.size(); ++index) {
                const auto& item = items[index].as<Record>();
                Hit inner = step_into(outer, *field, field->is_list ? std::optional(index) : std::nullopt);
                if (field->is_list) {
                    inner.label += ' ' + (item.is_set(key::id) ? item.text(key::id) : std::to_string(index + 1));
                }
                search_record(item, inner);
            }
        }
    }

    void search_object(const Record& object, Hit place) {
        if (wants_values()) {
            search_record(object, place);
            return;
        }
        place.label = object.table().key;
        place.position = object.position();
        hits.push_back(std::move(place));
    }

    /// An object has a field's default too, if the field matters to it. Text alone finds only a default kind.
    void search_default(const Record& object, const Level& level, Hit place) {
        const Field* const kind = query_.text.empty() ? nullptr : object.table().find(Role::Variant);
        const Field* const field = query_.field.empty() ? kind : object.table().find_by_key(query_.field);
        if (field == nullptr || object.is_set(field->name) ||
            (!query_.text.empty() && !field->fallback_note.empty())) {
            return;
        }
        const bool is_other_area = has_area(object) && std::ranges::count(area_keys, FieldKey(field->name)) > 0 &&
                                   area_keys.at(static_cast<std::size_t>(area_kind_of(object))) != field->name;
        if (!appearances_) {
            appearances_.emplace(workspace_.project().settings, level.kind);
        }
        if (!is_other_area && object.type().uses(field->name, object, *appearances_)) {
            place.is_default = true;
            search_value(*field, placed_at(field->fallback, object.position()), place,
                         !is_depended_on(object, *field));
        }
    }

    void search_arguments(const Record& instance, bool is_wanted) {
        if (!instance.is_set(key::arguments) || !wants_values()) {
            return;
        }
        Diagnostics reported_by_the_checker;
        const std::vector<Parameter> parameters = parameters_for(instance, prefabs_);
        const List values = arguments_of(instance, parameters, Reporter(reported_by_the_checker, ""));
        for (std::size_t index = 0; index < values.size(); ++index) {
            const Parameter& parameter = parameters[index];
            const auto fits = [&](const Parameter::Target& target) {
                return (query_.field.empty() || query_.field == parameter.field.key ||
                        query_.field == target.field->key) &&
                       (is_wanted || is_wanted_object(*member_of(instance, target.member)));
            };
            if (!values[index].is_empty() && std::ranges::any_of(parameter.targets, fits)) {
                const Hit place{.object = instance.text(key::id),
                                .parameter = std::make_shared<Parameter>(parameter)};
                search_value(place.parameter->field, values[index], place, true);
            }
        }
    }

    void search_overrides(const Record& instance, bool is_wanted) {
        if (is_wanted && !wants_values()) {
            return;
        }
        for (const Value& item : instance.list(key::overrides)) {
            const auto& change = item.as<Record>();
            const Record* const source = is_wanted ? nullptr : member_of(instance, change.text(key::id));
            std::optional<Record> member;
            if (source != nullptr && is_for_type_of(change, *source)) {
                apply_override(member.emplace(*source), change);
            }
            if (is_wanted || (member && is_wanted_object(*member))) {
                search_object(change, {.object = instance.text(key::id), .member = change.text(key::id)});
            }
        }
    }

    const Query& query_;
    Workspace& workspace_;
    PrefabFinder prefabs_;
    QString text_;
    Value typed_;
    Qt::CaseSensitivity case_;
    std::optional<Appearances> appearances_;
};

} // namespace

std::string Hit::name() const {
    std::vector<std::string> parts{object, member, field != nullptr ? label : ""};
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " › "));
}

const Level* ProjectSearch::level_at(const std::string& path) {
    if (const Document* const open = workspace_.find_document(path)) {
        return open->level() ? &*open->level() : nullptr;
    }
    std::error_code missing;
    const fs::file_time_type time = fs::last_write_time(workspace_.root() / path, missing);
    const std::uintmax_t size = fs::file_size(workspace_.root() / path, missing);
    const Schema& schema = Schema::of(workspace_.project().settings);
    ReadFile& file = files_[path];
    if (file.time != time || file.size != size || file.schema != &schema) {
        Diagnostics reported_by_the_checker;
        const Reporter quiet(reported_by_the_checker, "");
        const Bytes bytes = workspace_.saved_files().read(path, reported_by_the_checker).value_or(Bytes());
        file = {time, size, &schema, read_level(decode_text(bytes, quiet), quiet, schema)};
        file.tags = file.level ? tags_of(*file.level) : std::set<std::string>();
    }
    return file.level ? &*file.level : nullptr;
}

std::optional<std::vector<Hit>> ProjectSearch::search(const std::string& path, const Query& query) {
    Searcher searcher(query, workspace_);
    const Level* const level = path != project_file_name ? level_at(path) : nullptr;
    if (level == nullptr && path != project_file_name) {
        return std::nullopt;
    }
    if (query.is_empty()) {
        return searcher.hits;
    }
    if (level != nullptr) {
        searcher.search_level(*level);
    } else {
        searcher.search_settings(workspace_.project().settings);
    }
    return std::move(searcher.hits);
}

SearchNames ProjectSearch::names() const {
    const auto& [settings, catalogue] = workspace_.project();
    SearchNames names;
    for (const LevelKind kind : level_kinds) {
        add_keys(Schema::of(settings).level_table(kind), names.fields);
        for (const Table& type : Schema::of(settings).object_tables(kind)) {
            names.types.insert(type.key);
            add_keys(type, names.fields);
        }
    }
    for (const Referent variant : {Referent::EnemyKind, Referent::Prefab}) {
        std::ranges::copy_if(known_ids(variant, catalogue, settings), std::inserter(names.types, names.types.end()),
                             [](const std::string& id) { return !id.starts_with(builtin_prefix); });
    }
    for (const auto& [path, file] : files_) {
        names.tags.insert(file.tags.begin(), file.tags.end());
    }
    for (const std::unique_ptr<Document>& open : workspace_.documents()) {
        names.tags.merge(open->level() ? tags_of(*open->level()) : std::set<std::string>());
    }
    return names;
}

} // namespace orrery::editor
