#include "editor/document/replacing.h"

#include "editor/document/member_edits.h"
#include "editor/document/qt_text.h"
#include "formats/io/text.h"
#include "formats/source/overrides.h"
#include "formats/source/project.h"
#include "formats/source/record_reader.h"
#include "formats/source/type_triggers.h"
#include "formats/source/yaml_format.h"
#include "pipeline/level/check/links.h"
#include "pipeline/level/check/shown_checks.h"

namespace orrery::editor {
namespace {

struct Replacement {
    Hit hit;
    Value value; ///< Empty for the default.
};

using Replacements = std::map<std::string, std::vector<Replacement>>; ///< By path.

/// Works out each hit's new value, by the rules that read a file.
class ValueMaker {
public:
    ValueMaker(const Query& query, const std::string& text, const Project& project)
        : query_(query), text_(text), project_(project) {}

    Value value_for(const Hit& hit, const Reporter& report) {
        const std::string words = query_.field.empty()
                                      ? to_qt(hit.value.as<std::string>())
                                            .replace(to_qt(query_.text), to_qt(text_),
                                                     query_.matches_case ? Qt::CaseSensitive : Qt::CaseInsensitive)
                                            .toStdString()
                                      : text_;
        const bool is_item = hit.address.back().item.has_value();
        const auto [known, is_new] = values_.try_emplace({hit.field, is_item, words});
        if (is_new) {
            Field field = *hit.field;
            field.is_list = field.is_list && !is_item;
            field.is_required = field.is_required || is_item;
            known->second = read(words, field, report);
        }
        return known->second;
    }

private:
    Value read(const std::string& words, const Field& field, const Reporter& report) {
        const bool is_text =
            field.kind == FieldKind::Text || field.kind == FieldKind::Choice || field.kind == FieldKind::Reference;
        if (trimmed(words).empty() && field.is_required) {
            report.error("'{}' cannot be empty", field.key);
            return {};
        }
        if (trimmed(words).empty() && (!field.is_prose || field.is_list)) {
            return {};
        }
        const bool lacks_brackets =
            (field.is_list || field.kind == FieldKind::Pair) && !trimmed(words).starts_with('[');
        const std::string yaml = lacks_brackets              ? '[' + words + ']'
                                 : is_text && !field.is_list ? format_text(words)
                                                             : words;
        Value value = placed_at(read_flow_value(yaml, field, report), {});
        if (value.is_empty() && !is_text) { // Such as "null", or a comment.
            report.error("'{}' cannot be '{}'", field.key, words);
        }
        const Table table{.fields = {field}};
        Record holder(table);
        holder.set(field.name, value);
        for_each_reference(holder, [&](const Record& /*holder*/, const Field& link, const Value& id) {
            check_known(link, id.as<std::string>(), report);
        });
        return value;
    }

    void check_known(const Field& link, const std::string& id, const Reporter& report) const {
        if (is_local(link.referent) || std::ranges::count(link.choices, id) > 0 ||
            (link.referent == Referent::EnemyKind && find_builtin_enemy_kind(id) != nullptr)) {
            return;
        }
        if (const std::vector<std::string> ids = known_ids(link.referent, project_.catalogue, project_.settings);
            !std::ranges::binary_search(ids, id)) {
            report.error("there is no {} '{}'; {}", noun_for(link.referent), id, suggest(id, ids, "add it first"));
        }
    }

