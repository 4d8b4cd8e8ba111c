#include "editor/document/renaming.h"

#include "editor/document/project_edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/source_changes.h"
#include "formats/source/project.h"
#include "formats/source/record_references.h"
#include "formats/source/yaml_format.h"
#include "formats/source/yaml_patch.h"
#include "pipeline/atlas/aseprite.h"
#include "pipeline/project/asset_rules.h"
#include "pipeline/project/import.h"
#include "pipeline/project/text_file.h"
#include "pipeline/runs/run_files.h"

#include <QDateTime>

namespace orrery::editor {
namespace {

/// An Aseprite sheet's tags are named under its sprite.
bool stands_for(const std::string& named, const std::string& id, Referent referent, const Catalogue& catalogue) {
    const auto tag = catalogue.tagged_animations.find(named);
    return named == id ||
           (referent == Referent::Sprite && tag != catalogue.tagged_animations.end() && tag->second == id);
}

void change_level_references(Level& level, Referent referent, const IdChange& follow) {
    change_references(level.settings, referent, follow);
    for (auto& [key, object] : level.objects) {
        change_references(object, referent, follow);
    }
}

void rename_item(Record& holder, std::string_view list, std::string_view key, const std::string& from,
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

/// A kind with a built-in one's id takes its defaults from that, and would lose them with the id.
void keep_inherited_values(Record& project, const std::string& id) {
    const std::vector<Record> builtin = enemy_kinds_of(Record(project_table()));
    if (std::ranges::none_of(builtin, [&](const Record& kind) { return kind.text("id") == id; })) {
        return;
    }
    const std::vector<Record> kinds = enemy_kinds_of(project);
    change_list(project, "enemy_kinds", [&](List& items) {
        for (Value& item : items) {
            if (item.as<Record>().text("id") == id) {
                item.data = *std::ranges::find(kinds, id, [](const Record& kind) { return kind.text("id"); });
            }
        }
    });
}

/// What a pattern gave the asset under its old name, a rule of its own gives it under the new one.
void carry_rules(Record& project, std::string_view folder, const std::string& from, const std::string& to) {
    const Record before = asset_rule_for(folder, from, project);
    rename_item(project, "assets", "match", fmt::format("{}/{}", folder, from), fmt::format("{}/{}", folder, to));
    const Record after = asset_rule_for(folder, to, project);
    for (const Entry& entry : before.entries()) {
        if (const std::string& key = entry.field->name;
            key != "match" && (!after.is_set(key) || after.value(key) != entry.value)) {
            change_asset_rule(project, fmt::format("{}/{}", folder, to),
                              [&](Record& rule) { rule.set(key, entry.value); });
        }
    }
}

/// The console's groups and pins that name the asset outright follow it.
void carry_console_names(Record& project, const std::string& from, const std::string& to) {
    change_at(project, RecordPath{{"psx"}}, [&](Record& console) {
        change_list(console, "groups", [&](List& groups) {
            for (Value& group : groups) {
                change_list(std::get<Record>(group.data), "assets",
                            [&](List& patterns) { std::ranges::replace(patterns, Value{from}, Value{to}); });
            }
        });
        change_list(console, "pins", [&](List& pins) {
            for (Value& item : pins) {
                auto& pin = std::get<Record>(item.data);
                if (const std::string picture = pin.text("picture");
                    picture == from || picture.starts_with(from + ".texture-") || picture.starts_with(from + '#')) {
                    pin.set("picture", {to + picture.substr(from.size())});
                }
            }
        });
    });
}

/// The asset's own file, and a sprite's Aseprite sheet.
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
        report.error("'{}' cannot be the id of a {}; leave out slashes, and dots at the start", to,
                     noun_for(referent));
    } else if (std::ranges::binary_search(taken, to)) {
        report.error("there is a {} '{}' already; choose another name", noun_for(referent), to);
    } else if (referent == Referent::Model && changes_folder && !files.empty() &&
               extension_of(files.front()) != ".glb") {
        report.error("this model may need the files beside it, so it has to stay in its folder");
    } else {
        return true;
    }
    return false;
}

/// For a change to keys and types, which the tables that read the file know nothing of.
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
    } else if (const YamlNode* const objects = find_value(tree->root(), "objects")) {
        for (const YamlNode* object : objects->children) {
            if (const YamlNode* const own = find_value(*object, "type");
                own != nullptr && plain(own->text) == plain(type)) {
                change(patch, *object);
            }
        }
    }
    return patch.result();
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
    change.of_project(project);
    const Diagnostics after = faults_of(project);
    if (after.size() > before) {
        problems.push_back(after.back());
    }
    return after.size() <= before;
}

} // namespace

