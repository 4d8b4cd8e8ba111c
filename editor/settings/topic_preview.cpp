#include "editor/settings/topic_preview.h"

#include "editor/document/qt_text.h"
#include "editor/forms/widgets.h"
#include "formats/io/text.h"
#include "pipeline/project/asset_rules.h"

#include <QVBoxLayout>

#include <fmt/ranges.h>

namespace orrery::editor {
namespace {

QWidget* column_of(std::initializer_list<QWidget*> widgets) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    column->addStretch();
    return page;
}

} // namespace

TopicPreview::TopicPreview(Workspace& workspace)
    : workspace_(workspace),
      screen_(new ScreenPreview(workspace)),
      cue_(new ScreenPreview(workspace)),
      arena_(new ArenaPreview(workspace)),
      sprite_(new SpritePreview(workspace)),
      sound_(new SoundPreview(workspace)),
      campaign_(new CampaignMap(workspace)),
      vram_(new VramPreview(workspace)) {
    campaign_page_->setWidget(campaign_);
    for (QScrollArea* page : {campaign_page_, other_page_}) {
        page->setWidgetResizable(true);
        page->setFrameShape(QFrame::NoFrame);
    }
    for (QWidget* page :
         std::initializer_list<QWidget*>{other_page_, screen_, arena_, sprite_, sound_, campaign_page_, vram_}) {
        pages_->addWidget(page);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(pages_, 1);
    column->addWidget(cue_);
    cue_->hide();
}

void TopicPreview::show_page(QWidget* page) {
    raise_page(other_page_).setWidget(page);
}

void TopicPreview::show_message(const Record& cue) {
    raise_page(screen_).show_message(cue);
}

void TopicPreview::show_asset(const AssetId& asset) {
    if (asset.referent == Referent::Sound) {
        raise_page(sound_).show_sound(asset.id);
    } else if (asset.referent == Referent::Heightmap) {
        auto* picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(workspace_.artwork().thumbnail(asset.referent, asset.id, 400)));
        show_page(column_of({picture}));
    } else {
        const bool is_model = asset.referent == Referent::Model;
        raise_page(sprite_).show_sprite(is_model ? std::string(model_sprite_prefix) + asset.id : asset.id,
                                        !is_model && workspace_.project().catalogue.sprites.contains(asset.id));
    }
}

void TopicPreview::show_enemy(const RecordPath& path, const Record& project) {
    const auto item_in = [&path](FieldKey list) {
        return path.size() > 1 && path[1].field == list ? path[1].item : std::nullopt;
    };
    raise_page(arena_).show_enemy(record_at(project, std::span(path).first(1))->text(key::id),
                                  item_in(key::stages).value_or(0), item_in(key::parts));
    if (const Record* const stage = item_in(key::stages) ? record_at(project, std::span(path).first(2)) : nullptr;
        stage != nullptr && stage->is_set(key::message)) {
        cue_->show_message(*stage);
        cue_->show();
    }
}

void TopicPreview::show_type(const Record& type, const Record& project) {
    const Schema& schema = Schema::of(project);
    for (const LevelKind kind : level_kinds) {
        if (const Table* const table = schema.find_declared(kind, type.text(key::id))) {
            std::vector<const Field*> fields = fields_of(*table);
            std::erase_if(fields, [](const Field* field) { return !field->is_own; });
            auto* form = new RecordForm(fields, {workspace_});
            const Record blank(*table);
            form->show_records({&blank}, nullptr);
            form->setMaximumWidth(340);
            show_page(column_of(
                {make_heading(as_title(table->key)),
                 make_note(fields.empty()
                               ? tr("It has no fields of its own yet. Place it from the tool bar of any level.")
                               : tr("Its fields, as the inspector will show them:")),
                 form}));
            return;
        }
    }
    show_page(new QWidget);
}

void TopicPreview::show_rule(const Record& rule) {
    std::vector<std::string> matched = assets_under_rules(workspace_.project());
    std::erase_if(matched, [&](const std::string& asset) { return !rule_matches(rule, asset); });
    show_page(column_of({make_heading(tr("It matches %1").arg(to_qt(counted(matched.size(), "asset")))),
                         make_note(to_qt(fmt::format("{}", fmt::join(matched, "\n"))))}));
}

void TopicPreview::show_record(const Topic& topic, const Record& project) {
    const RecordPath& path = topic.path;
    const Record& top = *record_at(project, std::span(path).first(1));
    const auto* const flown_in =
        std::ranges::find_if(level_kinds, [&](LevelKind kind) { return topic.is_in(info_of(kind).craft); });
    if (topic.is_in(key::story) || topic.is_in(key::ending)) {
        raise_page(screen_).show_story(path.front().field, std::nullopt, path.front().item.value_or(0));
    } else if (topic.is_in(key::campaign) && path.size() > 1) {
        raise_page(screen_).show_story(key::story, path.front().item, path.back().item.value_or(0));
    } else if (topic.is_in(key::campaign)) {
        raise_page(campaign_page_);
        campaign_->show_campaign(path.front().item);
    } else if (topic.is_in(key::title)) {
        raise_page(screen_).show_title();
    } else if (topic.is_in(key::systems)) {
        raise_page(screen_).show_shop();
    } else if (flown_in != level_kinds.end()) {
        raise_page(arena_).show_craft(*flown_in);
    } else if (topic.is_in(key::psx)) {
        raise_page(vram_);
    } else if (!topic.is_item()) {
        show_page(new QWidget);
    } else if (topic.is_in(key::enemy_kinds)) {
        show_enemy(path, project);
    } else if (topic.is_in(key::types)) {
        show_type(top, project);
    } else if (topic.is_in(key::assets)) {
        show_rule(top);
    } else {
        raise_page(sprite_).show_sprite(top.text(key::id), false,
                                        path.size() > 1 ? path.back().item : std::nullopt);
    }
}

void TopicPreview::show_topic(const Topic& topic) {
    const Record project = with_all_grades(workspace_.project().settings);
    cue_->hide();
    if (topic.kind == Topic::Kind::Asset) {
        show_asset(topic.asset);
    } else if (topic.kind == Topic::Kind::Record && topic.path.empty()) {
        raise_page(screen_).show_title();
    } else if (!topic.path.empty() && record_at(project, topic.path) != nullptr) {
        show_record(topic, project);
    } else {
        show_page(new QWidget);
    }
}

} // namespace orrery::editor
