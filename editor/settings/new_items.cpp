#include "editor/settings/new_items.h"

#include "editor/document/first_items.h"
#include "editor/document/qt_text.h"
#include "editor/forms/thumbnail.h"
#include "editor/forms/widgets.h"
#include "formats/source/own_game.h"
#include "formats/source/project.h"
#include "pipeline/project/loading/sprites.h"

#include <QDialog>
#include <QListWidget>
#include <QVBoxLayout>

namespace orrery::editor {
namespace {

std::vector<Template> enemy_templates(const Table& table, const List& kinds) {
    std::vector<Template> templates;
    for (const Record& builtin : enemy_kinds_of(Record(project_table()))) {
        const std::string& id = builtin.text(key::id);
        Record kind = builtin.list(key::stages).empty() ? Record(builtin.table()) : builtin;
        kind.set(key::id, "my-" + id);
        kind.set(key::behaviour, builtin.value(key::behaviour));
        templates.push_back({QObject::tr("Like the %1").arg(to_qt(id)), kind, {Referent::EnemyKind, id}});
    }
    for (const Record& builtin : enemy_kinds_of(Record(project_table()))) {
        if (const std::string& id = builtin.text(key::id); find_by_id(kinds, id) == nullptr) {
            templates.push_back({QObject::tr("Change every %1").arg(to_qt(id)),
                                 item_from(fmt::format("{{id: {}}}", id), table),
                                 {Referent::EnemyKind, id}});
        }
    }
    return templates;
}

std::vector<Template> type_templates(const Table& table, const List& types) {
    std::vector<Template> templates{{QObject::tr("A new type of object"), item_from("{id: thing}", table)}};
    std::set<std::string> names{"level"};
    for (const LevelKind kind : level_kinds) {
        std::ranges::transform(object_tables(kind), std::inserter(names, names.end()), &Table::name);
    }
    for (const std::string& name : names) {
        if (find_by_id(types, name) == nullptr) {
            templates.push_back({QObject::tr("More fields for every %1").arg(to_qt(name)),
                                 item_from(fmt::format("{{id: {}, fields: [{{name: value}}]}}", name), table)});
        }
    }
    return templates;
}

/// A new galaxy takes the levels that are in no other.
Record new_galaxy(const Table& table, const Record& project, const Catalogue& catalogue) {
    Record galaxy = item_from("{name: New Galaxy, levels: []}", table);
    const std::vector<std::string> taken = campaign_levels(project);
    change_list(galaxy, key::levels, [&](List& levels) {
        for (const auto& [id, path] : catalogue.levels) {
            if (std::ranges::count(taken, id) == 0) {
                levels.push_back({id});
            }
        }
    });
    return galaxy;
}

} // namespace

std::vector<Template> templates_for(const RecordPath& list, const Record& project, const Catalogue& catalogue) {
    const FieldKey field = list.back().field;
    const Table& table = *list_field(list).table;
    const List& items = record_at(project, list)->list(field.name);
    if (field == key::enemy_kinds) {
        return enemy_templates(table, items);
    }
    if (field == key::types) {
        return type_templates(table, items);
    }
    if (field == key::campaign) {
        return {{.item = new_galaxy(table, project, catalogue)}};
    }
    return {{.item = field == key::grades && !items.empty() ? items.back().as<Record>()
                                                            : first_item_of(list_field(list))}};
}

Record with_free_name(Record item, const List& list) {
    const Key<std::string> key = item.has(key::id) ? key::id : key::name;
    if (!item.has(key)) {
        return item;
    }
    const std::string stem = item.text(key);
    const auto has_that_name = [&](const Value& other) { return other.as<Record>().text(key) == item.text(key); };
    for (int number = 2; std::ranges::any_of(list, has_that_name); ++number) {
        item.set(key, {fmt::format("{}{}{}", stem, is_under(item.table(), key::campaign) ? ' ' : '-', number)});
    }
    return item;
}

List frames_of_sprite(Workspace& workspace, const std::string& id) {
    const Catalogue& catalogue = workspace.project().catalogue;
    StepInputs inputs(workspace.artwork().sources());
    Diagnostics reported_by_the_checker;
    List frames;
    for (const std::string& file :
         catalogue.numbered_animations.contains(id) ? catalogue.numbered_animations.at(id) : std::vector{id}) {
        const std::size_t cells =
            load_sprite_set(file, inputs, reported_by_the_checker).value_or(SpriteSet{}).sprites.size();
        for (std::size_t cell = 1; cell <= cells; ++cell) {
            Record frame(*list_field({{key::animations, 0}, {key::frames}}).table);
            frame.set(key::sprite, file);
            frame.set(key::cell, cells > 1 ? Value{static_cast<double>(cell)} : Value{});
            frames.push_back({std::move(frame)});
        }
    }
    return frames;
}

List ask_for_frames(Workspace& workspace, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Add Frames"));
    dialog.resize(620, 440);
    auto* sprites = new QListWidget;
    sprites->setViewMode(QListView::IconMode);
    sprites->setMovement(QListView::Static);
    sprites->setResizeMode(QListView::Adjust);
    sprites->setIconSize({56, 56});
    sprites->setGridSize({108, 88});
    sprites->setTextElideMode(Qt::ElideMiddle);
    sprites->setSelectionMode(QAbstractItemView::ExtendedSelection);
    for (const auto& [id, path] : workspace.project().catalogue.sprites) {
        sprites->addItem(new QListWidgetItem(thumbnail_icon(workspace, Referent::Sprite, id), to_qt(id)));
    }
    auto* buttons = make_dialog_buttons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(make_note(
        sprites->count() > 0 ? QObject::tr("Choose them in the order of play. A sheet adds each of its cells.")
                             : QObject::tr("Import some sprites first.")));
    column->addWidget(sprites);
    column->addWidget(buttons);
    QObject::connect(sprites, &QListWidget::itemActivated, &dialog, &QDialog::accept);

    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    List frames;
    for (const QListWidgetItem* item : sprites->selectedItems()) {
        std::ranges::move(frames_of_sprite(workspace, item->text().toStdString()), std::back_inserter(frames));
    }
    return frames;
}

} // namespace orrery::editor
