#include "editor/document/rule_edits.h"

#include "editor/document/edits.h"
#include "editor/document/rule_scope.h"
#include "editor/document/variable_list.h"
#include "formats/source/actions.h"
#include "formats/source/project.h"
#include "pipeline/project/text_file.h"

namespace orrery::editor {
namespace {

/// Each level and prefab that can be read, by its path, with its unsaved changes.
std::map<std::string, Level> levels_and_prefabs_of(const Workspace& workspace) {
    const ProjectFiles files = workspace.snapshot();
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    std::map<std::string, Level> levels;
    for (const std::string& path : yaml_paths_of(workspace.project().catalogue)) {
        if (std::optional<Level> level =
                path == project_file_name
                    ? std::nullopt
                    : read_level(decode_text(files.read(path, ignored).value_or(Bytes()), quiet), quiet,
                                 Schema::of(workspace.project().settings))) {
            levels.emplace(path, std::move(*level));
        }
    }
    return levels;
}

struct WordRenaming {
    bool is_tag = false;
    std::string from;
    std::string to;
    PrefabFinder prefabs;

    QString label() const { return is_tag ? QObject::tr("Rename tag") : QObject::tr("Rename variable"); }

    bool is_in(const Record& record) const {
        return is_tag ? words_in(record, RuleWord::Group, prefabs).contains(from) ||
                            words_in(record, RuleWord::DeclaredTag, prefabs).contains(from)
                      : words_in(record, RuleWord::Variable, prefabs).contains(from);
    }

    /// Where an object has the tag's name as its id, the rules mean that object.
    void apply(Record& record, bool is_an_id = false) const {
        change_words(record, is_tag ? RuleWord::DeclaredTag : RuleWord::Variable, replacing(from, to), prefabs);
        if (is_tag && !is_an_id) {
            change_words(record, RuleWord::Group, replacing(from, to), prefabs);
        }
    }

    void apply(Level& level) const {
        const bool is_an_id = level.key_of(from).has_value();
        apply(level.settings, is_an_id);
        for (auto& [key, object] : level.objects) {
            apply(object, is_an_id);
        }
    }

    Rewrite everywhere() const {
        return {.mentions = {from},
                .of_project = [*this](Record& project) { apply(project); },
                .of_level = [*this](const std::string& /*path*/, Level& level) { apply(level); }};
    }

    /// Whether the new name would be taken for something that is there already.
    bool clashes_in(const RuleScope& scope) const {
        if (!is_tag) {
            return scope.declared_variables().contains(to);
        }
        return !scope.names().objects(to).empty() ||
               std::ranges::any_of(scope.level().objects, [this](const auto& keyed) {
                   return keyed.second.text(key::id).ends_with(member_mark + to);
               });
    }

    bool is_brought_into(const RuleScope& scope) const {
        const auto is_declared = [this](const Variable& variable) {
            return !is_tag && variable.name.ends_with(member_mark + from);
        };
        return std::ranges::any_of(scope.level().member_variables, is_declared) ||
               std::ranges::any_of(scope.level().objects, [&](const auto& keyed) {
                   return scope.is_brought(keyed.first) && is_in(keyed.second);
               });
    }