std::vector<User> users_of(Workspace& workspace, Referent referent, const std::string& id) {
    const Project& project = workspace.project();
    const ProjectFiles files = workspace.snapshot();
    std::vector<User> users;
    const auto search = [&](const Record& record, const std::string& path) {
        for_each_reference(record, [&](const Record& holder, const Field& field, const Value& named) {
            if (refers_to(field, referent) &&
                stands_for(named.as<std::string>(), id, referent, project.catalogue)) {
                const bool is_object = record.table().find("at") != nullptr;
                users.push_back({path, is_object ? record.text("id") : "",
                                 is_object ? field.key : holder.table().key + ": " + field.key});
            }
        });
    };
    for (const std::string& path : yaml_paths_of(project.catalogue)) {
        Diagnostics ignored;
        const Reporter quiet(ignored, "");
        if (path == project_file_name) {
            search(project.settings, path);
        } else if (const std::optional<Level> level =
                       read_level(decode_text(files.read(path, ignored).value_or(Bytes()), quiet), quiet,
                                  Schema::of(project.settings))) {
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
    const Catalogue catalogue = workspace.project().catalogue;
    if (from == to || !is_free_id(workspace.project(), referent, from, to, Reporter(problems, from))) {
        return from == to;
    }
    const IdChange follow = [&](const std::string& named) {
        return stands_for(named, from, referent, catalogue) ? renamed_id(named, from, to) : named;
    };
    SourceChange change{.label = to_qt(fmt::format("Rename {}", noun_for(referent))), .mention = from};
    change.of_level = [&](Level& level) { change_level_references(level, referent, follow); };
    change.of_project = [&](Record& project) {
        change_references(project, referent, follow);
        if (referent == Referent::EnemyKind) {
            keep_inherited_values(project, from);
            rename_item(project, "enemy_kinds", "id", from, to);
            return;
        }
        if (referent == Referent::Sprite) {
            rename_item(project, "spins", "id", from, to);
            rename_item(project, "animations", "id", from, to);
        }
        carry_rules(project, folder_for(referent), from, to);
        carry_console_names(project, fmt::format("{}/{}", folder_for(referent), from),
                            fmt::format("{}/{}", folder_for(referent), to));
    };
    for (const std::string& path : files_of(referent, from, catalogue)) {
        change.moves.emplace_back(
            path, fmt::format("{}/{}{}", folder_for(referent), to, fs::path(path).extension().string()));
    }
    if (change.moves.size() > 1) {
        const std::string& sheet = change.moves.back().first;
        const Bytes json = workspace.saved_files().read(sheet, problems).value_or(Bytes());
        change.writes.push_back({sheet, with_sheet_image(json, fs::path(change.moves.front().second).filename())});
    }
    std::ranges::move(moves_of_followers(referent, from, to, catalogue), std::back_inserter(change.moves));
    if (referent == Referent::Level) {
        change.writes = runs_with_level_renamed(workspace.root(), from, to);
    }
    return !has_errors(problems) && apply_everywhere(workspace, change, problems);
}

bool rename_own_type(Workspace& workspace, const std::string& from, const std::string& to, Diagnostics& problems) {
    SourceChange change{.label = QObject::tr("Rename type")};
    change.of_project = [&](Record& project) { rename_item(project, "types", "id", from, to); };
    const auto is_builtin = [](const std::string& id) {
        return Schema::builtin().builtin_meant_by(id).has_value();
    };
    change.mention =
        is_builtin(from) || is_builtin(to) ? "" : from; // A built-in type's objects stay what they are.
    change.of_level_text = [&](const std::string& text) {
        return patch_objects(text, from, [&](YamlPatch& patch, const YamlNode& object) {
            if (const std::optional<std::size_t> entry = own_entry_index(object, "type")) {
                patch.replace_value(own_entry(object, *entry), format_text(to));
            }
        });
    };
    return is_accepted_by_the_types(workspace, change, problems) && apply_everywhere(workspace, change, problems);
}

bool rename_own_field(Workspace& workspace, const std::string& type, const std::string& from, const std::string& to,
                      Diagnostics& problems) {
    SourceChange change{.label = QObject::tr("Rename field"), .mention = from};
    change.of_project = [&](Record& project) {
        for (std::size_t index = 0; index < project.list("types").size(); ++index) {
            if (project.list("types")[index].as<Record>().text("id") == type) {
                change_at(project, RecordPath{{"types", index}},
                          [&](Record& own) { rename_item(own, "fields", "name", from, to); });
            }
        }
    };
    change.of_level_text = [&](const std::string& text) {
        return patch_objects(text, type, [&](YamlPatch& patch, const YamlNode& object) {
            if (const std::optional<std::size_t> entry = own_entry_index(object, from)) {
                patch.replace(*own_entry(object, *entry).key, format_text(to));
            }
        });
    };
    return is_accepted_by_the_types(workspace, change, problems) && apply_everywhere(workspace, change, problems);
}

std::optional<fs::path> delete_everywhere(Workspace& workspace, Referent referent, const std::string& id,
                                          Diagnostics& problems) {
    const Catalogue catalogue = workspace.project().catalogue;
    const fs::path trash = fs::path(private_folder) / "trash" /
                           QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz").toStdString();
    const IdChange drop = [&](const std::string& named) {
        return stands_for(named, id, referent, catalogue) ? std::nullopt : std::optional(named);
    };
    SourceChange change{.label = to_qt(fmt::format("Delete {}", noun_for(referent))), .mention = id};
    change.of_level = [&](Level& level) { change_level_references(level, referent, drop); };
    change.of_project = [&](Record& project) {
        change_references(project, referent, drop);
        change_asset_rule(project, fmt::format("{}/{}", folder_for(referent), id),
                          [](Record& rule) { rule = blank_asset_rule(); });
    };
    for (const std::string& path : files_of(referent, id, catalogue)) {
        change.moves.emplace_back(path, trash / path);
    }
    for (const std::string& path : side_files_of(referent, id, catalogue)) {
        change.moves.emplace_back(path, trash / path);
    }
    return apply_everywhere(workspace, change, problems) ? std::optional(trash) : std::nullopt;
}

std::optional<std::string> duplicate_file(Workspace& workspace, Referent referent, const std::string& id,
                                          Diagnostics& problems) {
    const std::string path = paths_of(referent, workspace.project().catalogue).at(id);
    const std::optional<Bytes> file = workspace.snapshot().read(path, problems);
    return file ? workspace.create_file(referent, to_qt(id + " copy"), fs::path(path).extension().string(), *file,
                                        problems)
                : std::nullopt;
}

} // namespace orrery::editor
