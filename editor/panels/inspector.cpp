#include "editor/panels/inspector.h"

#include "editor/document/edits.h"
#include "editor/document/member_edits.h"
#include "editor/document/member_names.h"
#include "editor/document/qt_text.h"
#include "editor/document/rule_edits.h"
#include "editor/document/shape_edits.h"
#include "editor/document/terrain_edits.h"
#include "editor/forms/widgets.h"
#include "formats/source/actions.h"
#include "formats/source/overrides.h"
#include "formats/source/types/terrain.h"
#include "formats/source/types/trigger.h"
#include "pipeline/level/check/rule_checks.h"

#include <QVBoxLayout>

namespace orrery::editor {
namespace {

bool has_field_like(const Record& record, const Field& field) {
    const Field* const found = record.table().find(field.name);
    return found != nullptr && found->kind == field.kind && found->is_list == field.is_list &&
           found->referent == field.referent && found->choices == field.choices &&
           (field.kind != FieldKind::Flag || found->fallback == field.fallback);
}

bool has_effect(const Field& field, const Record& object, const Appearances& appearances) {
    return field.name != key::custom && field.name != key::origin &&
           object.type().uses(field.name, object, appearances);
}

} // namespace

Inspector::Inspector(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent),
      workspace_(workspace),
      group_position_(new GroupPosition(workspace)),
      message_(new ScreenPreview(workspace)) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setMinimumWidth(300);
    auto* page = new QWidget;
    column_ = new QVBoxLayout(page);
    column_->addWidget(heading_);
    column_->addWidget(note_);
    column_->addWidget(shape_);
    column_->addWidget(group_position_);
    column_->addWidget(message_);
    column_->addStretch();
    setWidget(page);
    connect(&workspace, &Workspace::project_changed, this, &Inspector::refresh);
    connect(&workspace, &Workspace::prefabs_changed, this, [this] { rule_scope_.reset(); });
    connect(group_position_, &GroupPosition::typing_ended, this, &Inspector::typing_ended);
    connect(shape_, &ShapeChooser::chosen, this, [this](AreaKind kind) {
        commit();
        if (member_) {
            change_member(*document_, "Reshape", no_gesture,
                          [kind](Record& member) { set_area_kind(member, kind); });
            return;
        }
        change_selection(*document_, "Reshape", no_gesture,
                         [kind](ObjectKey /*key*/, Record& object) { set_area_kind(object, kind); });
    });
    add_prefab_parts();
    refresh();
}

void Inspector::set_document(Document* document) {
    if (document == document_) {
        return;
    }
    commit();
    take_pick({});
    if (form_ != nullptr) {
        form_->end_burst();
    }
    if (document_) {
        document_->disconnect(this);
    }
    document_ = document;
    rule_scope_.reset();
    if (document != nullptr) {
        connect(document, &Document::changed, this, &Inspector::refresh);
        connect(document, &Document::selection_changed, this, [this] {
            take_pick({});
            if (form_ != nullptr) {
                form_->end_burst();
            }
            refresh();
        });
    }
    refresh();
}

void Inspector::commit() {
    group_position_->commit();
    if (form_ != nullptr) {
        form_->commit();
    }
    arguments_->commit();
    parameters_->commit();
}

void Inspector::start_editing(const QString& field) {
    if (auto* const editor =
            form_ != nullptr && !field.isEmpty() ? form_->findChild<FieldEditor*>(field) : nullptr) {
        editor->start_editing();
    }
}

void Inspector::take_pick(const Value& value) {
    if (const std::function<void(const Value&)> on_pick = std::exchange(on_pick_, nullptr)) {
        Q_EMIT pick_ended();
        if (!value.is_empty()) {
            on_pick(value);
        }
    }
}

std::vector<const Record*> Inspector::subjects() const {
    if (!document_ || !document_->level()) {
        return {};
    }
    if (member_) {
        return {&member_->object};
    }
    std::vector<const Record*> records;
    for (const ObjectKey key : document_->selection()) {
        records.push_back(&document_->level()->objects.at(key));
    }
    return records.empty() ? std::vector{&document_->level()->settings} : records;
}

bool Inspector::shows_prefab_itself() const {
    return document_->selection().empty() && document_->level_id().empty();
}

