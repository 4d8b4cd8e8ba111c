#include "editor/document/name_fixes.h"

#include "editor/document/edits.h"
#include "editor/document/project_edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/removal.h"
#include "formats/io/text.h"
#include "formats/source/types/trigger.h"
#include "formats/source/yaml_format.h"
#include "formats/source/yaml_patch.h"
#include "pipeline/project/asset_kinds.h"
#include "pipeline/project/text_file.h"

namespace orrery::editor {
namespace {

QString use_label(const std::string& name) {
    return QObject::tr("Use “%1”").arg(to_qt(name));
}

/// Replaces the word that the problem's message quotes, at its first use from the problem's position on.
Fix spelling_fix(const Diagnostic& problem, const std::string& name) {
    return {use_label(name), [=](Document& document) {
                const std::string text = document.text();
                Diagnostics ignored;
                const std::optional<YamlTree> tree = parse_yaml(text, Reporter(ignored, ""));
                if (!tree) {
                    return;
                }
                const auto slip = std::ranges::find_if(tree->nodes, [&](const YamlNode& node) {
                    return node.kind == YamlNode::Kind::Text && node.position >= problem.position &&
                           node.text != name &&
                           problem.message.find('\'' + node.text + '\'') != std::string::npos &&
                           nearest_name(node.text, {&name, 1});
                });
                if (slip != tree->nodes.end()) {
                    const YamlLayout layout(text, *tree);
                    YamlPatch patch(layout);
                    patch.replace(*slip, format_text(name));
                    replace_text(document, patch.result());
                }
            }};
}

Fix reference_fix(const QString& label, const Diagnostic& problem, const std::optional<std::string>& replacement) {
    return {label, [=](Document& document) {
                const Referent referent = referent_named(problem.unknown_noun);
                const IdChange change = [&](const std::string& id) {
                    return id == problem.unknown_id ? replacement : id;
                };
                if (document.project()) {
                    edit_project(document, label,
                                 [&](Record& project) { change_references(project, referent, change); });
                } else if (document.level()) {
                    change_level_ids(document, label, referent, change);
                }
            }};
}

/// What the trigger that the problem is about waits for. Null unless the missing id is its target.
const ObjectType* awaited_by_trigger(const Diagnostic& problem, const Workspace& workspace) {
    std::optional<Level> saved;
    const Document* const open = workspace.find_document(problem.file);
    if (Diagnostics ignored; open == nullptr) {
        const Reporter quiet(ignored, "");
        saved =
            read_level(decode_source(workspace.saved_files().read(problem.file, ignored).value_or(Bytes()), quiet),
                       quiet, Schema::of(workspace.project().settings));
    }
    const std::optional<Level>& level = open != nullptr ? open->level() : saved;
    const std::optional<ObjectKey> key = level ? level->key_of(problem.object) : std::nullopt;
    if (!key || !types::trigger::waits_for_target(level->objects.at(*key)) ||
        level->objects.at(*key).text(key::target) != problem.unknown_id) {
        return nullptr;
    }
    return &types::trigger::awaited_type(level->objects.at(*key));
}

/// Selects the object that the problem is about, or nothing if it is about the level, and then acts.
Fix holder_fix(const QString& label, const Diagnostic& problem, const std::function<void(Document&)>& act) {
    return {label, [id = problem.object, act](Document& document) {
                if (const std::optional<ObjectKey> key =
                        document.level() ? document.level()->key_of(id) : std::nullopt;
                    key || (document.level() && id.empty())) {
                    document.select(key ? Selection{*key} : Selection{});
                    act(document);
                }
            }};
}

void drop_actions_on(Record& object, const std::string& missing) {
    if (object.is_set(key::actions)) {
        change_list(object, key::actions, [&](List& actions) {
            std::erase_if(actions, [&](const Value& item) {
                const auto& action = item.as<Record>();
                return action.table().fields.front().role == Role::Group && operand_of(action) == missing;
            });
        });
    }
}

/// A fix drops the reference from this object only, as another object may depend on it.
std::vector<Fix> fixes_for_unknown_object(const Diagnostic& problem, const Workspace& workspace) {
    std::vector<Fix> fixes;
    if (const std::optional<std::string> meant = suggestion_in(problem.message)) {
        fixes.push_back(reference_fix(use_label(*meant), problem, meant));
    }
    const auto drop_name = [missing = problem.unknown_id](Document& document) {
        const IdChange drop = [&](const std::string& id) {
            return id != missing ? std::optional(id) : std::nullopt;
        };
        if (document.selection().empty()) {
            Record settings = document.level()->settings;
            change_references(settings, Referent::Object, drop);
            swap_objects_and_settings(document, QObject::tr("Fix level"), {}, {}, std::move(settings));
        } else {
            change_selection(document, "Fix", no_gesture, [&](ObjectKey /*key*/, Record& object) {
                change_references(object, Referent::Object, drop);
                drop_actions_on(object, missing);
            });
        }
    };
    if (const ObjectType* const awaited = awaited_by_trigger(problem, workspace)) {
        fixes.push_back(holder_fix(QObject::tr("Delete the trigger"), problem, remove_selection));
        const QString label = awaited->traits.contains(Trait::Landing) ? QObject::tr("Wait for any %1")
                                                                       : QObject::tr("Wait for every %1");
        fixes.push_back(holder_fix(label.arg(to_qt(awaited->name)), problem, drop_name));
    } else {
        fixes.push_back(holder_fix(QObject::tr("Remove it"), problem, drop_name));
    }
    return fixes;
}

} // namespace

std::vector<Fix> fixes_for_name(const Diagnostic& problem, const Workspace& workspace) {
    if (problem.cause != Cause::UnknownId) {
        const std::optional<std::string> meant =
            is_yaml_path(problem.file) ? suggestion_in(problem.message) : std::nullopt;
        return meant ? std::vector{spelling_fix(problem, *meant)} : std::vector<Fix>();
    }
    const Referent referent = referent_named(problem.unknown_noun);
    if (referent == Referent::Object) {
        return fixes_for_unknown_object(problem, workspace);
    }
    std::vector<Fix> fixes;
    const Project& project = workspace.project();
    if (const std::optional<std::string> nearest =
            nearest_name(problem.unknown_id, known_ids(referent, project.catalogue, project.settings))) {
        fixes.push_back(reference_fix(use_label(*nearest), problem, nearest));
    }
    if (is_asset(referent)) {
        fixes.push_back({.label = QObject::tr("Find the file…"), .wanted_file = referent});
    }
    if (const AssetKind* const kind = find_asset_kind(referent); kind == nullptr || !kind->is_essential) {
        fixes.push_back(reference_fix(is_asset(referent) || referent == Referent::EnemyKind
                                          ? QObject::tr("Use the default")
                                          : QObject::tr("Remove it"),
                                      problem, std::nullopt));
    }
    return fixes;
}

} // namespace orrery::editor
