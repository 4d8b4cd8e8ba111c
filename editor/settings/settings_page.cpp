#include "editor/settings/settings_page.h"

#include "editor/document/qt_text.h"
#include "editor/document/rule_edits.h"
#include "editor/document/rule_scope.h"
#include "editor/document/values.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/icons.h"
#include "editor/forms/thumbnail.h"
#include "editor/forms/widgets.h"
#include "editor/settings/message_list.h"
#include "editor/settings/new_items.h"
#include "formats/source/project.h"
#include "formats/source/systems.h"
#include "pipeline/project/asset_rules.h"

#include <QMenu>
#include <QPushButton>
#include <QShowEvent>

namespace orrery::editor {
namespace {

/// The record that a topic's form edits, and the defaults to show for its unset fields.
struct Subject {
    Record record;
    std::optional<Record> defaults;
};

Subject subject_of(const Topic& topic, const Record& project) {
    if (topic.kind == Topic::Kind::Asset) {
        const std::string_view folder = folder_for(topic.asset.referent);
        Subject subject{blank_asset_rule()};
        Record others = project;
        change_asset_rule(others, fmt::format("{}/{}", folder, topic.asset.id),
                          [&](Record& rule) { std::swap(rule, subject.record); });
        subject.defaults = asset_rule_for(folder, topic.asset.id, others);
        return subject;
    }
    const Record& record = *record_at(project, topic.path);
    if (!is_under(record.table(), key::enemy_kinds)) {
        return {record};
    }
    Record bare(record.table());
    bare.set(key::id, record.value(key::id));
    bare.set(key::behaviour, value_or_unset(record, key::behaviour));
    Record alone(project_table());
    alone.set(key::enemy_kinds, {List{{bare}}});
    const std::vector<Record> kinds = enemy_kinds_of(alone);
    return {record,
            *std::ranges::find(kinds, record.text(key::id), [](const Record& kind) { return kind.text(key::id); })};
}

QString help_for(const Topic& topic, const Record& record) {
    switch (topic.kind) {
    case Topic::Kind::List:
        return help_text(list_field(topic.path).help + ' ' + list_field(topic.path).table->help);
    case Topic::Kind::Asset:
        return QObject::tr("How it is read, and what the console gets of it.");
    case Topic::Kind::Assets:
        return QObject::tr("Choose one in the list. To add more, drop their files on this window.");
    case Topic::Kind::Messages:
        return QObject::tr("Triggers, their actions and boss stages show these. Double-click one to edit it.");
    case Topic::Kind::Record:
        break;
    }
    if (is_under(record.table(), key::systems)) {
        return QObject::tr("What the shop sells. Open one in the list for its grades and prices.");
    }
    const bool is_system = topic.path.size() == 2 && topic.is_in(key::systems);
    return topic.path.empty() ? QString()
                              : help_text(is_system ? list_field(topic.path).help : record.table().help);
}

const Topic* topic_holding(const std::vector<Topic>& topics, const Record& project, Position position,
                           Position& best) {
    const Topic* found = nullptr;
    for (const Topic& topic : topics) {
        const Record* const record =
            topic.kind == Topic::Kind::Record && !topic.path.empty() ? record_at(project, topic.path) : nullptr;
        if (record != nullptr && record->position().line > 0 && record->position() <= position &&
            record->position() >= best) {
            best = record->position();
            found = &topic;
        }
        const Topic* const inner = topic_holding(topic.children, project, position, best);
        found = inner != nullptr ? inner : found;
    }
    return found;
}

} // namespace

SettingsPage::SettingsPage(Workspace& workspace, Document& document)
    : workspace_(workspace),
      document_(document),
      editor_(workspace, document, this),
      tree_(new TopicTree(workspace)),
      preview_(new TopicPreview(workspace)) {
    form_area_->setWidgetResizable(true);
    form_area_->setFrameShape(QFrame::NoFrame);
    form_area_->setMinimumWidth(330);
    addWidget(tree_);
    addWidget(form_area_);
    addWidget(preview_);
    setChildrenCollapsible(false);
    setStretchFactor(2, 1);
    setSizes({220, 350, 600});
    setFocusProxy(tree_);

    connect(tree_, &TopicTree::topic_changed, this, [this] {
        refresh();
        refresh_preview();
    });
    connect(&document, &Document::changed, this, &SettingsPage::refresh);
    connect(&workspace, &Workspace::project_changed, this, [this] {
        refresh();
        refresh_preview();
    });
    connect(&preview_->sprite(), &SpritePreview::pivot_chosen, this, [this](Pair pivot) {
        editor_.set_field(Topic(*tree_->topic()), blank_asset_rule().table().field(key::pivot), {pivot});
    });
    connect(&preview_->arena(), &ArenaPreview::part_moved, this,
            [this](std::size_t part, Pair at, Gesture gesture) {
                const Topic topic{.path = {tree_->topic()->path.front(), {key::parts, part}}};
                editor_.set_field(topic, list_field(topic.path).table->field(key::at), {at}, gesture);
                tree_->choose(topic.key());
            });
    connect(&preview_->campaign(), &CampaignMap::level_moved, this,
            [this](const std::string& id, CampaignMap::Slot from, CampaignMap::Slot to) {
                editor_.move_level(id, from.row, from.place, to.row, to.place);
            });
    connect(&preview_->vram(), &VramPreview::pin_wanted, this,
            [this](const VramPiece& piece, std::optional<VramPoint> at) { editor_.pin(piece, at); });
    connect(&preview_->campaign(), &CampaignMap::level_chosen, this, [this](const std::string& id) {
        if (const PathsById& levels = workspace_.project().catalogue.levels; levels.contains(id)) {
            Q_EMIT level_wanted(levels.at(id), "");
        }
    });
}

void SettingsPage::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    if (!event->spontaneous()) { // Or a window that comes back would lose its caret.
        form_source_ = {};
    }
    refresh();
    refresh_preview();
}

