#include "editor/forms/rule_form.h"

#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/source/types/trigger.h"

namespace orrery::editor {
namespace {

QLabel* make_rule_word(const QString& word, const Field& field) {
    auto* label = new QLabel(word);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setToolTip(plain_tool_tip(help_text(field.help)));
    return label;
}

/// What a trigger with no target waits for.
std::string usual_target_of(const Record& trigger) {
    namespace rule = types::trigger;
    if (!rule::waits_for_target(trigger)) {
        return "the player";
    }
    if (!trigger.has(key::at)) {
        return "self";
    }
    const bool waits_for_all =
        rule::when_of(trigger) == rule::When::Beacon || rule::when_of(trigger) == rule::When::Kill;
    return fmt::format("{} {}", waits_for_all ? "every" : "any", rule::awaited_type(trigger).name);
}

} // namespace

bool RuleForm::covers(const Field& field) {
    const std::array<FieldKey, 6> keys{key::when,      key::target,  key::time,
                                       key::condition, key::actions, key::repeat};
    return std::ranges::count(keys, FieldKey(field.name)) > 0;
}

RuleForm::RuleForm(const std::vector<const Field*>& fields, const FormContext& context)
    : actions_(new ActionsEditor(context)) {
    const auto field = [&fields](FieldKey key) -> const Field& {
        return **std::ranges::find(fields, key.name, &Field::name);
    };
    const auto editor = [&](FieldKey key) {
        return add_editor(field(key), FieldEditor::create(field(key), context));
    };
    target_field_ = field(key::target);
    condition_field_ = Field(field(key::condition)).by_default(tr("always").toStdString());

    FieldEditor* when = editor(key::when);
    when->setFixedWidth(fontMetrics().horizontalAdvance("condition") + 34);
    auto* event = new QHBoxLayout;
    event->setSpacing(4);
    event->addWidget(when);
    event->addWidget(target_ = add_editor(field(key::target), FieldEditor::create(target_field_, context)), 1);
    event->addWidget(time_ = editor(key::time), 1);
    event->addStretch();
    QLabel* condition = make_rule_word(tr("If"), condition_field_);
    condition->setMinimumHeight(when->sizeHint().height());
    auto* repeat = new QHBoxLayout;
    repeat->addWidget(make_rule_word(tr("Repeat"), field(key::repeat)));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 8, 0, 8);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(1, 1);
    grid->addWidget(make_rule_word(tr("When"), field(key::when)), 0, 0);
    grid->addLayout(event, 0, 1);
    grid->addWidget(condition, 1, 0, Qt::AlignTop);
    grid->addWidget(add_editor(field(key::condition), FieldEditor::create(condition_field_, context)), 1, 1);
    grid->addWidget(make_rule_word(tr("Do"), field(key::actions)), 2, 0);
    grid->addWidget(add_editor(field(key::actions), actions_), 3, 0, 1, 2);
    repeat->addWidget(editor(key::repeat), 1);
    grid->addLayout(repeat, 4, 0, 1, 2);
}

FieldEditor* RuleForm::add_editor(const Field& field, FieldEditor* editor) {
    editors_.emplace_back(&field, editor);
    if (editor != actions_) {
        editor->setToolTip(plain_tool_tip(help_text(field.help)));
    }
    connect(editor, &FieldEditor::typing_ended, this, &RuleForm::typing_ended);
    connect(editor, &FieldEditor::edited, this, [this, &field](const Value& value) {
        Q_EMIT edited(field, field.name == key::time && value == field.fallback ? Value{} : value);
    });
    return editor;
}

void RuleForm::show_triggers(const std::vector<const Record*>& triggers) {
    namespace rule = types::trigger;
    const Record& first = *triggers.front();
    target_field_.fallback_note = usual_target_of(first);
    actions_->set_first_destination(first.has(key::at) ? first.pair(key::at) : Pair{});
    for (const auto& [field, editor] : editors_) {
        std::vector<const Value*> values;
        values.reserve(triggers.size());
        for (const Record* trigger : triggers) {
            values.push_back(&trigger->value(field->name));
        }
        if (std::ranges::all_of(values, [&](const Value* value) { return *value == *values.front(); })) {
            editor->show_value(*values.front());
        } else {
            editor->show_mixed(values);
        }
    }
    target_->setVisible(std::ranges::any_of(triggers, [](const Record* trigger) {
        return trigger->is_set(key::target) || rule::waits_for_target(*trigger) || rule::watches_area(*trigger);
    }));
    time_->setVisible(std::ranges::any_of(triggers, [](const Record* trigger) {
        return trigger->is_set(key::time) || rule::when_of(*trigger) == rule::When::Time;
    }));
}

void RuleForm::commit() {
    for (const auto& [field, editor] : editors_) {
        editor->commit();
    }
}

void RuleForm::discard() {
    for (FieldEditor* editor : findChildren<FieldEditor*>()) {
        editor->discard();
    }
}

} // namespace orrery::editor