    bool is_in(const Level& level) const {
        return is_in(level.settings) ||
               std::ranges::any_of(level.objects, [this](const auto& keyed) { return is_in(keyed.second); });
    }
};

/// The levels and prefabs that have an instance of the document, at any depth, by their paths.
std::map<std::string, Level> holders_of(Workspace& workspace, const Document& document) {
    const std::string prefab = workspace.prefab_id_of(document.path());
    if (prefab.empty()) {
        return {};
    }
    std::map<std::string, Level> holders = levels_and_prefabs_of(workspace);
    std::erase_if(holders,
                  [&](const auto& entry) { return !RuleScope(workspace, entry.second).uses_prefab(prefab); });
    return holders;
}

void rename_in_document(Document& document, const WordRenaming& renaming) {
    Level renamed = *document.level();
    renaming.apply(renamed);
    ObjectStates states;
    Selection unselected;
    for (auto& [key, object] : renamed.objects) {
        if (document.selection().contains(key)) {
            states.emplace(key, std::move(object));
        } else if (object != document.level()->objects.at(key)) {
            states.emplace(key, std::move(object));
            unselected.insert(key);
        }
    }
    swap_objects_and_settings(document, renaming.label(), std::move(states), std::move(unselected),
                              std::move(renamed.settings));
}

bool rename_word(Workspace& workspace, Document& document, const WordRenaming& renaming, Diagnostics& problems) {
    std::map<std::string, Level> concerned = holders_of(workspace, document);
    const bool is_shared =
        !document.level() || renaming.is_in(workspace.project().settings) ||
        renaming.is_brought_into(RuleScope(workspace, *document.level())) ||
        std::ranges::any_of(concerned, [&](const auto& holder) { return renaming.is_in(holder.second); });
    if (is_shared) {
        concerned = levels_and_prefabs_of(workspace);
        concerned.emplace(project_file_name, Level{});
    } else {
        concerned.emplace(document.path(), *document.level());
    }
    for (const auto& [path, level] : concerned) {
        if (renaming.clashes_in(RuleScope(workspace, level))) {
            Reporter(problems, path)
                .error("the name '{}' is in use; choose another for the {}", renaming.to,
                       renaming.is_tag ? "tag" : "variable");
            return false;
        }
    }
    if (!is_shared) {
        rename_in_document(document, renaming);
        return true;
    }
    return workspace.history().apply(
        {renaming.label(), renaming.everywhere(),
         WordRenaming{renaming.is_tag, renaming.to, renaming.from, renaming.prefabs}.everywhere()},
        problems);
}

} // namespace

bool rename_variable(Workspace& workspace, Document& document, const std::string& from, const std::string& to,
                     Diagnostics& problems) {
    if (const std::string why_not = why_no_variable_name(to); from != to && !why_not.empty()) {
        Reporter(problems, document.path()).error("{}", why_not);
        return false;
    }
    return from == to || rename_word(workspace, document, {false, from, to, workspace.prefabs()}, problems);
}

bool rename_tag(Workspace& workspace, Document& document, const std::string& from, const std::string& to,
                Diagnostics& problems) {
    if (!can_be_counted(to) || to == "self") {
        Reporter(problems, document.path()).error("a rule could not name the tag '{}'; choose a plain word", to);
        return false;
    }
    return from == to || rename_word(workspace, document, {true, from, to, workspace.prefabs()}, problems);
}

void set_actions(Workspace& workspace, Document& document, const Value& actions) {
    const Level& level = document.level().value();
    const RuleScope scope(workspace, level);
    std::set<std::string> known = scope.declared_variables();
    ObjectStates states;
    for (const ObjectKey key : document.selection()) {
        known.merge(words_in(level.objects.at(key), RuleWord::Variable));
        states.emplace(key, level.objects.at(key)).first->second->set(key::actions, actions);
    }
    // A prefab declares nothing here, as its rule may mean a variable of the levels that hold it.
    Record settings = level.settings;
    for (const Record* action : actions_of(*states.begin()->second)) {
        if (!document.level_id().empty() && action->table().fields.front().role == Role::Variable &&
            why_no_variable_name(operand_of(*action)).empty() && known.insert(operand_of(*action)).second) {
            declare_variables(settings, {{operand_of(*action)}});
        }
    }
    if (settings == level.settings) {
        set_field(document, key::actions, actions);
        return;
    }
    swap_objects_and_settings(document, QObject::tr("Set do"), std::move(states), {}, std::move(settings));
}

bool set_tags(Workspace& workspace, Document& document, FieldKey field, const Value& tags, Diagnostics& problems) {
    const Level& level = document.level().value();
    const List& before = level.objects.at(*document.selection().begin()).list(field.name);
    const List after = tags.is_empty() ? List() : tags.as<List>();
    const auto [old_tag, new_tag] = std::ranges::mismatch(before, after);
    if (before.size() == after.size() && old_tag != before.end() &&
        std::equal(old_tag + 1, before.end(), new_tag + 1)) {
        const WordRenaming renaming{true, old_tag->as<std::string>(), new_tag->as<std::string>()};
        const RuleScope scope(workspace, level);
        const auto keeps_old_tag = [&](const auto& keyed) {
            return document.selection().contains(keyed.first)
                       ? !keyed.second.has(field) || keyed.second.list(field.name) != before
                       : words_in(keyed.second, RuleWord::DeclaredTag).contains(renaming.from);
        };
        const auto names_old_tag = [&](const auto& keyed) {
            return words_in(keyed.second, RuleWord::Group).contains(renaming.from);
        };
        const bool is_named = words_in(level.settings, RuleWord::Group).contains(renaming.from) ||
                              std::ranges::any_of(scope.level().objects, names_old_tag);
        if (is_named && !renaming.clashes_in(scope) && std::ranges::none_of(scope.level().objects, keeps_old_tag)) {
            return rename_tag(workspace, document, renaming.from, renaming.to, problems);
        }
    }
    set_field(document, field, tags);
    return true;
}

} // namespace orrery::editor