    const Query& query_;
    const std::string& text_;
    const Project& project_;
    std::map<std::tuple<const Field*, bool, std::string>, Value> values_;
};

// Each of these returns false, and does nothing, if the value is not the one that was found.

bool replace_at(Record& record, std::span<const Hit::Step> address, const Replacement& replacement) {
    const auto& [name, item] = address.front();
    if (!record.has(name)) {
        return false;
    }
    Value whole = record.value(name);
    auto* const list = std::get_if<List>(&whole.data);
    if (item && (list == nullptr || *item >= list->size())) {
        return false;
    }
    Value& value = item ? (*list)[*item] : whole;
    if (address.size() > 1) {
        auto* const inner = std::get_if<Record>(&value.data);
        if (inner == nullptr || !replace_at(*inner, address.subspan(1), replacement)) {
            return false;
        }
    } else if (value == replacement.hit.value) {
        value.data = replacement.value.data;
    } else {
        return false;
    }
    record.set(name, std::move(whole));
    return true;
}

bool replace_in_object(Record& object, const Replacement& replacement) {
    const Hit& hit = replacement.hit;
    bool is_replaced = false;
    if (hit.parameter) {
        Diagnostics of_other_arguments;
        const Table table{.fields = {*hit.field}};
        Record holder(table);
        holder.set(hit.field->name,
                   arguments_of(object, {hit.parameter.get(), 1}, Reporter(of_other_arguments, "")).front());
        is_replaced = !holder.entries().empty() && replace_at(holder, hit.address, replacement);
        if (is_replaced) {
            set_argument(object, *hit.field, holder.entries().empty() ? Value{} : holder.entries().front().value);
        }
    } else if (!hit.member.empty()) {
        change_overrides(object, [&](Record& change) {
            const bool is_it = change.text(key::id) == hit.member && replace_at(change, hit.address, replacement);
            is_replaced = is_replaced || is_it;
            return !is_it || !overridden_fields(change).empty();
        });
    } else {
        is_replaced = replace_at(object, hit.address, replacement);
    }
    return is_replaced;
}

/// Returns the first that could not be made, or null. `objects` are by id.
const Replacement* replace_all(Record& settings, const std::multimap<std::string, Record*>& objects,
                               const std::vector<Replacement>& replacements) {
    const Replacement* missed = nullptr;
    for (const Replacement& replacement : replacements) {
        const Hit& hit = replacement.hit;
        const auto [first, last] = objects.equal_range(hit.object);
        const bool is_made = hit.object.empty() ? replace_at(settings, hit.address, replacement)
                                                : std::any_of(first, last, [&](const auto& entry) {
                                                      return replace_in_object(*entry.second, replacement);
                                                  });
        missed = is_made || missed != nullptr ? missed : &replacement;
    }
    return missed;
}

const Replacement* replace_all(Level& level, const std::vector<Replacement>& replacements) {
    std::multimap<std::string, Record*> objects;
    for (auto& [key, object] : level.objects) {
        objects.emplace(object.text(key::id), &object);
    }
    return replace_all(level.settings, objects, replacements);
}

Diagnostics faults_of_project(const Record& project) {
    Diagnostics faults;
    const Reporter report(faults, std::string(project_file_name));
    read_project(format_record(project), report);
    check_enemy_kinds(project, report);
    check_own_game(project, report);
    return faults;
}

Diagnostics faults_of_level(const std::string& path, Level level, const Record& project,
                            const PrefabFinder& prefabs) {
    Diagnostics faults;
    const Reporter report(faults, path);
    expand_prefabs(level, prefabs, report, [&report](const std::string& /*id*/) { return Reporter(report); });
    add_type_triggers(level, project.list(key::types), report);
    const Appearances appearances(project, level.kind);
    const RuleNames names(level, project, appearances);
    const bool is_prefab = fs::path(path).parent_path() != levels_folder;
    check_object_links(level, appearances, names, is_prefab, report);
    if (!is_prefab) {
        check_shown("", level, project, names, report);
    }
    return faults;
}

/// Adds the errors of `after` that were not there before.
void add_new_errors(const Diagnostics& after, const std::function<Diagnostics()>& find_before,
                    Diagnostics& problems) {
    const Diagnostics before = has_errors(after) ? find_before() : Diagnostics();
    for (Diagnostic fault : after) {
        const auto is_same = [&](const Diagnostic& old) {
            return old.object == fault.object && old.message == fault.message;
        };
        if (fault.severity == Severity::Error && std::ranges::none_of(before, is_same)) {
            fault.message =
                fault.object.empty() ? fault.message : fmt::format("{}: {}", fault.object, fault.message);
            fault.position = {};
            problems.push_back(std::move(fault));
        }
    }
}

/// Makes the replacements in copies of the files, and checks those.
bool try_out(ProjectSearch& search, const Replacements& replacements, Diagnostics& problems) {
    Workspace& workspace = search.workspace();
    const Project& old = workspace.project();
    Record project = old.settings;
    std::map<std::string, Level> levels;
    for (const auto& [path, in_file] : replacements) {
        const Level* const level = path != project_file_name ? search.level_at(path) : nullptr;
        const Replacement* const missed = level != nullptr
                                              ? replace_all(levels.emplace(path, *level).first->second, in_file)
                                              : replace_all(project, {}, in_file);
        if (missed != nullptr) {
            Reporter(problems, path).error("{} has changed since the search", missed->hit.name());
            return false;
        }
    }
    const PrefabFinder prefabs = [&](const std::string& id) {
        const auto path = old.catalogue.prefabs.find(id);
        return path != old.catalogue.prefabs.end() && levels.contains(path->second) ? &levels.at(path->second)
                                                                                    : workspace.prefab(id);
    };
    if (project != old.settings) {
        add_new_errors(faults_of_project(project), [&] { return faults_of_project(old.settings); }, problems);
    }
    for (auto entry = levels.begin(); entry != levels.end() && problems.empty(); ++entry) {
        const std::string& path = entry->first;
        add_new_errors(
            faults_of_level(path, entry->second, project, prefabs),
            [&] { return faults_of_level(path, *search.level_at(path), old.settings, workspace.prefabs()); },
            problems);
    }
    return problems.empty();
}

} // namespace

bool replace_hits(ProjectSearch& search, const Query& query, std::span<const FileHits> files,
                  const std::string& text, Diagnostics& problems) {
    ValueMaker maker(query, text, search.workspace().project());
    const auto replacements = std::make_shared<Replacements>();
    Rewrite rewrite;
    for (const auto& [path, hits] : files) {
        for (const Hit& hit : hits) {
            Diagnostics faults;
            Value value = hit.can_be_replaced ? maker.value_for(hit, Reporter(faults, path)) : hit.value;
            if (!faults.empty()) {
                Reporter(problems, path).error("{}: {}", hit.name(), faults.front().message);
                return false;
            }
            if (value != hit.value ||
                (hit.is_default && hit.can_be_replaced && !hit.field->fallback_note.empty())) {
                (*replacements)[path].push_back({hit, std::move(value)});
                rewrite.paths.insert(path);
            }
        }
    }
    if (!try_out(search, *replacements, problems)) {
        return false;
    }
    rewrite.of_level = [replacements](const std::string& path, Level& level) {
        replace_all(level, replacements->at(path));
    };
    if (const std::string path(project_file_name); replacements->contains(path)) {
        rewrite.of_project = [replacements, path](Record& project) {
            replace_all(project, {}, replacements->at(path));
        };
    }
    return search.workspace().history().apply({QObject::tr("Replace"), std::move(rewrite)}, problems);
}

} // namespace orrery::editor
