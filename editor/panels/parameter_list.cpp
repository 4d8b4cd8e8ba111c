#include "editor/panels/parameter_list.h"

#include "editor/document/member_names.h"
#include "editor/document/parameter_edits.h"
#include "editor/document/qt_text.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/widgets.h"

#include <QMenu>

namespace orrery::editor {

ParameterList::ParameterList(Workspace& workspace)
    : workspace_(workspace),
      note_(make_note(tr("Select an object and expose a field, so that each instance can set it by name."))),
      expose_(make_add_button("expose", tr("Expose a Field…"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(make_subheading(tr("This prefab's parameters")));
    column->addWidget(note_);
    column->addLayout(list_);
    column->addWidget(expose_, 0, Qt::AlignLeft);
    expose_->setToolTip(
        tr("Lets each instance set a field of the selection. Give the name of a parameter that is there "
           "already, and that sets this field too."));
    connect(expose_, &QToolButton::clicked, this, &ParameterList::offer_fields);
}

void ParameterList::add_row() {
    const std::size_t index = rows_.size();
    const Row& row =
        rows_.emplace_back(new QWidget, new QLineEdit, make_note({}),
                           make_icon_button("delete", {}, tr("Remove. Instances keep their values as overrides")));
    row.name->setFixedWidth(110);
    row.targets->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* line = new QHBoxLayout(row.whole);
    line->setContentsMargins({});
    line->addWidget(row.name);
    line->addWidget(row.targets, 1);
    line->addWidget(row.remove);
    list_->addWidget(row.whole);
    connect(row.name, &QLineEdit::editingFinished, this, [this, index] { rename(index); });
    connect(row.remove, &QToolButton::clicked, this, [this, index] {
        commit();
        attempt([&, name = rows_[index].shown_name](Diagnostics& problems) {
            return remove_parameter(workspace_, *document_, name, problems);
        });
    });
}

void ParameterList::show_selection(Document* document, std::vector<const Field*> fields) {
    const bool is_prefab = document != nullptr && document->level() && document->level_id().empty();
    document_ = is_prefab ? document : nullptr;
    setVisible(is_prefab);
    if (!is_prefab) {
        return;
    }
    fields_ = std::move(fields);
    std::erase_if(fields_,
                  [&](const Field* field) { return document->selection().empty() || !can_be_parameter(*field); });
    const List& parameters = document->level()->settings.list(key::parameters);
    expose_->setVisible(!fields_.empty());
    note_->setVisible(fields_.empty() && parameters.empty());
    while (rows_.size() < parameters.size()) {
        add_row();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        Row& row = rows_[index];
        if (index < parameters.size()) {
            const auto& parameter = parameters[index].as<Record>();
            QStringList targets;
            for (const Value& target : parameter.list(key::sets)) {
                targets << to_qt(target.as<Record>().text(key::object) + " › " +
                                 target.as<Record>().text(key::field));
            }
            if (std::exchange(row.shown_name, parameter.text(key::name)) != parameter.text(key::name)) {
                show_text(*row.name, to_qt(row.shown_name));
            }
            row.name->setObjectName("parameter " + to_qt(row.shown_name));
            row.remove->setObjectName("remove " + row.name->objectName());
            row.targets->setText(targets.join('\n'));
        }
        row.whole->setVisible(index < parameters.size());
    }
}

void ParameterList::commit() {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rename(index);
    }
}

void ParameterList::rename(std::size_t index) {
    const std::string from = rows_[index].shown_name;
    const std::string to = rows_[index].name->text().trimmed().toStdString();
    if (to != from) {
        show_text(*rows_[index].name, to_qt(from)); // It stays if the rename is refused.
        attempt(
            [&](Diagnostics& problems) { return rename_parameter(workspace_, *document_, from, to, problems); });
    }
}

void ParameterList::offer_fields() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Field* field : fields_) {
        // Queued, so that the menu has closed before the dialog opens.
        connect(
            menu->addAction(without_mnemonics(as_title(field->key))), &QAction::triggered, this,
            [this, field] { expose(*field); }, Qt::QueuedConnection);
    }
    menu->popup(expose_->mapToGlobal(expose_->rect().bottomLeft()));
}

void ParameterList::expose(const Field& field) {
    const QString suggestion = to_qt(field.key).replace('-', '_').replace('/', '_');
    const std::optional<QString> name = ask_for_name(this, tr("Expose as a Parameter"), tr("Expose"), suggestion);
    if (name && std::ranges::count(fields_, &field) > 0) {
        attempt([&](Diagnostics& problems) {
            return expose_field(*document_, field, name->trimmed().replace(' ', '_').toStdString(), problems);
        });
    }
}

void ParameterList::attempt(const std::function<bool(Diagnostics&)>& edit) {
    if (Diagnostics problems; document_ && !edit(problems)) {
        Q_EMIT refused(as_refusal(problems, *document_));
    }
}

} // namespace orrery::editor