void SettingsPage::commit() {
    if (form_ != nullptr && isVisible()) {
        form_->commit();
    }
}

void SettingsPage::refresh_preview() {
    if (const Topic* const topic = tree_->topic();
        topic != nullptr && isVisible() && topic->kind != Topic::Kind::Messages) {
        preview_->show_topic(*topic);
    }
}

void SettingsPage::refresh() {
    if (!document_.project() || !isVisible()) {
        return;
    }
    shown_ = with_all_grades(*document_.project());
    tree_->show_topics(outline_of(shown_, workspace_.project().catalogue));
    const Topic& topic = *tree_->topic();
    const Subject subject = subject_of(topic, shown_);
    const std::pair source(topic.key(), form_fields_of(topic, subject.record));
    if (std::exchange(form_source_, source) != source) {
        rebuild_form(topic, source.second);
    }
    heading_->setText(is_under(subject.record.table(), key::story) && topic.is_item()
                          ? tr("Passage %1").arg(*topic.path.back().item + 1)
                          : topic.label);
    form_->show_only(fields_in_effect(topic, subject.record));
    form_->show_records({&subject.record}, subject.defaults ? &*subject.defaults : nullptr);
}

std::vector<std::string> SettingsPage::suggestions_for(const Field& field) const {
    if (const Topic& topic = *tree_->topic(); takes_rule_words(field)) {
        return project_rule_options(
            field, shown_, topic.is_in(key::types) ? record_at(shown_, std::span(topic.path).first(1)) : nullptr);
    }
    if (field.kind != FieldKind::Reference || field.referent != Referent::Part) {
        return {};
    }
    const Record& kind = *record_at(shown_, std::span(tree_->topic()->path).first(1));
    std::vector<std::string> ids;
    for (const Value& part : kind.list(key::parts)) {
        ids.push_back(part.as<Record>().text(key::id));
    }
    if (field.name == key::weak_points) { // A part can be the weak point of only one stage.
        for (const Value& stage : kind.list(key::stages)) {
            for (const Value& taken : stage.as<Record>().list(key::weak_points)) {
                std::erase(ids, taken.as<std::string>());
            }
        }
    }
    return ids;
}

void SettingsPage::rebuild_form(const Topic& topic, const std::vector<const Field*>& fields) {
    if (form_ != nullptr) {
        form_->retire();
        form_area_->takeWidget()->deleteLater();
    }
    FormContext context{workspace_, [this](const Field& field) { return suggestions_for(field); }};
    if (topic.path.empty()) {
        context.rename = [this](const Field& /*field*/, const std::string& from, const std::string& to) {
            if (Diagnostics problems; !rename_variable(workspace_, document_, from, to, problems)) {
                show_failure(this, tr("It was not renamed."), problems);
            }
        };
    }
    form_ = new RecordForm(fields, context);
    connect(form_, &RecordForm::edited, this,
            [this, topic](const Field& field, const Value& value, Gesture gesture) {
                editor_.set_field(topic, field, value, gesture);
            });

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    auto* top = new QHBoxLayout;
    heading_ = make_heading({});
    top->addWidget(heading_, 1);
    if (topic.is_item()) {
        top->addLayout(make_item_buttons(topic));
    }
    column->addLayout(top);
    column->addWidget(make_note(help_for(topic, *record_at(shown_, topic.path))));
    column->addLayout(make_add_buttons(topic));
    column->addWidget(form_);
    if (topic.kind == Topic::Kind::Messages) {
        column->addWidget(make_message_list(), 1);
    } else {
        column->addStretch();
    }
    form_area_->setWidget(page);
}

QLayout* SettingsPage::make_item_buttons(const Topic& topic) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const QString& icon, const QString& tip, const std::function<void()>& act) {
        QToolButton* button = make_icon_button(icon, icon + " item", tip);
        button->setIconSize({16, 16});
        connect(button, &QToolButton::clicked, this, [this, act] {
            commit();
            act();
        });
        row->addWidget(button);
    };
    add("up", tr("Move it up"), [this, topic] { go_to_item(editor_.move(topic, -1)); });
    add("down", tr("Move it down"), [this, topic] { go_to_item(editor_.move(topic, 1)); });
    add("copy", tr("Duplicate it"), [this, topic] { go_to_item(editor_.duplicate(topic)); });
    add("delete", tr("Delete it"), [this, topic] { editor_.remove(topic); });
    return row;
}

