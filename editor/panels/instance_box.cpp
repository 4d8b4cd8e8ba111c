#include "editor/panels/instance_box.h"

#include "editor/document/member_edits.h"
#include "editor/document/member_names.h"
#include "editor/document/parameter_edits.h"
#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/io/text.h"

#include <QPushButton>

namespace orrery::editor {
namespace {

const Record* instance_in(const Document* document) {
    return document != nullptr ? selected_instance(*document) : nullptr;
}

/// Whether one editor suits both.
bool is_same_row(const Field& left, const Field& right) {
    return left.key == right.key && hold_the_same_kind(left, right) && left.role == right.role &&
           left.range.least == right.range.least && left.range.most == right.range.most &&
           left.help == right.help && left.fallback == right.fallback && left.fallback_note == right.fallback_note;
}

QString in_brief(const std::string& value) {
    constexpr qsizetype most_letters = 60;
    const QString text = to_qt(escape_controls(value));
    return (text.size() > most_letters ? text.left(most_letters) + "…" : text).toHtmlEscaped();
}

} // namespace

MemberChooser::MemberChooser() {
    setObjectName("member");
    setToolTip(
        tr("A member can differ from the prefab in this instance. A second click on the canvas chooses it too."));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (document_) {
            document_->select_member(itemData(index).toString().toStdString());
        }
    });
}

void MemberChooser::show_selection(Document* document) {
    document_ = document;
    const Record* const instance = instance_in(document);
    setVisible(instance != nullptr);
    if (instance == nullptr) {
        return;
    }
    clear();
    addItem(tr("The whole instance"), QString());
    for (const Member& member :
         unplaced_members_of(*instance, document->level()->kind, document->drawables().prefabs())) {
        const std::string id = id_in_prefab(member.object, *instance);
        addItem(to_qt(fmt::format("{} · {}{}", escape_controls(id), member.object.table().key,
                                  override_of(*instance, id) != nullptr ? " · overridden" : "")),
                to_qt(id));
    }
    setCurrentIndex(std::max(0, findData(to_qt(document->member()))));
}

ArgumentForm::ArgumentForm(FormContext context) : context_(std::move(context)) {
    context_.rename = nullptr;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(make_subheading(tr("Parameters")));
}

void ArgumentForm::commit() {
    if (form_ != nullptr) {
        form_->commit();
    }
}

void ArgumentForm::rebuild(Table parameters) {
    if (form_ != nullptr) {
        form_->retire();
    }
    parameters_ = std::make_shared<Table>(std::move(parameters));
    form_ = new RecordForm(fields_of(*parameters_), context_);
    layout()->addWidget(form_);
    connect(form_, &RecordForm::typing_ended, this, &ArgumentForm::typing_ended);
    connect(form_, &QObject::destroyed, [kept_for_the_form = parameters_] {});
    connect(form_, &RecordForm::edited, this, [this](const Field& field, const Value& value, Gesture gesture) {
        if (instance_in(document_) != nullptr) {
            change_selection(*document_, fmt::format("{} {} of", value.is_empty() ? "Reset" : "Set", field.key),
                             gesture,
                             [&](ObjectKey /*key*/, Record& instance) { set_argument(instance, field, value); });
        }
    });
}

void ArgumentForm::show_selection(Document* document) {
    document_ = document;
    const Record* const instance = instance_in(document);
    Table parameters =
        instance != nullptr && !selected_member(*document) ? parameter_table_for(*instance, *document) : Table{};
    setVisible(!parameters.fields.empty());
    if (parameters.fields.empty()) {
        return;
    }
    if (!std::ranges::equal(parameters.fields, parameters_->fields, is_same_row)) {
        rebuild(std::move(parameters));
    }
    if (std::exchange(instance_id_, instance->text(key::id)) != instance->text(key::id)) {
        form_->end_burst();
    }
    const Record arguments = arguments_as_record(*instance, *parameters_, document->drawables().prefabs());
    form_->show_records({&arguments}, nullptr);
}

DifferenceList::DifferenceList(Workspace& workspace) : workspace_(workspace) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(make_subheading(tr("Differs from the prefab")));
    column->addLayout(list_);
    list_->setSpacing(2);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    for (const bool applies : {false, true}) {
        auto* button = new QPushButton(applies ? tr("Apply All") : tr("Revert All"));
        button->setObjectName(applies ? "apply all" : "revert all");
        button->setToolTip(applies ? tr("Changes the prefab, and so every instance")
                                   : tr("Makes this instance like the prefab"));
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, applies] { act(applies, std::nullopt); });
    }
}

void DifferenceList::add_row() {
    const std::size_t index = rows_.size();
    const Row& row =
        rows_.emplace_back(new QWidget, new QLabel, make_icon_button("undo", {}, tr("Back to the prefab's value")),
                           make_icon_button("prefab", {}, tr("Apply to the prefab, and so to every instance")));
    row.text->setTextFormat(Qt::RichText);
    row.text->setWordWrap(true);
    row.text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* line = new QHBoxLayout(row.whole);
    line->setContentsMargins({});
    line->setSpacing(2);
    line->addWidget(row.text, 1);
    line->addWidget(row.apply);
    line->addWidget(row.revert);
    list_->addWidget(row.whole);
    connect(row.revert, &QToolButton::clicked, this, [this, index] { act(false, index); });
    connect(row.apply, &QToolButton::clicked, this, [this, index] { act(true, index); });
    connect(row.text, &QLabel::linkActivated, this, [this, index] {
        Q_EMIT acting();
        if (document_ && index < differences_.size()) {
            document_->select_member(differences_[index].member);
        }
    });
}

void DifferenceList::show_selection(Document* document) {
    document_ = document;
    differences_ = instance_in(document) != nullptr ? differences_of(*document) : std::vector<Difference>();
    setVisible(!differences_.empty());
    while (rows_.size() < differences_.size()) {
        add_row();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        row.whole->setVisible(index < differences_.size());
        if (index < differences_.size()) {
            const auto& [member, key, was, now] = differences_[index];
            const QString link = member.empty() ? "" : "<a href=\"member\">" + in_brief(member) + "</a> › ";
            row.text->setText(
                QString("%1%2: %3 → <b>%4</b>").arg(link, in_brief(key), in_brief(was), in_brief(now)));
            const QString name = to_qt(member.empty() ? key : fmt::format("{} {}", member, key));
            row.revert->setObjectName("revert " + name);
            row.apply->setObjectName("apply " + name);
        }
    }
}

void DifferenceList::act(bool applies, std::optional<std::size_t> index) {
    const std::vector<Difference> one = index ? std::vector{differences_.at(*index)} : std::vector<Difference>();
    Q_EMIT acting();
    const std::vector<Difference> chosen = index ? one : differences_;
    if (instance_in(document_) == nullptr) {
        return;
    }
    if (!applies) {
        revert(*document_, chosen);
    } else if (Diagnostics problems; !apply_to_prefab(workspace_, *document_, chosen, problems)) {
        Q_EMIT refused(tr("Nothing was applied. %1").arg(as_refusal(problems, *document_)));
    }
}

} // namespace orrery::editor
