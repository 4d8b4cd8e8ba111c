#include "editor/document/member_names.h"

#include "editor/document/member_edits.h"
#include "editor/document/parameter_edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/rule_scope.h"
#include "editor/document/values.h"
#include "editor/document/variable_list.h"
#include "formats/source/types/instance.h"

namespace orrery::editor {
namespace {

/// A change to the ids in one prefab.
struct MemberChange {
    Workspace* workspace = nullptr;
    std::string path;
    std::set<std::string> old_ids;
    IdChange follow;
    std::function<void(Level&)> change_objects;
    Frames frames;

    /// Follows an id of `level` down through its instances, to where an id of the prefab starts in it.
    std::optional<std::size_t> start_of_member(const Level& level, const std::string& id) const {
        for (std::size_t mark = id.find(member_mark); mark != std::string::npos;
             mark = id.find(member_mark, mark + 1)) {
            const std::optional<ObjectKey> key = level.key_of(id.substr(0, mark));
            if (!key || !level.objects.at(*key).has(Trait::Members)) {
                continue;
            }
            const std::string& prefab = level.objects.at(*key).text(key::prefab);
            const PathsById& prefabs = workspace->project().catalogue.prefabs;
            if (prefabs.contains(prefab) && prefabs.at(prefab) == path) {
                return mark + 1;
            }
            if (const Level* const inner = workspace->prefab(prefab)) {
                const std::optional<std::size_t> start = start_of_member(*inner, id.substr(mark + 1));
                return start ? std::optional(mark + 1 + *start) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    std::string followed(const Level& level, const std::string& id) const {
        const std::optional<std::size_t> start = start_of_member(level, id);
        return start ? id.substr(0, *start) + follow(id.substr(*start)).value_or(id.substr(*start)) : id;
    }

    /// `prefix` is the instance's id and a mark. Returns false if the member is gone.
    bool follow_in_override(const Level& level, const std::string& prefix, Record& change) const {
        const std::string id = prefix + change.text(key::id);
        // As in the prefab, an expression may count another member with no prefix.
        const std::string scope = id.substr(0, id.rfind(member_mark) + 1);
        change_words(change, RuleWord::Counted, [&](const std::string& name) {
            const std::string whole = followed(level, scope + name);
            return whole.starts_with(scope) ? whole.substr(scope.size()) : name;
        });
        const std::optional<std::size_t> start = start_of_member(level, id);
        if (!start) {
            return true;
        }
        if (const auto frame = frames.find(id.substr(*start)); frame != frames.end()) {
            transform_override(change, frame->second);
        }
        change.set(key::id, followed(level, id).substr(prefix.size()));
        return follow(id.substr(*start)).has_value();
    }

    Rewrite in_other_files() const {
        Rewrite rewrite{.mentions = {std::string(key::overrides.name)}};
        for (const std::string& id : old_ids) {
            rewrite.mentions.push_back(member_mark + id);
        }
        rewrite.of_level = [*this](const std::string& /*path*/, Level& level) {
            for (auto& [key, object] : level.objects) {
                const std::string prefix = object.text(key::id) + member_mark;
                change_overrides(object, [&](Record& change) { return follow_in_override(level, prefix, change); });
            }
            change_level_references(
                level, Referent::Object, [&](const std::string& id) { return followed(level, id); },
                workspace->prefabs());
        };
        return rewrite;
    }

    Rewrite everywhere() const {
        Rewrite rewrite = in_other_files();
        rewrite.paths = {path};
        rewrite.of_level = [*this, of_other = rewrite.of_level](const std::string& any_path, Level& level) {
            if (any_path == path) {
                change_objects(level);
                change_level_references(level, Referent::Object, follow, workspace->prefabs());
            } else {
                of_other(any_path, level);
            }
        };
        return rewrite;
    }
};

MemberChange member_renaming(Workspace& workspace, const std::string& path, const std::string& from,
                             const std::string& to) {
    return {&workspace,
            path,
            {from},
            [=](const std::string& id) { return renamed_id(id, from, to); },
            [=](Level& prefab) {
                if (const std::optional<ObjectKey> key = prefab.key_of(from); key && !prefab.key_of(to)) {
                    prefab.objects.at(*key).set(key::id, to);
                }
            }};
}

/// Whether the rules can follow an object to that id, and keep their meaning.
bool suits_rules(const RuleScope& scope, const std::string& old_id, const std::string& id, const Reporter& report) {
    const auto uses = [&](RuleWord kind, const std::string& name) {
        return words_in(scope.level().settings, kind).contains(name) ||
               std::ranges::any_of(scope.level().objects,
                                   [&](const auto& keyed) { return words_in(keyed.second, kind).contains(name); });
    };
    if (uses(RuleWord::DeclaredTag, id) && uses(RuleWord::Group, id)) {
        report.error("“{}” is a tag, and the rules that name it would mean this object alone", id);
        return false;
    }
    if (!can_be_counted(id) && uses(RuleWord::Counted, old_id)) {
        report.error("an expression counts this object, so its id cannot have brackets");
        return false;
    }
    return true;
}

/// Repeats in another version of a file what has changed in the objects that `before` and `after` share, and in the
/// settings other than the parameters.
void repeat_changes(const Level& before, const Level& after, Level& level) {
    const auto repeat = [](const Record& was, const Record& now, Record& record) {
        for (const Field& field : now.table().fields) {
            if (value_or_unset(was, field.name) != value_or_unset(now, field.name) && record.has(field.name) &&
                field.name != key::parameters) {
                record.set(field.name, value_or_unset(now, field.name));
            }
        }
    };
    repeat(before.settings, after.settings, level.settings);
    for (const auto& [key, now] : after.objects) {
        if (const auto same = now != before.objects.at(key) ? level.key_of(now.text(key::id)) : std::nullopt) {
            repeat(before.objects.at(key), now, level.objects.at(*same));
        }
    }
}

} // namespace

bool reaches_files(const Workspace& workspace, Rewrite rewrite) {
    Diagnostics reported_by_the_step;
    const std::optional<ProjectStep::Plan> plan =
        ProjectStep({.rewrite = std::move(rewrite)}).plan(workspace, reported_by_the_step);
    return !plan || !plan->is_empty();
}

std::optional<RemovalEffects> remove_selection_everywhere(Workspace& workspace, Document& document,
                                                          Diagnostics& problems) {
    const std::string prefab = workspace.prefab_id_of(document.path());
    if (prefab.empty()) {
        return remove_selection(document);
    }
    MemberChange change{.workspace = &workspace, .path = document.path()};
    for (const Record& object : selected_objects(document)) {
        change.old_ids.insert(object.text(key::id));
    }
    const auto is_gone = [ids = change.old_ids](const std::string& id) {
        return ids.contains(id) || ids.contains(instance_id_of(id));
    };
    change.follow = [is_gone](const std::string& id) { return is_gone(id) ? std::nullopt : std::optional(id); };
    Record settings = document.level()->settings;
    const std::vector<std::string> emptied = drop_parameter_targets(settings, is_gone);
    Rewrite rewrite = change.in_other_files();
    rewrite.mentions.insert(rewrite.mentions.end(), emptied.begin(), emptied.end());
    rewrite.of_level = [=, follow_in = rewrite.of_level](const std::string& path, Level& level) {
        follow_in(path, level);
        for (const std::string& name : emptied) {
            change_instances(level, prefab, [&](Record& instance) { remove_argument(instance, name); });
        }
    };
    if (!reaches_files(workspace, rewrite)) {
        return remove_selection(document);
    }

    Document trial(workspace.root(), document.path(), document.bytes(), workspace.project().settings,
                   workspace.prefabs());
    const Level before = trial.level().value_or(Level{});
    Selection keys;
    for (const auto& [key, object] : before.objects) {
        if (change.old_ids.contains(object.text(key::id))) {
            keys.insert(key);
        }
    }
    trial.select(std::move(keys));
    const RemovalEffects effects = trial.level() ? remove_selection(trial) : RemovalEffects{};
    rewrite.paths = {document.path()};
    rewrite.of_level = [=, after = trial.level().value_or(Level{}),
                        of_other = rewrite.of_level](const std::string& path, Level& level) {
        if (path != change.path) {
            of_other(path, level);
            return;
        }
        std::erase_if(level.objects,
                      [&](const auto& keyed) { return change.old_ids.contains(keyed.second.text(key::id)); });
        repeat_changes(before, after, level);
        drop_parameter_targets(level.settings, is_gone);
    };
    return workspace.history().apply({selection_label("Delete", document), std::move(rewrite)}, problems)
               ? std::optional(effects)
               : std::nullopt;
}

bool rename_object_everywhere(Workspace& workspace, Document& document, ObjectKey key, const std::string& id,
                              Diagnostics& problems) {
    if (const std::optional<ObjectKey> holder = document.level()->key_of(id)) {
        if (holder != key) {
            Reporter(problems, document.path()).error("another object has the id “{}”", id);
        }
        return holder == key;
    }
    const Record object = document.level()->objects.at(key);
    if (!suits_rules(RuleScope(workspace, *document.level()), object.text(key::id), id,
                     Reporter(problems, document.path()))) {
        return false;
    }
    const MemberChange change = member_renaming(workspace, document.path(), object.text(key::id), id);
    if (!document.level_id().empty() || !reaches_files(workspace, change.in_other_files())) {
        return rename_object(document, key, id);
    }
    if (!workspace.history().apply(
            {to_qt("Rename " + object.table().key), change.everywhere(),
             member_renaming(workspace, document.path(), id, object.text(key::id)).everywhere()},
            problems)) {
        return false;
    }
    if (const std::optional<ObjectKey> renamed = document.level() ? document.level()->key_of(id) : std::nullopt) {
        document.select({*renamed});
    }
    return true;
}

QString as_refusal(const Diagnostics& problems, const Document& document) {
    const Diagnostic& first = problems.front();
    return first.file == document.path() ? as_sentence(first.message)
                                         : to_qt(fmt::format("{}: {}.", first.file, first.message));
}

bool replace_objects_everywhere(Workspace& workspace, Document& document, const QString& label, ObjectStates states,
                                const IdChange& follow, Diagnostics& problems,
                                const std::vector<Variable>& declared, Frames frames) {
    MemberChange change{
        .workspace = &workspace, .path = document.path(), .follow = follow, .frames = std::move(frames)};
    std::vector<Record> added;
    for (const auto& [key, state] : states) {
        if (state) {
            added.push_back(*state);
        } else {
            change.old_ids.insert(document.level()->objects.at(key).text(key::id));
        }
    }
    if (!document.level_id().empty() || !reaches_files(workspace, change.in_other_files())) {
        replace_objects(document, label, std::move(states), follow, declared);
        return true;
    }
    change.change_objects = [added, declared, removed = change.old_ids](Level& prefab) {
        declare_variables(prefab.settings, declared);
        std::erase_if(prefab.objects,
                      [&](const auto& keyed) { return removed.contains(keyed.second.text(key::id)); });
        for (const Record& object : added) {
            prefab.objects.emplace(prefab.first_free_key++, object);
        }
    };
    return workspace.history().apply({label, change.everywhere()}, problems);
}

} // namespace orrery::editor