QLayout* SettingsPage::make_add_buttons(const Topic& topic) {
    auto* row = new QHBoxLayout;
    const auto add = [row](const QString& icon, const QString& name, const QString& text) {
        auto* button = new QPushButton(named_icon(icon), text);
        button->setObjectName(name);
        row->addWidget(button);
        return button;
    };
    const std::vector<RecordPath> lists = lists_of(topic, shown_);
    for (const RecordPath& list :
         std::span(lists).first(std::min<std::size_t>(lists.size(), topic.is_in(key::types) ? 3 : 2))) {
        const std::string noun = list.back().field == key::triggers ? "trigger" : list_field(list).table->name;
        QPushButton* button = add("add", to_qt("add " + noun), as_title(noun));
        connect(button, &QPushButton::clicked, this, [this, list, button] { add_to(list, *button); });
    }
    if (topic.kind == Topic::Kind::Assets) {
        connect(add("import", "import", tr("Import…")), &QPushButton::clicked, this,
                [this, referent = topic.asset.referent] { Q_EMIT import_wanted(referent); });
    } else if (topic.kind == Topic::Kind::Asset && topic.asset.referent == Referent::Sprite) {
        connect(add("film", "assemble", tr("Assemble an Animation")), &QPushButton::clicked, this,
                [this, id = topic.asset.id] {
                    Record animation(*project_table().field(key::animations).table);
                    animation.set(key::id,
                                  workspace_.project().catalogue.sprites.contains(id) ? id + "-animation" : id);
                    change_list(animation, key::frames,
                                [&](List& frames) { frames = frames_of_sprite(workspace_, id); });
                    go_to_item(editor_.add_items({{key::animations}}, {{animation}}, std::nullopt));
                });
    }
    row->addStretch();
    return row;
}

void SettingsPage::add_to(const RecordPath& list, QWidget& button) {
    commit();
    const Topic topic = *tree_->topic();
    const std::optional<std::size_t> after =
        topic.path.size() == list.size() ? topic.path.back().item : std::nullopt;
    if (list.back().field == key::frames) {
        if (const List frames = ask_for_frames(workspace_, this); !frames.empty()) {
            go_to_item(editor_.add_items(list, frames, after));
        }
        return;
    }
    const std::vector<Template> templates = templates_for(list, shown_, workspace_.project().catalogue);
    if (templates.size() == 1) {
        go_to_item(editor_.add_items(list, {{templates.front().item}}, after));
        if (auto* prose = form_area_->widget()->findChild<QPlainTextEdit*>()) {
            prose->setFocus();
        }
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [label, item, picture] : templates) {
        menu->addAction(picture.id.empty() ? QIcon() : thumbnail_icon(workspace_, picture.referent, picture.id),
                        without_mnemonics(label), this, [this, list, after, items = List{{item}}] {
                            go_to_item(editor_.add_items(list, items, after));
                        });
    }
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

QWidget* SettingsPage::make_message_list() {
    auto* list = new MessageList(workspace_);
    const auto preview = [this, list] {
        if (const MessageList::Message* const message = list->current_message()) {
            preview_->show_message(message->cue);
        } else {
            preview_->show_topic(*tree_->topic());
        }
    };
    connect(list, &QTreeWidget::currentItemChanged, this, preview);
    connect(list, &QTreeWidget::itemActivated, this, [this, list] {
        if (const MessageList::Message message = *list->current_message(); message.object.empty()) {
            go_to_item(message.topic);
        } else {
            Q_EMIT level_wanted(message.path, message.object);
        }
    });
    preview();
    return list;
}

void SettingsPage::go_to_item(const RecordPath& path) {
    tree_->choose(Topic{.path = path}.key());
}

void SettingsPage::go_to(const AssetId& asset) {
    tree_->choose(asset.referent == Referent::EnemyKind
                      ? Topic{.kind = Topic::Kind::List, .path = {{key::enemy_kinds}}}.key()
                      : Topic{.kind = Topic::Kind::Asset, .asset = asset}.key());
    for (const auto& [list, referent] : {std::pair(key::enemy_kinds, Referent::EnemyKind),
                                         {key::spins, Referent::Sprite},
                                         {key::animations, Referent::Sprite}}) {
        for (std::size_t index = 0; referent == asset.referent && index < shown_.list(list).size(); ++index) {
            if (shown_.list(list)[index].as<Record>().text(key::id) == asset.id) {
                go_to_item({{list, index}});
            }
        }
    }
}

void SettingsPage::go_to(Position position) {
    const std::vector<Topic> topics = outline_of(shown_, workspace_.project().catalogue);
    Position best;
    const Topic* const topic = topic_holding(topics, shown_, position, best);
    tree_->choose((topic != nullptr ? *topic : topics.front()).key());
}

} // namespace orrery::editor
