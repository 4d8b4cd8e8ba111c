#include "editor/document/member_names.h"

#include "editor/document/qt_text.h"
#include "editor/document/rule_scope.h"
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

    /// Follows an id of `level` down through its instances.
    std::string followed(const Level& level, const std::string& id) const {
        for (std::size_t mark = id.find(member_mark); mark != std::string::npos;
             mark = id.find(member_mark, mark + 1)) {
            const std::optional<ObjectKey> key = level.key_of(id.substr(0, mark));
            if (!key || !level.objects.at(*key).has(Trait::Members)) {
                continue;
            }
            const std::string& prefab = level.objects.at(*key).text(key::prefab);
            const std::string member = id.substr(mark + 1);
            const PathsById& prefabs = workspace->project().catalogue.prefabs;
            if (prefabs.contains(prefab) && prefabs.at(prefab) == path) {
                return id.substr(0, mark + 1) + follow(member).value_or(member);
            }
            if (const Level* const inner = workspace->prefab(prefab)) {
                return id.substr(0, mark + 1) + followed(*inner, member);
            }
        }
        return id;
    }

    Rewrite in_other_files() const {
        Rewrite rewrite;
        for (const std::string& id : old_ids) {
            rewrite.mentions.push_back(member_mark + id);
        }
        rewrite.of_level = [*this](const std::string& /*path*/, Level& level) {
            change_level_references(level, Referent::Object,
                                    [&](const std::string& id) { return followed(level, id); });
        };
        return rewrite;
    }

    Rewrite everywhere() const {
        Rewrite rewrite = in_other_files();
        rewrite.paths = {path};
        rewrite.of_level = [*this, of_other = rewrite.of_level](const std::string& any_path, Level& level) {
            if (any_path == path) {
                change_objects(level);
                change_level_references(level, Referent::Object, follow);
            } else {
                of_other(any_path, level);
            }
        };
        return rewrite;
    }

    /// Also true if a file that may need the change cannot be read.
    bool reaches_other_files() const {
        Diagnostics reported_by_the_step;
        const std::optional<ProjectStep::Plan> plan =
            ProjectStep({.rewrite = in_other_files()}).plan(*workspace, reported_by_the_step);
        return !plan || !plan->is_empty();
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

} // namespace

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
    if (!document.level_id().empty() || !change.reaches_other_files()) {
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
                                const std::vector<Variable>& declared) {
    MemberChange change{.workspace = &workspace, .path = document.path(), .follow = follow};
    std::vector<Record> added;
    for (const auto& [key, state] : states) {
        if (state) {
            added.push_back(*state);
        } else {
            change.old_ids.insert(document.level()->objects.at(key).text(key::id));
        }
    }
    if (!document.level_id().empty() || !change.reaches_other_files()) {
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