std::vector<const Field*> Inspector::fields_for(const std::vector<const Record*>& records) const {
    if (records.empty()) {
        return {};
    }
    std::map<const Table*, const Record*> of_each_type;
    for (const Record* record : records) {
        of_each_type.emplace(&record->table(), record);
    }
    std::vector<const Field*> fields = fields_of(records.front()->table());
    std::erase_if(fields, [&](const Field* field) {
        const bool is_shared = std::ranges::all_of(
            of_each_type, [&](const auto& typed) { return has_field_like(*typed.second, *field); });
        return !is_shared || field->name == key::edits || field->role == Role::Arguments ||
               (member_ && !can_be_overridden(*field)) ||
               (records.size() > 1 && (field->name == key::id || field->is_place()));
    });
    return fields;
}

bool Inspector::is_shown(const Field& field, const std::vector<const Record*>& records) const {
    if (shows_prefab_itself()) {
        return field.name == key::size || field.name == key::origin || field.role == Role::Variables;
    }
    return std::ranges::any_of(records, [&](const Record* record) {
        return record->is_set(field.name) || has_effect(field, *record, document_->drawables().appearances());
    });
}

std::vector<std::string> Inspector::suggestions_for(const Field& field) const {
    const std::vector<const Record*> records = subjects();
    if (!records.empty() && takes_rule_words(field)) {
        return rule_scope().options_for(field, *records.front());
    }
    std::set<std::string> options;
    if (!records.empty() && field.role == Role::Variables) {
        options = rule_scope().declared_variables();
        return {options.begin(), options.end()};
    }
    if (records.empty() || (field.name != key::layer && !refers_to(field, Referent::Object))) {
        return {};
    }
    const ObjectType* const type = records.front()->type().linked_type(field, *records.front());
    for (const Drawable* drawable : document_->drawables().stack()) {
        if (field.name == key::layer) {
            options.insert(drawable->object->text(key::layer));
        } else if (drawable->object != records.front() && (type == nullptr || &drawable->object->type() == type)) {
            options.insert(drawable->object->text(key::id));
        }
    }
    options.erase("");
    return {options.begin(), options.end()};
}

Record Inspector::defaults_for(const Record& record) const {
    const Appearances& appearances = document_->drawables().appearances();
    const double place_offset = 150 * appearances.units_per_px(); // So that a new place is clear of the object.
    Record defaults(record.table());
    if (shows_prefab_itself()) {
        defaults.set(key::origin, origin_of(record));
    }
    record.type().inherit(record, appearances, defaults);
    for (const Field& field : record.table().fields) {
        if (field.is_place() && !field.is_list && record.has(key::at)) {
            set_pair(defaults, field.name, {record.pair(key::at).x, record.pair(key::at).y + place_offset});
        }
    }
    return defaults;
}

const RuleScope& Inspector::rule_scope() const {
    return rule_scope_ ? *rule_scope_ : rule_scope_.emplace(workspace_, document_->level().value());
}

FormContext Inspector::form_context() {
    FormContext context{workspace_, [this](const Field& field) { return suggestions_for(field); }};
    context.check_names = [this](const std::string& expression, const Reporter& report) {
        if (!subjects().empty() && !document_->level_id().empty()) { // A prefab may name what only its levels have.
            check_expression({expression}, member_ ? member_->object.text(key::id) : "", rule_scope().names(),
                             report);
        }
    };
    context.pick = [this](const Field& field, std::function<void(const Value&)> on_pick) {
        const std::vector<std::string> ids = suggestions_for(field);
        take_pick({});
        on_pick_ = [this, taker = std::move(on_pick)](const Value& value) {
            const auto* const place = member_ ? std::get_if<Pair>(&value.data) : nullptr;
            taker(place != nullptr ? Value{unplacing_of(*member_)(*place)} : value);
        };
        Q_EMIT pick_wanted(field.is_place() ? std::nullopt : std::optional(std::set(ids.begin(), ids.end())));
    };
    context.rename = [this](const Field& field, const std::string& from, const std::string& to) {
        rename(field, from, to);
    };
    context.has_record_lists = true;
    context.document = [this] { return document_.data(); };
    return context;
}

void Inspector::rename(const Field& field, const std::string& from, const std::string& to) {
    const auto rename_it = field.role == Role::Variables ? rename_variable : rename_tag;
    if (Diagnostics problems; !subjects().empty() && !rename_it(workspace_, *document_, from, to, problems)) {
        Q_EMIT refused(as_refusal(problems, *document_));
    }
}

