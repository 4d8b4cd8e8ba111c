#pragma once

#include "formats/io/files.h"
#include "formats/pack/saved_game.h"
#include "runtime/player/options.h"

namespace orrery::player {

/// Where the system keeps this user's save of the game with that title. Empty if it has no such place.
fs::path default_save_path(std::string_view title, const HostServices& host);

/// The saved game on the disk. An unusable file is never lost: it is set aside, or left alone.
class SaveFile {
public:
    /// Troubles are also added to `problems` as warnings.
    SaveFile(fs::path path, const pack::GameView& game, Diagnostics& problems)
        : path_(std::move(path)), game_(game), words_(game.words_in(0)), problems_(problems) {}

    /// Nothing if there is no save that can be used.
    std::optional<pack::SavedGame> load();
    bool save(const pack::SavedGame& game);

    /// The last trouble, in words for the player.
    const std::string& trouble() const { return trouble_; }

private:
    bool is_newer_on_disk() const;
    void refuse_newer();
    void set_aside();
    void report_trouble(const game::Text& trouble, const fs::path& file = {}, std::string_view reason = {});

    fs::path path_;
    const pack::GameView& game_;
    pack::Words words_;
    Diagnostics& problems_;
    std::string trouble_;
    bool is_read_only_ = false;
};

} // namespace orrery::player
