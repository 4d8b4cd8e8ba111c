#include "editor/forms/variables_editor.h"

#include "editor/forms/widgets.h"

namespace orrery::editor {

VariablesEditor::VariablesEditor(const Field& field, FormContext context)
    : field_(field), context_(std::move(context)) {
    column_->setSpacing(2);
    static_cast<QBoxLayout*>(layout())->addLayout(column_);
    QToolButton* add = make_add_button("add variable", tr("Add"));
    column_->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QToolButton::clicked, this, [this] { add_variable(); });
}

void VariablesEditor::add_variable() {
    commit();
    const std::vector<std::string> known = options_for(field_, context_);
    std::set<std::string> taken(known.begin(), known.end());
    for (std::size_t index = 0; index < variables_.size(); ++index) {
        taken.insert(variables_.name(index));
    }
    change([&](VariableList& variables) { variables.add(free_variable_name("variable", taken)); });
    if (!rows_.empty()) {
        rows_.back().name->start_editing();
    }
}

void VariablesEditor::change(const std::function<void(VariableList&)>& edit) {
    VariableList variables = variables_;
    edit(variables);
    Q_EMIT edited(variables.value());
}

void VariablesEditor::add_row() {
    static const Field name_field = Field::text(key::name, "").required();
    static const Field start_field = Field::integer(Key<int>("first value"), "", {INT32_MIN, INT32_MAX}, 0, "");
    const std::size_t index = rows_.size();
    const Row row = rows_.emplace_back(
        Row{new QWidget, create(name_field, {context_.workspace}), create(start_field, {context_.workspace})});
    row.name->setObjectName(QString("variable %1").arg(index));
    row.start->setObjectName(QString("first value %1").arg(index));
    row.start->setToolTip(tr("Its first value"));
    row.start->setFixedWidth(96);
    QToolButton* remove = make_icon_button("close", QString("remove variable %1").arg(index), tr("Remove it"));
    auto* line = new QHBoxLayout(row.line);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->addWidget(row.name, 1);
    line->addWidget(new QLabel("="));
    line->addWidget(row.start);
    line->addWidget(remove);
    column_->insertWidget(static_cast<int>(index), row.line);
    row.line->show();

    for (const FieldEditor* editor : {row.name, row.start}) {
        connect(editor, &FieldEditor::typing_ended, this, &FieldEditor::typing_ended);
    }
    connect(row.name, &FieldEditor::edited, this, [this, index](const Value& name) {
        if (context_.rename) {
            context_.rename(field_, std::string(variables_.name(index)), name.as<std::string>());
        }
    });
    connect(row.start, &FieldEditor::edited, this, [this, index](const Value& start) {
        change([&](VariableList& variables) {
            variables.set_start(index, static_cast<std::int32_t>(start.as<double>()));
        });
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        commit();
        change([index](VariableList& variables) { variables.remove(index); });
    });
}

void VariablesEditor::show_value(const Value& value) {
    variables_ = VariableList(value);
    for (; rows_.size() > variables_.size(); rows_.pop_back()) {
        rows_.back().name->disconnect(this);
        rows_.back().start->disconnect(this);
        rows_.back().line->hide();
        rows_.back().line->deleteLater();
    }
    while (rows_.size() < variables_.size()) {
        add_row();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index].name->show_value({variables_.name(index)});
        rows_[index].start->show_value({static_cast<double>(variables_.start(index))});
    }
}

void VariablesEditor::commit() {
    for (const Row& row : std::vector(rows_)) {
        row.name->commit();
        row.start->commit();
    }
}

} // namespace orrery::editor
