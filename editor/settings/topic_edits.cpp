#include "editor/settings/topic_edits.h"

#include "editor/document/qt_text.h"
#include "editor/document/shape_edits.h"
#include "editor/forms/dialogs.h"
#include "editor/settings/new_items.h"
#include "formats/source/project.h"
#include "formats/source/record_references.h"

namespace orrery::editor {
namespace {

/// The kind of reference by which other files name this item, if any.
std::optional<Referent> referent_of(const Record& item) {
    if (is_under(item.table(), key::enemy_kinds)) {
        return Referent::EnemyKind;
    }
    return is_under(item.table(), key::spins) || is_under(item.table(), key::animations)
               ? std::optional(Referent::Sprite)
               : std::nullopt;
}

void remove_attacks_from(Record& kind, const std::string& part) {
    for (std::size_t stage = 0; stage < kind.list(key::stages).size(); ++stage) {
        change_at(kind, RecordPath{{key::stages, stage}}, [&](Record& stage_record) {
            change_list(stage_record, key::attacks, [&](List& attacks) {
                std::erase_if(attacks,
                              [&](const Value& attack) { return attack.as<Record>().text(key::from) == part; });
            });
        });
    }
}

QStringList effects_of_losing(const std::string& part, const Record& kind) {
    QStringList effects;
    for (int number = 1; const Value& item : kind.list(key::stages)) {
        const auto& stage = item.as<Record>();
        const QString name = QObject::tr("Stage %1").arg(number++);
        if (const List& weak_points = stage.list(key::weak_points);
            std::ranges::count(weak_points, Value{part}) > 0) {
            effects << (weak_points.size() == 1 ? QObject::tr("%1 will end when the core is shot instead.")
                                                : QObject::tr("%1 will have one weak point less."))
                           .arg(name);
        }
        if (std::ranges::any_of(stage.list(key::attacks),
                                [&](const Value& attack) { return attack.as<Record>().text(key::from) == part; })) {
            effects << QObject::tr("%1 will lose its attacks from this part.").arg(name);
        }
    }
    return effects;
}

RecordPath holder_of(RecordPath path) {
    path.pop_back();
    return path;
}

} // namespace

QStringList describe_users(const std::vector<User>& users) {
    QStringList lines;
    for (const auto& [path, object, field] : users) {
        lines << to_qt(object.empty() ? fmt::format("{}, {}", path, field)
                                      : fmt::format("{}, {}: {}", path, object, field));
    }
    return lines;
}

void TopicEditor::edit(const QString& label, const RecordPath& path, const std::function<void(Record&)>& change,
                       Gesture gesture) {
    const auto change_project = [&](Record& project) {
        if (path.size() < 2 || path.front().field != key::systems) {
            change_at(project, path, change);
            return;
        }
        // A system's built-in grades are only written once one of them is changed.
        const std::span system_path = std::span(path).first(2);
        Record whole = with_all_grades(project);
        const Value old_grades = record_at(whole, system_path)->value(key::grades);
        change_at(whole, path, change);
        change_at(project, system_path, [&](Record& system) {
            const bool had_grades = system.is_set(key::grades);
            system = *record_at(whole, system_path);
            if (!had_grades && system.value(key::grades) == old_grades) {
                system.unset(key::grades);
            }
        });
    };
    if (!edit_project(document_, label, change_project, gesture)) {
        show_failure(
            window_, QObject::tr("The change was not made."),
            QObject::tr(
                "It cannot be written into the file as that is laid out. Make it in the text, with Ctrl+T."));
    }
}

void TopicEditor::edit_list(const QString& label, RecordPath item_or_list,
                            const std::function<void(List&)>& change) {
    const Key<List> field = item_or_list.back().field.name;
    const QString noun = to_qt(list_field(item_or_list).table->name);
    edit(label + ' ' + noun, holder_of(std::move(item_or_list)),
         [&](Record& holder) { change_list(holder, field, change); });
}

void TopicEditor::pin(const VramPiece& piece, std::optional<VramPoint> at) {
    const Key<Pair> field = piece.is_clut() ? key::clut : key::at;
    const Value place = at ? Value{Pair{static_cast<double>(at->x), static_cast<double>(at->y)}} : Value{};
    const auto picture_of = [](const Value& item) { return item.as<Record>().text(key::picture); };
    const auto change = [&](List& pins) {
        if (at && std::ranges::count(pins, piece.pictures.front(), picture_of) == 0) {
            Record added(*list_field({{key::psx}, {key::pins}}).table);
            added.set(key::picture, piece.pictures.front());
            pins.push_back({std::move(added)});
        }
        // A shared CLUT is pinned through the first of its pictures.
        const auto pins_this_piece = [&](const Value& item) {
            return std::ranges::count(piece.pictures, picture_of(item)) > 0;
        };
        for (Value& item : pins) {
            if (pins_this_piece(item)) {
                std::get<Record>(item.data).set(field,
                                                picture_of(item) == piece.pictures.front() ? place : Value{});
            }
        }
        std::erase_if(pins, [&](const Value& item) {
            return pins_this_piece(item) && item.as<Record>().entries().size() == 1;
        });
    };
    edit((at ? QObject::tr("Pin %1") : QObject::tr("Unpin %1")).arg(to_qt(piece.name())), {{key::psx}},
         [&](Record& console) { change_list(console, key::pins, change); });
}

bool TopicEditor::is_built_in(Referent referent, const std::string& id) const {
    return std::ranges::count(known_ids(referent, workspace_.project().catalogue, Record(project_table())), id) > 0;
}

bool TopicEditor::rename_choice(const Topic& topic, const Record& field, const List& choices) {
    const List& old_choices = field.list(key::choices);
    const auto [from, to] = std::ranges::mismatch(old_choices, choices);
    const bool is_one_renamed = old_choices.size() == choices.size() && from != old_choices.end() &&
                                std::equal(from + 1, old_choices.end(), to + 1);
    if (Diagnostics problems;
        is_one_renamed &&
        !rename_own_choice(workspace_, record_at(*document_.project(), holder_of(topic.path))->text(key::id),
                           field.text(key::name), from->as<std::string>(), to->as<std::string>(), problems)) {
        show_failure(window_, QObject::tr("It was not renamed."), problems);
    }
    return is_one_renamed;
}

bool TopicEditor::rename(const Topic& topic, const Record& record, const std::string& name) {
    const std::string& old_name = record.text(is_under(record.table(), key::fields) ? key::name : key::id);
    const std::optional<Referent> referent = referent_of(record);
    Diagnostics problems;
    const List& siblings =
        record_at(*document_.project(), holder_of(topic.path))->list(topic.path.back().field.name);
    if (!is_under(record.table(), key::fields) && name != old_name && find_by_id(siblings, name) != nullptr) {
        Reporter(problems, name).error("another {} has that id", record.table().name);
    } else if (is_under(record.table(), key::parts)) {
        edit(QObject::tr("Rename part"), holder_of(topic.path), [&](Record& kind) {
            change_references(kind, Referent::Part,
                              [&](const std::string& id) { return id == old_name ? name : id; });
            change_at(kind, std::span(topic.path).last(1), [&](Record& part) { part.set(key::id, name); });
        });
    } else if (is_under(record.table(), key::types)) {
        rename_own_type(workspace_, old_name, name, problems);
    } else if (is_under(record.table(), key::fields)) {
        rename_own_field(workspace_, record_at(*document_.project(), holder_of(topic.path))->text(key::id),
                         old_name, name, problems);
    } else if (referent && (!is_built_in(*referent, name) || !users_of(workspace_, *referent, old_name).empty())) {
        rename_everywhere(workspace_, *referent, old_name, name, problems);
    } else {
        return false;
    }
    if (has_errors(problems)) {
        show_failure(window_, QObject::tr("It was not renamed."), problems);
    }
    return true;
}

void TopicEditor::set_field(const Topic& topic, const Field& field, const Value& value, Gesture gesture) {
    const QString label =
        (value.is_empty() ? QObject::tr("Reset %1") : QObject::tr("Set %1")).arg(to_qt(field.name));
    if (topic.kind == Topic::Kind::Asset) {
        const std::string asset = fmt::format("{}/{}", folder_for(topic.asset.referent), topic.asset.id);
        edit(
            label, {},
            [&](Record& project) {
                change_asset_rule(project, asset, [&](Record& rule) { rule.set(field.name, value); });
            },
            gesture);
        return;
    }
    const Record record = *record_at(with_all_grades(*document_.project()), topic.path);
    const bool is_name =
        field.name == key::id || (field.name == key::name && is_under(record.table(), key::fields));
    const bool is_choices = field.name == key::choices && !value.is_empty();
    const bool is_renamed = (is_name && rename(topic, record, value.as<std::string>())) ||
                            (is_choices && rename_choice(topic, record, value.as<List>()));
    if (is_under(record.table(), key::types) && std::ranges::count(area_keys, FieldKey(field.name)) > 0 &&
        !value.is_empty()) {
        edit(label, topic.path, [&](Record& changed) { set_area(changed, field.name, value); }, gesture);
    } else if (!is_renamed) {
        edit(label, topic.path, [&](Record& changed) { changed.set(field.name, value); }, gesture);
    }
}

RecordPath TopicEditor::add_items(const RecordPath& list, const List& items, std::optional<std::size_t> after) {
    RecordPath path = list;
    edit_list(QObject::tr("Add"), list, [&](List& all) {
        auto place = after ? all.begin() + static_cast<std::ptrdiff_t>(*after + 1) : all.end();
        for (const Value& item : items) {
            place = all.insert(place, {with_free_name(item.as<Record>(), all)}) + 1;
        }
        path.back().item = static_cast<std::size_t>(place - all.begin() - 1);
    });
    return path;
}

RecordPath TopicEditor::duplicate(const Topic& topic) {
    return add_items(topic.path, {{*record_at(with_all_grades(*document_.project()), topic.path)}},
                     topic.path.back().item);
}

RecordPath TopicEditor::move(const Topic& topic, int places) {
    RecordPath path = topic.path;
    edit_list(QObject::tr("Move"), path, [&](List& items) {
        const std::size_t from = path.back().item.value();
        if (const std::size_t to = from + static_cast<std::size_t>(places); to < items.size()) {
            std::swap(items[from], items[to]);
            path.back().item = to;
        }
    });
    return path;
}

void TopicEditor::remove(const Topic& topic) {
    const Record item = *record_at(with_all_grades(*document_.project()), topic.path);
    const auto erase = [index = static_cast<std::ptrdiff_t>(topic.path.back().item.value())](List& items) {
        items.erase(items.begin() + index);
    };
    if (is_under(item.table(), key::parts)) {
        const QStringList effects =
            effects_of_losing(item.text(key::id), *record_at(*document_.project(), holder_of(topic.path)));
        if (!effects.isEmpty() &&
            !confirm_deletion(window_, QObject::tr("Delete “%1”?").arg(to_qt(item.text(key::id))),
                              QObject::tr("The boss's stages name it."), effects)) {
            return;
        }
        edit(QObject::tr("Delete part"), holder_of(topic.path), [&](Record& kind) {
            remove_attacks_from(kind, item.text(key::id));
            change_references(kind, Referent::Part, [&](const std::string& id) {
                return id == item.text(key::id) ? std::nullopt : std::optional(id);
            });
            change_list(kind, key::parts, erase);
        });
        return;
    }

    const std::optional<Referent> referent = referent_of(item);
    const std::string id = referent ? item.text(key::id) : "";
    const std::vector<User> users = referent ? users_of(workspace_, *referent, id) : std::vector<User>();
    // If the item overrides a built-in one, its users fall back to that.
    const bool leaves_names = users.empty() || is_built_in(*referent, id);
    if (!users.empty() && !confirm_deletion(window_, QObject::tr("Delete “%1”?").arg(to_qt(id)),
                                            leaves_names ? QObject::tr("These use it, and get the built-in one:")
                                            : referent == Referent::EnemyKind
                                                ? QObject::tr("These use it. Its enemies become turrets:")
                                                : QObject::tr("These use it, and go back to their defaults:"),
                                            describe_users(users))) {
        return;
    }
    if (leaves_names) {
        edit_list(QObject::tr("Delete"), topic.path, erase);
    } else if (Diagnostics problems; !delete_everywhere(workspace_, *referent, id, problems)) {
        show_failure(window_, QObject::tr("It was not deleted."), problems);
    }
}

void TopicEditor::move_level(const std::string& id, std::size_t old_galaxy, std::size_t old_place,
                             std::size_t galaxy, std::size_t place) {
    edit(QObject::tr("Move level"), {}, [&](Record& project) {
        const auto change_levels = [&project](std::size_t index, const std::function<void(List&)>& change) {
            if (index < project.list(key::campaign).size()) {
                change_at(project, RecordPath{{key::campaign, index}},
                          [&](Record& record) { change_list(record, key::levels, change); });
            }
        };
        const auto new_place =
            static_cast<std::ptrdiff_t>(galaxy == old_galaxy && place > old_place ? place - 1 : place);
        change_levels(old_galaxy,
                      [&](List& levels) { levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(old_place)); });
        change_levels(galaxy, [&](List& levels) { levels.insert(levels.begin() + new_place, {id}); });
    });
}

} // namespace orrery::editor
