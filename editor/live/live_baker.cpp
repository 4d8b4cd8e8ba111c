#include "editor/live/live_baker.h"

namespace orrery::editor {

LiveBaker::LiveBaker(Workspace& workspace)
    : workspace_(workspace), level_job_([this](const Rebaked& rebaked) { take_level(rebaked); }) {
    after_edit_.setSingleShot(true); // With no delay, so that the signals of one edit lead to one bake.
    connect(&after_edit_, &QTimer::timeout, this, &LiveBaker::catch_up);
    connect(&workspace, &Workspace::sources_changed, this, &LiveBaker::note_edit);
    connect(&workspace, &Workspace::project_changed, this, [this] {
        is_game_stale_ = true;
        note_edit();
    });
    connect(&game_job_, &BakeJob::progressed, this, &LiveBaker::progressed);
}

void LiveBaker::follow(Document& level) {
    if (std::exchange(document_, &level) != &level) {
        rebaker_ = std::make_shared<LevelRebaker>();
        is_level_stale_ = true;
    }
    is_level_stale_ = std::exchange(draft_, std::nullopt) || is_level_stale_;
    is_following_ = true;
    catch_up();
}

void LiveBaker::show_draft(Level draft) {
    note_edit();
    draft_ = std::move(draft);
}

void LiveBaker::note_edit() {
    draft_.reset();
    is_level_stale_ = true;
    after_edit_.start();
}

void LiveBaker::catch_up() {
    if (!is_following_ || !document_ || level_job_.is_busy()) {
        return;
    }
    if (is_level_stale_) {
        bake_level();
    } else if (is_game_stale_ && !is_baking_game_) {
        bake_game();
    } else if (!is_baking_game_) {
        Q_EMIT caught_up();
    }
}

void LiveBaker::bake_level() {
    if (!document_->level()) {
        Q_EMIT refused({{.file = document_->path(), .message = "the text cannot be read yet"}});
        return;
    }
    is_level_stale_ = false;
    // The job is copied on its way to the thread, so the level goes by a pointer.
    const auto level = std::make_shared<Level>(draft_ ? *draft_ : *document_->level());
    level_job_.start([rebaker = rebaker_, id = document_->level_id(), level, project = workspace_.project(),
                      files = workspace_.snapshot_for_later(document_)] {
        Rebaked rebaked{id};
        const ProjectFiles snapshot = files();
        if (std::optional<RebakedLevel> baked =
                rebaker->bake(Sources(snapshot, project), id, std::move(*level), rebaked.problems)) {
            rebaked.level = std::make_shared<const RebakedLevel>(std::move(*baked));
        }
        return rebaked;
    });
}

void LiveBaker::take_level(const Rebaked& rebaked) {
    const bool is_wanted = document_ && rebaked.id == document_->level_id();
    if (!rebaked.level && !std::exchange(is_level_stale_, true)) {
        Q_EMIT refused(rebaked.problems);
        return;
    }
    if (rebaked.level && is_wanted) {
        uses_ = rebaked.level->uses;
        is_game_stale_ = is_game_stale_ || !std::ranges::includes(baked_uses_.sprites, uses_.sprites) ||
                         !std::ranges::includes(baked_uses_.models, uses_.models);
        Q_EMIT level_baked(rebaked.id, rebaked.level);
    }
    catch_up();
}

void LiveBaker::bake_game() {
    is_game_stale_ = false;
    is_baking_game_ = true;
    baked_uses_ = uses_;
    game_job_.start(workspace_.snapshot_for_later(),
                    {.levels = {document_->level_id()},
                     .output = output_folder(),
                     .cache = default_cache_folder(workspace_.saved_files())},
                    [this](const BakeReport& report) { take_game(report); });
}

void LiveBaker::take_game(const BakeReport& report) {
    is_baking_game_ = false;
    if (!report.succeeded()) {
        if (const bool has_changed_since = std::exchange(is_game_stale_, true); has_changed_since) {
            catch_up();
        } else {
            Q_EMIT refused(report.problems);
        }
        return;
    }
    const fs::path folder = output_folder() / name_of(Target::Desktop);
    ManifestEntries files = read_manifest(folder).files;
    std::erase_if(files, [](const auto& file) { return !file.second.group.empty(); });
    live::GameNews news{to_text(folder)};
    for (const auto& [path, entry] : files) {
        if (!shared_files_.contains(path) || shared_files_.at(path) != entry) {
            news.changed_files.insert(path);
        }
    }
    if (std::exchange(shared_files_, files) != files) {
        Q_EMIT game_baked(news);
    }
    catch_up();
}

} // namespace orrery::editor
