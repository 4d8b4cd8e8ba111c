#include "editor/panels/search_panel.h"

#include "editor/document/qt_text.h"
#include "editor/document/replacing.h"
#include "editor/forms/widgets.h"
#include "formats/io/text.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QScrollBar>

namespace orrery::editor {
namespace {

void offer_in(QComboBox& box, const std::set<std::string>& names) {
    QStringList items{QString()};
    std::ranges::transform(names, std::back_inserter(items), to_qt);
    bool is_offered = items.size() == box.count();
    for (int index = 0; is_offered && index < box.count(); ++index) {
        is_offered = box.itemText(index) == items[index];
    }
    if (!is_offered) {
        const QSignalBlocker quiet(box);
        const QString typed = box.currentText();
        const int caret = box.lineEdit()->cursorPosition();
        box.clear();
        box.addItems(items);
        box.setEditText(typed);
        box.lineEdit()->setCursorPosition(caret);
    }
}

} // namespace

SearchPanel::SearchPanel(Workspace& workspace)
    : search_(workspace), summary_(make_note({})), mistake_(make_mistake_note()) {
    lay_out();
    delay_.setSingleShot(true);
    delay_.setInterval(150);
    connect(&delay_, &QTimer::timeout, this, &SearchPanel::restart);
    connect(&pacer_, &QTimer::timeout, this, &SearchPanel::search_some);
    connect(&workspace, &Workspace::sources_changed, this, &SearchPanel::search_soon);
    connect(text_, &QLineEdit::textChanged, this, &SearchPanel::take_query);
    connect(case_, &QCheckBox::toggled, this, &SearchPanel::take_query);
    for (const QComboBox* box : {type_, tag_, field_}) {
        connect(box, &QComboBox::editTextChanged, this, &SearchPanel::take_query);
    }
    connect(replacement_, &QLineEdit::textChanged, mistake_, &QLabel::hide);
    connect(replacement_, &QLineEdit::returnPressed, replace_, &QPushButton::click);
    connect(replace_, &QPushButton::clicked, this, &SearchPanel::replace);
    connect(model_, &HitModel::dataChanged, this, [this] {
        has_just_ticked_ = true;
        show_state();
    });
    connect(list_, &QTreeView::pressed, this, [this] { has_just_ticked_ = false; });
    connect(list_, &QTreeView::activated, this, &SearchPanel::choose);
    connect(list_, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (!has_just_ticked_) {
            choose(index);
        }
    });
    take_query();
}

void SearchPanel::lay_out() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    const auto add_row = [form](const QString& label, QWidget* wide, QWidget* narrow) {
        auto* row = new QHBoxLayout;
        row->addWidget(wide, 1);
        row->addWidget(narrow);
        form->addRow(label, row);
    };
    add_row(tr("Find"), text_, case_);
    for (const auto& [box, name] : {std::pair(type_, "type"), std::pair(tag_, "tag"), std::pair(field_, "field")}) {
        box->setObjectName(QString("find ") + name);
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setCompleter(nullptr); // Or the start of a name would turn into a longer one.
        box->lineEdit()->setPlaceholderText(tr("Any"));
        form->addRow(as_title(name), box);
    }
    add_row(tr("Change to"), replacement_, replace_);
    text_->setObjectName("find text");
    text_->setClearButtonEnabled(true);
    case_->setObjectName("match case");
    case_->setToolTip(tr("Match case"));
    type_->setToolTip(tr("A type of object, an enemy kind or a prefab"));
    replacement_->setObjectName("replacement");
    replacement_->installEventFilter(this);
    replace_->setObjectName("replace");
    replace_->setText(tr("Replace"));
    summary_->setObjectName("hit count");
    list_->setObjectName("hits");
    list_->setModel(model_);
    list_->setHeaderHidden(true);
    list_->setUniformRowHeights(true);
    list_->setIndentation(12);
    list_->setExpandsOnDoubleClick(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 0);
    column->addLayout(form);
    column->addWidget(mistake_);
    column->addWidget(summary_);
    column->addWidget(list_, 1);
    setMinimumWidth(290);
}

void SearchPanel::start_search() {
    text_->setFocus();
    text_->selectAll();
}

void SearchPanel::showEvent(QShowEvent* /*event*/) {
    search_soon();
}

void SearchPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        Q_EMIT dismissed();
    } else {
        QWidget::keyPressEvent(event);
    }
}

/// Undo is for the replacement that was made, and not for the letters that were typed.
bool SearchPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* const key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

void SearchPanel::offer_names() {
    const SearchNames names = search_.names();
    offer_in(*type_, names.types);
    offer_in(*tag_, names.tags);
    offer_in(*field_, names.fields);
}

