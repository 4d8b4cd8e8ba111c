#include "editor/panels/inspector.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/terrain_edits.h"

#include <QGridLayout>

namespace orrery::editor {
namespace {

QString as_title(std::string_view name) {
    return capitalised(name).replace('_', ' ');
}

QString help_text(std::string_view help) {
    return to_qt(help).remove('`');
}

QLabel* make_note(const QString& text) {
    auto* note = new QLabel(text);
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    return note;
}

const Table* common_table(const std::vector<const Record*>& records) {
    const auto is_like_first = [&](const Record* record) { return &record->table() == &records.front()->table(); };
    return !records.empty() && std::ranges::all_of(records, is_like_first) ? &records.front()->table() : nullptr;
}

} // namespace

Inspector::Inspector(Workspace& workspace, QWidget* parent) : QScrollArea(parent), workspace_(workspace) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setMinimumWidth(290);
    connect(&workspace, &Workspace::project_changed, this, &Inspector::rebuild);
    rebuild();
}

void Inspector::set_document(Document* document) {
    if (document == document_) {
        return;
    }
    commit();
    if (document_) {
        document_->disconnect(this);
    }
    document_ = document;
    if (document != nullptr) {
        connect(document, &Document::changed, this, &Inspector::refresh);
        connect(document, &Document::selection_changed, this, [this] {
            last_edited_ = nullptr;
            refresh();
        });
    }
    rebuild();
}

void Inspector::commit() {
    for (const Row& row : std::vector(rows_)) {
        row.editor->commit();
    }
}

std::vector<const Record*> Inspector::subjects() const {
    if (!document_ || !document_->level()) {
        return {};
    }
    std::vector<const Record*> records;
    for (const ObjectKey key : document_->selection()) {
        records.push_back(&document_->level()->objects.at(key));
    }
    return records.empty() ? std::vector{&document_->level()->settings} : records;
}

void Inspector::rebuild() {
    // An editor of the old form may be in the middle of a signal, and emits again as it loses the focus.
    for (const Row& row : std::exchange(rows_, {})) {
        row.editor->disconnect(this);
    }
    if (QWidget* old_form = takeWidget()) {
        old_form->deleteLater();
    }
    const std::vector<const Record*> records = subjects();
    table_ = common_table(records);
    subject_count_ = records.size();
    last_edited_ = nullptr;

    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(6);
    if (table_ == nullptr) {
        grid->addWidget(make_note(records.empty()
                                      ? tr("A level's fields show here when it is on the canvas.")
                                      : tr("%1 objects of different types are selected.").arg(records.size())),
                        0, 0, 1, 3);
    } else {
        auto* title =
            new QLabel(as_title(table_->name) + (records.size() > 1 ? QString(" × %1").arg(records.size()) : ""));
        title->setStyleSheet("font-size: 12pt; font-weight: bold");
        grid->addWidget(title, 0, 0, 1, 3);
        grid->addWidget(make_note(help_text(table_->help)), 1, 0, 1, 3);
        for (const Field& field : table_->fields) {
            if (records.size() == 1 || (field.name != "id" && field.name != "at")) {
                add_row(field, *grid);
            }
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(form);
    refresh();
}

void Inspector::add_row(const Field& field, QGridLayout& grid) {
    FieldEditor* editor = FieldEditor::create(field, workspace_);
    if (editor == nullptr) {
        return;
    }
    auto* label = new QLabel(as_title(field.name));
    const std::string range =
        field.unit.empty() ? ""
                           : fmt::format(" From {} to {} {}.", field.range.least, field.range.most, field.unit);
    label->setToolTip(plain_tool_tip(help_text(field.help + range)));
    editor->setToolTip(label->toolTip());

    auto* reset = new QToolButton;
    reset->setObjectName("reset " + editor->objectName());
    reset->setIcon(QIcon(":/icons/undo.svg"));
    reset->setIconSize({12, 12});
    reset->setAutoRaise(true);
    reset->setFocusPolicy(Qt::NoFocus);
    reset->setToolTip(tr("Back to the default"));
    QSizePolicy keeps_its_room = reset->sizePolicy();
    keeps_its_room.setRetainSizeWhenHidden(true);
    reset->setSizePolicy(keeps_its_room);

    auto* stand_in = new QToolButton;
    stand_in->setObjectName("set " + editor->objectName());
    stand_in->setText('(' + to_qt(field.fallback_note) + ')');
    stand_in->setToolTip(tr("Click to set a value"));
    stand_in->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    const Row& row = rows_.emplace_back(Row{&field, editor, reset, stand_in, make_note(tr("The objects differ."))});
    const int line = grid.rowCount();
    grid.addWidget(label, line, 0);
    grid.addWidget(editor, line, 1);
    grid.addWidget(reset, line, 2);
    grid.addWidget(stand_in, line, 1);
    grid.addWidget(row.mixed_note, line + 1, 1, 1, 2);
    connect(editor, &FieldEditor::edited, this, [this, &field](const Value& value) { edit(field, value); });
    connect(editor, &FieldEditor::typing_ended, this, &Inspector::typing_ended);
    connect(stand_in, &QToolButton::clicked, this, [this, &field] { edit(field, field.fallback); });
    connect(reset, &QToolButton::clicked, this, [this, &field] { edit(field, {}); });
}

void Inspector::refresh() {
    const std::vector<const Record*> records = subjects();
    if (common_table(records) != table_ || records.size() != subject_count_) {
        rebuild();
        return;
    }
    for (const Row& row : rows_) {
        const Field& field = *row.field;
        const Value& value = records.front()->value(field.name);
        const bool is_mixed =
            std::ranges::any_of(records, [&](const Record* record) { return record->value(field.name) != value; });
        const bool is_set =
            std::ranges::any_of(records, [&](const Record* record) { return record->is_set(field.name); });
        const bool is_numeric = field.kind == FieldKind::Number || field.kind == FieldKind::Pair;
        const bool is_stand_in = !is_set && is_numeric && !field.fallback_note.empty();
        row.editor->show_value(value);
        row.reset->setVisible(is_set && !field.is_required &&
                              (is_mixed || value != field.fallback || !field.fallback_note.empty()));
        row.editor->setVisible(!is_stand_in);
        row.stand_in->setVisible(is_stand_in);
        row.mixed_note->setVisible(is_mixed);
    }
}

void Inspector::edit(const Field& field, const Value& value) {
    constexpr qint64 burst_ms = 600; // Steps of one spin box this close together are one undo step.
    if (&field != last_edited_ || field.kind != FieldKind::Number || value.is_empty() ||
        since_edit_.hasExpired(burst_ms)) {
        gesture_ = begin_gesture();
    }
    last_edited_ = &field;
    since_edit_.start();
    if (table_ == nullptr || common_table(subjects()) != table_) {
        return;
    }
    if (field.name.starts_with("crop_")) {
        crop_selection(*document_, workspace_.artwork(), field.name, value, gesture_);
    } else {
        set_field(*document_, field.name, value, gesture_);
    }
}

} // namespace orrery::editor
