#pragma once

#include "editor/document/bake_job.h"
#include "editor/document/latest_job.h"
#include "editor/document/workspace.h"
#include "pipeline/bake/level_rebaker.h"
#include "pipeline/engine/manifest.h"
#include "runtime/hosts/live/messages.h"

#include <QPointer>

namespace orrery::editor {

/// Keeps the bake of one level up with its edits. The level is baked in memory after each one. The sprites, sounds
/// and settings are baked into `.orrery/live`, and only when they may have changed.
class LiveBaker : public QObject {
    Q_OBJECT

public:
    explicit LiveBaker(Workspace& workspace);

    /// Bakes whatever is out of date, now and after each edit. `caught_up` or `refused` follows.
    void follow(Document& level);

    /// Has the level baked again, with the changes that a tool has yet to make in the document.
    void show_draft(Level draft);

    /// Has the level baked again, as its document has it.
    void note_edit();

    /// Whether a bake of the level is under way, or about to be.
    bool is_baking_level() const { return level_job_.is_busy() || after_edit_.isActive(); }

    /// Edits are only noted from now on.
    void rest() { is_following_ = false; }

Q_SIGNALS:
    void level_baked(const std::string& id, const std::shared_ptr<const orrery::RebakedLevel>& level);
    void game_baked(const orrery::live::GameNews& news);
    void progressed(int done, int total);
    void caught_up();
    void refused(const orrery::Diagnostics& problems);

private:
    struct Rebaked {
        std::string id;
        std::shared_ptr<const RebakedLevel> level;
        Diagnostics problems;
    };

    void catch_up();
    void bake_level();
    void take_level(const Rebaked& rebaked);
    void bake_game();
    void take_game(const BakeReport& report);
    fs::path output_folder() const { return workspace_.root() / private_folder / "live"; }

    Workspace& workspace_;
    QPointer<Document> document_;
    std::optional<Level> draft_;
    bool is_following_ = false;
    bool is_level_stale_ = true;
    bool is_game_stale_ = true;
    bool is_baking_game_ = false;
    AssetUses uses_;       ///< Of the latest bake of the level.
    AssetUses baked_uses_; ///< All that the shared data is known to have.
    ManifestEntries shared_files_;
    QTimer after_edit_;
    std::shared_ptr<LevelRebaker> rebaker_;
    LatestJob<Rebaked> level_job_;
    BakeJob game_job_;
};

} // namespace orrery::editor