void SearchPanel::take_query() {
    const auto name_in = [](const QComboBox* box) { return box->currentText().trimmed().toStdString(); };
    query_ = {text_->text().toStdString(), name_in(type_), name_in(tag_), name_in(field_), case_->isChecked()};
    is_new_query_ = true;
    text_->setPlaceholderText(query_.field.empty() ? tr("Any text") : tr("Any value"));
    replacement_->setPlaceholderText(query_.field.empty() ? tr("Nothing") : tr("The default"));
    mistake_->hide();
    search_soon();
}

void SearchPanel::search_soon() {
    pacer_.stop();
    if (isVisible()) {
        delay_.start();
    }
    show_state();
}

void SearchPanel::restart() {
    paths_left_ = yaml_paths_of(search_.workspace().project().catalogue);
    std::ranges::reverse(paths_left_);
    found_.clear();
    unread_.clear();
    pacer_.start();
}

void SearchPanel::search_some() {
    constexpr int slice_ms = 10;
    QElapsedTimer slice;
    for (slice.start(); !paths_left_.empty() && !slice.hasExpired(slice_ms); paths_left_.pop_back()) {
        std::optional<std::vector<Hit>> hits = search_.search(paths_left_.back(), query_);
        if (!hits) {
            unread_ << to_qt(paths_left_.back());
        } else if (!hits->empty()) {
            found_.push_back({paths_left_.back(), std::move(*hits)});
        }
    }
    if (paths_left_.empty()) {
        pacer_.stop();
        show_results();
    }
    show_state();
}

/// After an edit, the list stays where the user had it.
void SearchPanel::show_results() {
    const int scrolled = list_->verticalScrollBar()->value();
    const QModelIndex current = list_->currentIndex();
    const auto [file_row, hit_row] = std::pair(current.parent().row(), current.row());
    std::set<std::string> folded;
    for (int row = 0; row < model_->rowCount({}) && !is_new_query_; ++row) {
        if (const QModelIndex file = model_->index(row, 0, {}); !list_->isExpanded(file)) {
            folded.insert(model_->path_at(file));
        }
    }
    model_->show_hits(std::exchange(found_, {}));
    for (int row = 0; row < model_->rowCount({}); ++row) {
        const QModelIndex file = model_->index(row, 0, {});
        list_->setExpanded(file, !folded.contains(model_->path_at(file)));
    }
    if (std::exchange(is_new_query_, false)) {
        model_->tick_all();
    } else {
        list_->setCurrentIndex(model_->index(hit_row, 0, model_->index(file_row, 0, {})));
        list_->doItemsLayout();
        list_->verticalScrollBar()->setValue(scrolled);
    }
    offer_names();
}

void SearchPanel::show_state() {
    const std::size_t ticked = is_searching() ? 0 : model_->count_ticked();
    replace_->setEnabled(ticked > 0);
    if (query_.is_empty()) {
        summary_->setText(tr("Searches all levels and prefabs, and the project's settings."));
    } else if (!is_searching()) {
        std::size_t hits = 0;
        std::ranges::for_each(model_->files(), [&](const FileHits& file) { hits += file.hits.size(); });
        QString text =
            hits == 0
                ? tr("Nothing found.")
                : to_qt(fmt::format("{} in {}{}.", counted(hits, "hit"), counted(model_->files().size(), "file"),
                                    ticked > 0 ? fmt::format(", {} ticked", ticked) : ""));
        if (!unread_.isEmpty()) {
            text += ' ' + tr("%1 could not be read.")
                              .arg(unread_.size() == 1 ? unread_.front() : tr("%1 files").arg(unread_.size()));
        }
        summary_->setText(text);
    } else if (is_new_query_) {
        summary_->setText(tr("Searching…"));
    }
}

void SearchPanel::choose(const QModelIndex& index) {
    const Hit* const hit = model_->hit_at(index);
    Q_EMIT chosen(std::string(model_->path_at(index)), hit != nullptr ? Hit(*hit) : Hit{});
}

void SearchPanel::replace() {
    list_->setFocus(); // The button is about to be disabled.
    Diagnostics problems;
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const bool is_done =
        replace_hits(search_, query_, model_->ticked(), replacement_->text().toStdString(), problems);
    QApplication::restoreOverrideCursor();
    mistake_->setVisible(!is_done);
    if (is_done) {
        model_->show_hits({}); // Many files may have to be read again, and the old hits are wrong by now.
        take_query();
    } else {
        mistake_->setText(tr("Nothing was replaced. %1: %2.")
                              .arg(to_qt(problems.front().file), to_qt(escape_controls(problems.front().message))));
        replacement_->setFocus();
    }
}

} // namespace orrery::editor
