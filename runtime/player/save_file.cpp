#include "runtime/player/save_file.h"

#include "formats/base/checksum.h"
#include "runtime/player/whole_phrase.h"

namespace orrery::player {
namespace {

constexpr std::size_t largest_save_bytes = 1 << 20;

/// A title may hold any character. The hash keeps apart titles that differ only in the characters that are dropped.
std::string save_folder_name(std::string_view title) {
    constexpr std::size_t most_title_bytes = 48;
    std::string name;
    for (const char letter : title.substr(0, most_title_bytes)) {
        const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                              (letter >= '0' && letter <= '9');
        name += is_plain ? letter : '-';
    }
    return fmt::format("{}-{:08x}", name, name_hash(title));
}

} // namespace

fs::path default_save_path(std::string_view title, const HostServices& host) {
    const fs::path folder = host.user_folder(save_folder_name(title));
    return folder.empty() ? fs::path() : folder / "game.sav";
}

std::optional<pack::SavedGame> SaveFile::load() {
    std::error_code error;
    if (path_.empty()) {
        is_read_only_ = true;
        report_trouble("There is no folder for saved games, so nothing will be saved. Name a file with --save.");
        return std::nullopt;
    }
    if (!fs::exists(path_, error) && !error) {
        return std::nullopt;
    }
    Diagnostics failures;
    const std::optional<Bytes> bytes = read_file(path_, Reporter(failures, ""), largest_save_bytes);
    if (!bytes) {
        is_read_only_ = true;
        report_trouble(
            "The saved game {file} cannot be used ({reason}). It is left as it is, and nothing will be saved.",
            path_, failures.front().message);
        return std::nullopt;
    }
    pack::SavedGame game;
    const pack::Fault fault = pack::open(*bytes, game);
    if (fault == pack::Fault::None) {
        return game;
    }
    if (fault == pack::Fault::OtherVersion) {
        refuse_newer();
    } else {
        set_aside();
    }
    return std::nullopt;
}

bool SaveFile::save(const pack::SavedGame& game) {
    words_ = game_.words_in(game.options.language);
    if (!is_read_only_ && is_newer_on_disk()) {
        refuse_newer();
    }
    if (is_read_only_) {
        return false;
    }
    Diagnostics failures;
    if (write_file(path_, pack::write_save(game).bytes(), Reporter(failures, ""))) {
        return true;
    }
    report_trouble("The game could not be saved to {file} ({reason}).", path_, failures.front().message);
    return false;
}

/// A newer version may have been played since this one started.
bool SaveFile::is_newer_on_disk() const {
    Diagnostics ignored;
    const std::optional<Bytes> bytes = read_file(path_, Reporter(ignored, ""), largest_save_bytes);
    pack::SavedGame game;
    return bytes && pack::open(*bytes, game) == pack::Fault::OtherVersion;
}

void SaveFile::refuse_newer() {
    is_read_only_ = true;
    report_trouble("The saved game {file} is from a newer version. It is left as it is, and nothing will be saved. "
                   "Play it with that version.",
                   path_);
}

void SaveFile::set_aside() {
    std::error_code error;
    fs::path aside = fs::path(path_) += ".damaged";
    for (int copy = 2; fs::exists(aside, error); ++copy) {
        aside = fs::path(path_) += fmt::format(".damaged-{}", copy);
    }
    fs::rename(path_, aside, error);
    if (error) {
        is_read_only_ = true;
        report_trouble(
            "The saved game {file} is damaged, and cannot be set aside ({reason}). Nothing will be saved.", path_,
            error.message());
    } else {
        report_trouble("The saved game was damaged. It has been set aside as {file}.", aside);
    }
}

void SaveFile::report_trouble(const game::Text& trouble, const fs::path& file, std::string_view reason) {
    const std::string name = to_text(file.filename());
    if (std::string shown = whole_phrase(words_, trouble, {name, reason}); shown != trouble_) {
        trouble_ = std::move(shown);
        Reporter(problems_, path_.empty() ? "orrery-play" : to_text(path_))
            .warning("{}", whole_phrase({}, trouble, {name, reason}));
    }
}

} // namespace orrery::player
