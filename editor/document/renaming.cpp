#include "editor/document/renaming.h"

#include "editor/document/console_names.h"
#include "editor/document/parameter_edits.h"
#include "editor/document/project_edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/rule_words.h"
#include "editor/document/values.h"
#include "formats/source/project.h"
#include "formats/source/record_references.h"
#include "formats/source/yaml_format.h"
#include "formats/source/yaml_patch.h"
#include "pipeline/assets/atlas/aseprite.h"
#include "pipeline/playtest/runs/run_files.h"
#include "pipeline/project/asset_rules.h"
#include "pipeline/project/import.h"
#include "pipeline/project/text_file.h"

namespace orrery::editor {
namespace {

/// An Aseprite sheet's tags are named under its sprite.
bool stands_for(const std::string& named, const std::string& id, Referent referent, const Catalogue& catalogue) {
    const auto tag = catalogue.tagged_animations.find(named);
    return named == id ||
           (referent == Referent::Sprite && tag != catalogue.tagged_animations.end() && tag->second == id);
}

/// An enemy with no `kind` names the turret, and a level with no `grass` names that texture.
bool names_by_default(const Field& field, Referent referent, const std::string& id) {
    return refers_to(field, referent) && field.fallback == Value{id} && field.fallback_note.empty();
}

bool is_named_by_default(Referent referent, const std::string& id) {
    const auto has_such_field = [&](const Table& table) {
        return std::ranges::any_of(table.fields,
                                   [&](const Field& field) { return names_by_default(field, referent, id); });
    };
    return has_such_field(level_table(LevelKind::Surface)) ||
           std::ranges::any_of(object_tables(LevelKind::Surface), has_such_field);
}

/// Sets the fields that name `id` by default.
void spell_out(Level& level, Referent referent, const std::string& id) {
    const auto spell_out_in = [&](Record& record) {
        for (const Field& field : record.table().fields) {
            if (names_by_default(field, referent, id) && !record.is_set(field.name)) {
                record.set(field.name, field.fallback);
            }
        }
    };
    spell_out_in(level.settings);
    for (auto& [key, object] : level.objects) {
        spell_out_in(object);
    }
}

/// The project's lists whose items have ids of that kind.
std::vector<Key<List>> lists_for(Referent referent) {
    if (referent == Referent::Sprite) {
        return {key::spins, key::animations};
    }
    return referent == Referent::EnemyKind ? std::vector{key::enemy_kinds} : std::vector<Key<List>>();
}

void rename_item(Record& holder, Key<List> list, Key<std::string> key, const std::string& from,
                 const std::string& to) {
    if (holder.list(list).empty()) {
        return;
    }
    change_list(holder, list, [&](List& items) {
        for (Value& item : items) {
            if (auto& record = std::get<Record>(item.data); record.text(key) == from) {
                record.set(key, {to});
            }
        }
    });
}

/// A kind with a built-in id inherits that kind's defaults. Writes them out, as a rename would lose them.
void keep_inherited_values(Record& project, const std::string& id) {
    const std::vector<Record> builtin = enemy_kinds_of(Record(project_table()));
    if (std::ranges::none_of(builtin, [&](const Record& kind) { return kind.text(key::id) == id; })) {
        return;
    }
    const std::vector<Record> kinds = enemy_kinds_of(project);
    change_list(project, key::enemy_kinds, [&](List& items) {
        for (Value& item : items) {
            if (item.as<Record>().text(key::id) == id) {
                item.data = *std::ranges::find(kinds, id, [](const Record& kind) { return kind.text(key::id); });
            }
        }
    });
}

/// Adds a rule that gives the renamed asset the settings that patterns gave it under its old name.
void carry_rules(Record& project, std::string_view folder, const std::string& from, const std::string& to) {
    const Record before = asset_rule_for(folder, from, project);
    rename_item(project, key::assets, key::match, fmt::format("{}/{}", folder, from),
                fmt::format("{}/{}", folder, to));
    const Record after = asset_rule_for(folder, to, project);
    for (const Entry& entry : before.entries()) {
        if (const std::string& key = entry.field->name;
            key != key::match && (!after.is_set(key) || after.value(key) != entry.value)) {
            change_asset_rule(project, fmt::format("{}/{}", folder, to),
                              [&](Record& rule) { rule.set(key, entry.value); });
        }
    }
}

/// The asset's file, and a sprite's Aseprite sheet.
std::vector<std::string> files_of(Referent referent, const std::string& id, const Catalogue& catalogue) {
    std::vector<std::string> files;
    if (referent != Referent::EnemyKind && paths_of(referent, catalogue).contains(id)) {
        files.push_back(paths_of(referent, catalogue).at(id));
    }
    if (referent == Referent::Sprite && catalogue.aseprite_sheets.contains(id)) {
        files.push_back(catalogue.aseprite_sheets.at(id));
    }
    return files;
}

bool is_free_id(const Project& project, Referent referent, const std::string& from, const std::string& to,
                const Reporter& report) {
    const bool changes_folder = fs::path(from).parent_path() != fs::path(to).parent_path();
    const std::vector<std::string> files = files_of(referent, from, project.catalogue);
    const std::vector<std::string> taken = known_ids(referent, project.catalogue, project.settings);
    if (!is_valid_asset_id(to) || (referent == Referent::Level && changes_folder)) {
        report.error("no {} can have the id '{}'; leave out slashes, and dots at the start", noun_for(referent),
                     to);
    } else if (std::ranges::binary_search(taken, to)) {
        report.error("the {} '{}' is there already; choose another name", noun_for(referent), to);
    } else if (referent == Referent::Model && changes_folder && !files.empty() &&
               extension_of(files.front()) != ".glb") {
        report.error("this model may need the files beside it, so it has to stay in its folder");
    } else {
        return true;
    }
    return false;
}

/// A level's objects, each followed by its overrides.
std::vector<const YamlNode*> objects_and_overrides_in(const YamlNode& objects) {
    std::vector<const YamlNode*> nodes;
    for (const YamlNode* object : objects.children) {
        nodes.push_back(object);
        for (const std::string_view prefix : {std::string_view(), builtin_prefix}) {
            if (const YamlNode* const overrides =
                    find_value(*object, fmt::format("{}{}", prefix, key::overrides.name))) {
                std::ranges::copy(overrides->kind == YamlNode::Kind::Map ? std::vector{overrides}
                                                                         : overrides->children,
                                  std::back_inserter(nodes));
            }
        }
    }
    return nodes;
}

/// Patches objects as YAML text, for a change to keys or types that the present schema cannot read.
std::optional<std::string> patch_objects(const std::string& text, const std::string& type,
                                         const std::function<void(YamlPatch&, const YamlNode&)>& change) {
    Diagnostics ignored;
    const std::optional<YamlTree> tree = parse_yaml(text, Reporter(ignored, ""));
    if (!tree) {
        return std::nullopt;
    }
    const YamlLayout layout(text, *tree);
    YamlPatch patch(layout);
    const auto plain = [](const std::string& id) { return Schema::builtin().builtin_meant_by(id).value_or(id); };
    if (plain(type) == "level") {
        change(patch, tree->root());
    } else if (const YamlNode* const objects = find_value(tree->root(), key::objects.name)) {
        for (const YamlNode* object : objects_and_overrides_in(*objects)) {
            if (const YamlNode* const type_node = find_value(*object, key::type.name);
                type_node != nullptr && plain(type_node->text) == plain(type)) {
                change(patch, *object);
            }
        }
    }
    std::string patched = patch.result();
    return parse_yaml(patched, Reporter(ignored, "")) ? std::optional(std::move(patched)) : std::nullopt;
}

bool is_accepted_by_the_types(const Workspace& workspace, const SourceChange& change, Diagnostics& problems) {
    const auto faults_of = [](const Record& project) {
        Diagnostics faults;
        const std::string text = format_record(project);
        read_project(text, Reporter(faults, std::string(project_file_name)));
        return faults;
    };
    Record project = workspace.project().settings;
    const std::size_t before = faults_of(project).size();
    change.rewrite.of_project(project);
    const Diagnostics after = faults_of(project);
    if (after.size() > before) {
        problems.push_back(after.back());
    }
    return after.size() <= before;
}

/// The level's replays in `replays/`. A tester's file may hold other levels' runs too.
std::vector<std::string> kept_replays_of(const fs::path& root, const std::string& level) {
    std::vector<std::string> paths;
    for (const Output& file : runs_with_level_renamed(root, level, level)) {
        if (file.path.starts_with(folder_of(RunStore::Kept)) && !StoredRun{file.path}.is_in_playtest_file()) {
            paths.push_back(file.path);
        }
    }
    return paths;
}

/// The autopilot finds its earlier replays by their names, which start with the level's id.
void add_replay_moves(const ProjectFiles& files, const std::string& from, const std::string& to,
                      std::vector<FileMove>& moves) {
    for (const std::string& path : kept_replays_of(files.root(), from)) {
        const std::string name = fs::path(path).filename();
        if (!name.starts_with(from + '-')) {
            continue;
        }
        if (const std::string renamed = fs::path(path).replace_filename(to + name.substr(from.size()));
            !files.exists(renamed)) {
            moves.push_back({path, renamed});
        }
    }
}

/// The new contents of the files, other than sources, that name a renamed level or asset.
std::vector<Output> other_files_renamed(const Workspace& workspace, const ConsoleNames& names) {
    const auto& [referent, from, to] = names;
    const ProjectFiles& files = workspace.saved_files();
    const Catalogue& catalogue = workspace.project().catalogue;
    std::vector<Output> outputs =
        referent == Referent::Level ? runs_with_level_renamed(files.root(), from, to) : std::vector<Output>();
    if (referent == Referent::Sprite && catalogue.aseprite_sheets.contains(from) &&
        catalogue.sprites.contains(from)) {
        const std::string& sheet = catalogue.aseprite_sheets.at(from);
        const fs::path image = to + to_text(fs::path(catalogue.sprites.at(from)).extension());
        Diagnostics ignored;
        if (const std::optional<Bytes> json = files.read(sheet, ignored)) {
            outputs.push_back({sheet, with_sheet_image(*json, image.filename())});
        }
    }
    if (std::optional<Output> lock = names.follow_in_lock(files)) {
        outputs.push_back(std::move(*lock));
    }
    return outputs;
}

Rewrite renaming(Workspace& workspace, Referent referent, const std::string& from, const std::string& to) {
    const IdChange follow = [=, &workspace](const std::string& named) {
        return stands_for(named, from, referent, workspace.project().catalogue) ? renamed_id(named, from, to)
                                                                                : named;
    };
    Rewrite rewrite{.mentions = {is_named_by_default(referent, from) ? "" : from}};
    rewrite.of_level = [=, &workspace](const std::string& /*path*/, Level& level) {
        spell_out(level, referent, from);
        change_level_references(level, referent, follow, workspace.prefabs());
    };
    rewrite.of_project = [=](Record& project) {
        change_references(project, referent, follow);
        if (referent == Referent::EnemyKind) {
            keep_inherited_values(project, from);
        } else {
            carry_rules(project, folder_for(referent), from, to);
            ConsoleNames{referent, from, to}.follow_in(project);
        }
        for (const Key<List> list : lists_for(referent)) {
            rename_item(project, list, key::id, from, to);
        }
    };
    if (referent != Referent::EnemyKind) {
        rewrite.of_other_files = [=, &workspace] { return other_files_renamed(workspace, {referent, from, to}); };
    }
    return rewrite;
}

SourceChange id_change(const Workspace& workspace, Referent referent, const std::string& from,
                       const std::string& to) {
    const Catalogue& catalogue = workspace.project().catalogue;
    SourceChange change{to_qt(fmt::format("Rename {}", noun_for(referent))),
                        renaming(workspace, referent, from, to), renaming(workspace, referent, to, from)};
    for (const std::string& path : files_of(referent, from, catalogue)) {
        change.moves.push_back(
            {path, fmt::format("{}/{}{}", folder_for(referent), to, to_text(fs::path(path).extension()))});
    }
    for (const auto& [old_path, new_path] : companion_file_moves(referent, from, to, catalogue)) {
        change.moves.push_back({old_path, new_path});
    }
    if (referent == Referent::Level) {
        add_replay_moves(workspace.saved_files(), from, to, change.moves);
    }
    return change;
}

/// Makes `rewrite` also change the name that players see of the level at `path`, if that is still `from`.
void add_name_change(Rewrite& rewrite, const std::string& path, const std::string& from, const std::string& to) {
    rewrite.paths.insert(path);
    rewrite.of_level = [=, first = rewrite.of_level](const std::string& rewritten_path, Level& level) {
        if (first) {
            first(rewritten_path, level);
        }
        if (rewritten_path == path && level.settings.text(key::name) == from) {
            level.settings.set(key::name, text_or_unset(to));
        }
    };
}

Rewrite type_renaming(const std::string& from, const std::string& to) {
    Rewrite rewrite;
    rewrite.of_project = [=](Record& project) { rename_item(project, key::types, key::id, from, to); };
    const auto is_builtin = [](const std::string& id) {
        return Schema::builtin().builtin_meant_by(id).has_value();
    };
    if (!is_builtin(from) && !is_builtin(to)) { // A built-in type's objects stay what they are.
        rewrite.mentions = {from};
    }
    rewrite.of_level_text = [=](const std::string& text) {
        return patch_objects(text, from, [&](YamlPatch& patch, const YamlNode& object) {
            if (const std::optional<std::size_t> entry = direct_entry_index(object, key::type.name)) {
                patch.replace_value(direct_entry(object, *entry), format_text(to));
            }
        });
    };
    return rewrite;
}

/// Changes the item of a list whose `key` is `name`, if there is one.
void change_item(Record& holder, Key<List> list, Key<std::string> key, const std::string& name,
                 const std::function<void(Record&)>& change) {
    for (std::size_t index = 0; index < holder.list(list).size(); ++index) {
        if (holder.list(list)[index].as<Record>().text(key) == name) {
            change_at(holder, RecordPath{{list, index}}, change);
        }
    }
}

Rewrite field_renaming(Workspace& workspace, const std::string& type, const std::string& from,
                       const std::string& to) {
    Rewrite rewrite{.mentions = {from}};
    rewrite.of_project = [=](Record& project) {
        change_item(project, key::types, key::id, type, [&](Record& own_type) {
            rename_item(own_type, key::fields, key::name, from, to);
            for (const RuleWord kind : {RuleWord::Variable, RuleWord::Group}) {
                change_words(own_type, kind, replacing("self." + from, "self." + to));
            }
        });
    };
    rewrite.of_level_text = [=, &workspace](const std::string& text) {
        const std::string followed = with_field_mentions_renamed(workspace, text, {type, from}, to);
        return patch_objects(followed, type, [&](YamlPatch& patch, const YamlNode& object) {
            if (const std::optional<std::size_t> entry = direct_entry_index(object, from)) {
                patch.replace(*direct_entry(object, *entry).key, format_text(to));
            }
        });
    };
    return rewrite;
}

Rewrite choice_renaming(Workspace& workspace, const std::string& type, const std::string& field,
                        const std::string& from, const std::string& to) {
    const auto rename_choice = [=](Record& declared) {
        change_list(declared, key::choices,
                    [&](List& choices) { std::ranges::replace(choices, Value{from}, Value{to}); });
        if (declared.value(key::default_value) == Value{Verbatim{format_text(from)}}) {
            declared.set(key::default_value, {Verbatim{format_text(to)}});
        }
    };
    Rewrite rewrite{.mentions = {from}};
    rewrite.of_project = [=](Record& project) {
        change_item(project, key::types, key::id, type,
                    [&](Record& own_type) { change_item(own_type, key::fields, key::name, field, rename_choice); });
    };
    rewrite.of_level_text = [=, &workspace](const std::string& text) {
        const std::string followed = with_argument_choice_renamed(workspace, text, {type, field}, from, to);
        return patch_objects(followed, type, [&](YamlPatch& patch, const YamlNode& object) {
            const std::optional<std::size_t> entry = direct_entry_index(object, field);
            if (!entry) {
                return;
            }
            const YamlNode* const value = direct_entry(object, *entry).value;
            for (const YamlNode* choice : value->children.empty() ? std::vector{value} : value->children) {
                if (choice->resolved().text == from) {
                    patch.replace(*choice, format_text(to));
                }
            }
        });
    };
    return rewrite;
}

bool change_types(Workspace& workspace, SourceChange change, Diagnostics& problems) {
    return is_accepted_by_the_types(workspace, change, problems) &&
           workspace.history().apply(std::move(change), problems);
}

} // namespace

std::vector<User> users_of(Workspace& workspace, Referent referent, const std::string& id) {
    const Project& project = workspace.project();
    const ProjectFiles files = workspace.snapshot();
    std::vector<User> users;
    const auto search = [&](const Record& record, const std::string& path) {
        const ReferenceVisitor note = [&](const Record& holder, const Field& field, const Value& named) {
            if (refers_to(field, referent) &&
                stands_for(named.as<std::string>(), id, referent, project.catalogue)) {
                const bool is_object = record.has(key::at);
                users.push_back({path, is_object ? record.text(key::id) : "",
                                 is_object ? field.key : holder.table().key + ": " + field.key});
            }
        };
        for_each_reference(record, note);
        for_each_argument(record, workspace.prefabs(),
                          [&](const Record& argument) { for_each_reference(argument, note); });
    };
    for (const std::string& path : yaml_paths_of(project.catalogue)) {
        Diagnostics ignored;
        const Reporter quiet(ignored, "");
        if (path == project_file_name) {
            search(project.settings, path);
        } else if (std::optional<Level> level =
                       read_level(decode_text(files.read(path, ignored).value_or(Bytes()), quiet), quiet,
                                  Schema::of(project.settings))) {
            spell_out(*level, referent, id);
            search(level->settings, path);
            for (const auto& [key, object] : level->objects) {
                search(object, path);
            }
        }
    }
    return users;
}

bool rename_everywhere(Workspace& workspace, Referent referent, const std::string& from, const std::string& to,
                       Diagnostics& problems) {
    return from == to || (is_free_id(workspace.project(), referent, from, to, Reporter(problems, from)) &&
                          workspace.history().apply(id_change(workspace, referent, from, to), problems));
}

std::string level_name_of(const Workspace& workspace, const std::string& id) {
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    const Bytes file =
        workspace.snapshot().read(workspace.project().catalogue.levels.at(id), ignored).value_or(Bytes());
    const std::optional<Level> level =
        read_level(decode_text(file, quiet), quiet, Schema::of(workspace.project().settings));
    return level ? level->settings.text(key::name) : "";
}

bool rename_level(Workspace& workspace, const std::string& from, const std::string& to, const std::string& name,
                  Diagnostics& problems) {
    if (from != to && !is_free_id(workspace.project(), Referent::Level, from, to, Reporter(problems, from))) {
        return false;
    }
    SourceChange change = from != to ? id_change(workspace, Referent::Level, from, to)
                                     : SourceChange{.label = QObject::tr("Rename level"), .inverse = Rewrite()};
    // A level with no name shows its id.
    if (const std::string old_name = level_name_of(workspace, from); name != (old_name.empty() ? to : old_name)) {
        const std::string& path = workspace.project().catalogue.levels.at(from);
        add_name_change(change.rewrite, path, old_name, name);
        add_name_change(*change.inverse, from != to ? change.moves.front().to : path, name, old_name);
    }
    return workspace.history().apply(std::move(change), problems);
}

bool rename_own_type(Workspace& workspace, const std::string& from, const std::string& to, Diagnostics& problems) {
    return change_types(workspace, {QObject::tr("Rename type"), type_renaming(from, to), type_renaming(to, from)},
                        problems);
}

bool rename_own_field(Workspace& workspace, const std::string& type, const std::string& from, const std::string& to,
                      Diagnostics& problems) {
    return change_types(workspace,
                        {QObject::tr("Rename field"), field_renaming(workspace, type, from, to),
                         field_renaming(workspace, type, to, from)},
                        problems);
}

bool rename_own_choice(Workspace& workspace, const std::string& type, const std::string& field,
                       const std::string& from, const std::string& to, Diagnostics& problems) {
    return change_types(workspace,
                        {QObject::tr("Rename choice"), choice_renaming(workspace, type, field, from, to),
                         choice_renaming(workspace, type, field, to, from)},
                        problems);
}

bool delete_everywhere(Workspace& workspace, Referent referent, const std::string& id, Diagnostics& problems) {
    const IdChange drop = [=, &workspace](const std::string& named) {
        return stands_for(named, id, referent, workspace.project().catalogue) ? std::nullopt : std::optional(named);
    };
    SourceChange change{.label = to_qt(fmt::format("Delete {}", noun_for(referent))),
                        .rewrite = {.mentions = {id}}};
    change.rewrite.of_level = [=, &workspace](const std::string& /*path*/, Level& level) {
        change_level_references(level, referent, drop, workspace.prefabs());
    };
    change.rewrite.of_project = [=](Record& project) {
        change_references(project, referent, drop);
        for (const Key<List> list : lists_for(referent)) {
            if (find_by_id(project.list(list), id) != nullptr) {
                change_list(project, list, [&](List& items) {
                    std::erase_if(items, [&](const Value& item) { return item.as<Record>().text(key::id) == id; });
                });
            }
        }
        if (referent != Referent::EnemyKind) {
            change_asset_rule(project, fmt::format("{}/{}", folder_for(referent), id),
                              [](Record& rule) { rule = blank_asset_rule(); });
        }
    };
    std::vector<std::string> paths = files_of(referent, id, workspace.project().catalogue);
    if (referent == Referent::Level) {
        std::ranges::move(kept_replays_of(workspace.root(), id), std::back_inserter(paths));
    }
    std::ranges::move(side_files_of(referent, id, workspace.project().catalogue), std::back_inserter(paths));
    for (const std::string trash = new_trash_folder(); const std::string& path : paths) {
        change.moves.push_back({path, fmt::format("{}/{}", trash, path)});
    }
    return workspace.history().apply(std::move(change), problems);
}

std::optional<std::string> duplicate_file(Workspace& workspace, Referent referent, const std::string& id,
                                          Diagnostics& problems) {
    const std::string path = paths_of(referent, workspace.project().catalogue).at(id);
    const std::optional<Bytes> file = workspace.snapshot().read(path, problems);
    return file ? workspace.create_file(referent, to_qt(id + " copy"), to_text(fs::path(path).extension()), *file,
                                        problems)
                : std::nullopt;
}

} // namespace orrery::editor
