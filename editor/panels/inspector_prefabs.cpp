#include "editor/document/member_edits.h"
#include "editor/document/qt_text.h"
#include "editor/panels/inspector.h"
#include "formats/io/text.h"
#include "formats/source/overrides.h"
#include "formats/source/types/trigger.h"

// What the inspector adds for instances, their members and prefabs.
namespace orrery::editor {

void Inspector::add_prefab_parts() {
    members_ = new MemberChooser;
    arguments_ = new ArgumentForm(form_context());
    differences_ = new DifferenceList(workspace_);
    parameters_ = new ParameterList(workspace_);
    column_->insertWidget(column_->indexOf(note_), members_);
    for (QWidget* part : std::initializer_list<QWidget*>{arguments_, differences_, parameters_}) {
        column_->insertWidget(column_->count() - 1, part);
    }
    connect(arguments_, &ArgumentForm::typing_ended, this, &Inspector::typing_ended);
    connect(differences_, &DifferenceList::acting, this, &Inspector::commit);
    connect(differences_, &DifferenceList::refused, this, &Inspector::refused);
    connect(parameters_, &ParameterList::refused, this, &Inspector::refused);
    connect(&workspace_, &Workspace::prefabs_changed, this, [this] {
        if (document_ && selected_instance(*document_) != nullptr) {
            refresh();
        }
    });
}

void Inspector::show_prefab_parts(const std::vector<const Record*>& records) {
    members_->show_selection(document_);
    arguments_->show_selection(document_);
    differences_->show_selection(document_);
    std::vector<const Field*> shown = fields_;
    std::erase_if(shown, [&](const Field* field) { return !is_shown(*field, records); });
    parameters_->show_selection(document_, std::move(shown));

    std::set<std::string> overridden;
    const Record* const instance = document_ ? selected_instance(*document_) : nullptr;
    if (member_) {
        note_->setText(
            tr("A member of “%1”. Changes here are for that instance alone, and places are the prefab's.")
                .arg(to_qt(escape_controls(instance->text(key::id)))));
        if (const Record* const change = override_of(*instance, document_->member())) {
            std::ranges::transform(overridden_fields(*change), std::inserter(overridden, overridden.end()),
                                   &Field::name);
        }
    } else if (instance != nullptr) {
        note_->setText(tr("Click a member to change it here alone. Double-click to change the prefab."));
    }
    if (form_ != nullptr) {
        form_->mark_overridden(overridden);
    }
}

void Inspector::edit_member(const Field& field, const Value& value, Gesture gesture) {
    namespace rule = types::trigger;
    const std::string verb = fmt::format("{} {} for", value.is_empty() ? "Reset" : "Set", field.key);
    change_member(*document_, verb, gesture, [&](Record& member) {
        const Record before = member;
        set_object_field(member, field.name, value);
        // A target or a time goes with the event that it was for.
        if (field.name == key::when && rule::when_of(member) != rule::when_of(before)) {
            member.unset(key::time);
            if (!rule::watches_area(before) || !rule::watches_area(member)) {
                member.unset(key::target);
            }
        }
    });
}

} // namespace orrery::editor
