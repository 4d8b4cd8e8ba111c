#pragma once

#include "editor/forms/record_form.h"
#include "editor/previews/arena_preview.h"
#include "editor/previews/campaign_map.h"
#include "editor/previews/screen_preview.h"
#include "editor/previews/sound_preview.h"
#include "editor/previews/sprite_preview.h"
#include "editor/previews/vram_preview.h"
#include "editor/settings/outline.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace orrery::editor {

/// Shows whichever preview suits a topic.
class TopicPreview : public QWidget {
public:
    explicit TopicPreview(Workspace& workspace);

    /// Reads the topic from the workspace's settings.
    void show_topic(const Topic& topic);
    void show_message(const Record& cue);

    SpritePreview& sprite() const { return *sprite_; }
    ArenaPreview& arena() const { return *arena_; }
    CampaignMap& campaign() const { return *campaign_; }
    VramPreview& vram() const { return *vram_; }

private:
    void show_record(const Topic& topic, const Record& project);
    void show_asset(const AssetId& asset);
    void show_enemy(const RecordPath& path, const Record& project);
    void show_type(const Record& type, const Record& project);
    void show_rule(const Record& rule);

    /// Takes ownership of `page`.
    void show_page(QWidget* page);

    template <typename Widget>
    Widget& raise_page(Widget* page) {
        pages_->setCurrentWidget(page);
        return *page;
    }

    Workspace& workspace_;
    QStackedWidget* pages_ = new QStackedWidget;
    ScreenPreview* screen_;
    ScreenPreview* cue_; ///< Under a boss's stage that has a message.
    ArenaPreview* arena_;
    SpritePreview* sprite_;
    SoundPreview* sound_;
    CampaignMap* campaign_;
    VramPreview* vram_;
    QScrollArea* campaign_page_ = new QScrollArea;
    QScrollArea* other_page_ = new QScrollArea;
};

} // namespace orrery::editor