void Inspector::rebuild() {
    if (form_ != nullptr) {
        std::exchange(form_, nullptr)->retire();
    }
    if (!fields_.empty()) {
        form_ = new RecordForm(fields_, form_context());
        column_->insertWidget(column_->indexOf(message_), form_);
        connect(form_, &RecordForm::edited, this, &Inspector::edit);
        connect(form_, &RecordForm::typing_ended, this, &Inspector::typing_ended);
        connect(form_, &RecordForm::reverted, this, [this](const Field& field) {
            revert(*document_, std::array{Difference{document_->member(), field.key}});
        });
    }
}

void Inspector::refresh() {
    rule_scope_.reset();
    member_ = document_ ? selected_member(*document_) : std::nullopt;
    const std::vector<const Record*> records = subjects();
    if (const std::vector<const Field*> fields = fields_for(records); std::exchange(fields_, fields) != fields) {
        const QWidget* const focus = form_ != nullptr ? form_->focusWidget() : nullptr;
        const QString field_in_use =
            focus != nullptr && focus->hasFocus() ? focus->parentWidget()->objectName() : QString();
        rebuild();
        start_editing(field_in_use);
    }
    const bool has_message = records.size() == 1 && records.front()->is_set(key::message);
    message_->setVisible(has_message);
    group_position_->show_selection(document_);
    heading_->setVisible(!records.empty());
    const bool have_areas = !records.empty() && std::ranges::all_of(records, [this](const Record* record) {
        return uses_area(*record, document_->drawables().appearances());
    });
    shape_->setVisible(have_areas);
    if (have_areas) {
        shape_->show_objects(records);
    }
    if (records.empty()) {
        note_->setText(tr("A level's fields show here when it is on the canvas."));
        show_prefab_parts(records);
        return;
    }

    const Table& table = records.front()->table();
    const bool is_one_type =
        std::ranges::all_of(records, [&](const Record* record) { return &record->table() == &table; });

    heading_->setText(shows_prefab_itself() ? tr("Prefab")
                                            : (is_one_type ? as_title(table.key) : tr("Objects")) +
                                                  (records.size() > 1 ? QString(" × %1").arg(records.size()) : ""));
    note_->setText(shows_prefab_itself() ? tr("Every instance follows what you do here. Its origin, the violet "
                                              "cross, is put at the instance's place.")
                   : is_one_type         ? help_text(table.help)
                                         : tr("These are the fields that they share."));
    const Record defaults = defaults_for(*records.front());
    if (form_ != nullptr) {
        std::vector<const Field*> shown = fields_;
        std::erase_if(shown, [&](const Field* field) { return !is_shown(*field, records); });
        form_->show_only(std::move(shown));
        form_->show_records(records, &defaults);
    }
    show_prefab_parts(records);
    if (has_message) {
        message_->show_message(*records.front());
    }
}

void Inspector::edit(const Field& field, const Value& value, Gesture gesture) {
    const std::vector<const Record*> records = subjects();
    if (records.empty() ||
        !std::ranges::all_of(records, [&](const Record* record) { return has_field_like(*record, field); })) {
        return;
    }
    if (member_) {
        edit_member(field, value, gesture);
    } else if (document_->selection().empty()) {
        set_setting(*document_, field.name, value, gesture);
    } else if (field.name == key::id) {
        if (Diagnostics problems; !rename_object_everywhere(workspace_, *document_, *document_->selection().begin(),
                                                            value.as<std::string>(), problems)) {
            Q_EMIT refused(as_refusal(problems, *document_));
        }
    } else if (field.name == key::actions) {
        set_actions(workspace_, *document_, value);
    } else if (field.name == key::when) {
        event_stepper_.set_event(*document_, rule_scope().names(), value);
    } else if (holds_tags(field)) {
        if (Diagnostics problems; !set_tags(workspace_, *document_, field.name, value, problems)) {
            Q_EMIT refused(as_refusal(problems, *document_));
        }
    } else if (field.name == key::crop_x || field.name == key::crop_y) {
        crop_selection(*document_, workspace_.artwork(), field.name, value, gesture);
    } else {
        set_field(*document_, field.name, value, gesture);
    }
}

} // namespace orrery::editor
