#include "runtime/hosts/psx/program/disc.h"

#include <algorithm>
#include <utility>

namespace orrery::console {
namespace {

constexpr std::string_view archive_name = "GAME.DAT";
constexpr std::uint32_t first_music_track = 2;
constexpr std::size_t signature_word = 3; ///< After the index's size, its letters and its version.
constexpr std::uint32_t retry_frames = 90;

constexpr game::Text wrong_disc = "Please insert the game's disc";
constexpr game::Text failed_read = "The disc cannot be read. Trying again";

} // namespace

Disc::Disc(Arena& arena, Prompt& prompt) : prompt_(&prompt) {
    constexpr int quiet_tries = 3; // The disc may only be spinning up.
    for (int tries = 1;; ++tries) {
        drive_.take_lid_opening();
        const std::optional<CdDrive::File> file = drive_.find(archive_name, sector_);
        if (file && drive_.read(file->first_sector, sector_)) {
            file_ = *file;
            break;
        }
        if (tries >= quiet_tries) {
            prompt.show_notice(file ? failed_read : wrong_disc);
        }
    }
    const std::uint32_t index_bytes = sector_.front();
    held_sector_ = file_.first_sector;
    signature_ = sector_[signature_word];
    index_.emplace(read({4, index_bytes}, arena), pack::console_index_file);
    parts_offset_ = 4 + index_bytes;
    if (index_->fault() != pack::Fault::None) {
        fault("GAME.DAT is damaged");
    }
}

bool Disc::is_game_disc_in() {
    held_sector_.reset();
    const bool is_in = drive_.read(file_.first_sector, sector_) && sector_[signature_word] == signature_;
    drive_.pause();
    return is_in;
}

void Disc::begin_reading() {
    may_be_another_disc_ = drive_.take_lid_opening() || may_be_another_disc_;
    if (!std::exchange(is_reading_, true) && track_ && !may_be_another_disc_ && frames_until_retry_ == 0) {
        const std::optional<std::uint32_t> heard = drive_.playing_sector(first_music_track + *track_);
        resume_sector_ = heard ? heard : resume_sector_;
    }
    if (std::exchange(has_read_failed_, false) && !may_be_another_disc_) {
        prompt_->show_notice(failed_read);
    }
    while (may_be_another_disc_ && !is_game_disc_in()) {
        prompt_->show_notice(wrong_disc);
        drive_.take_lid_opening();
    }
    may_be_another_disc_ = false;
}

std::span<const std::uint32_t> Disc::read_some(std::uint32_t offset, std::uint32_t most_words) {
    constexpr std::uint32_t worth_skipping = 24; // Sectors. A seek takes longer.
    if (!is_reading_ || has_read_failed_) {
        begin_reading();
    }
    offset += parts_offset_;
    const std::uint32_t wanted = file_.first_sector + offset / sector_bytes;
    while (held_sector_ != wanted) {
        const bool is_near = held_sector_ && *held_sector_ < wanted && wanted - *held_sector_ <= worth_skipping;
        const std::uint32_t next = is_near ? *held_sector_ + 1 : wanted;
        held_sector_ = drive_.read(next, sector_) ? std::optional(next) : std::nullopt;
        if (!held_sector_) {
            has_read_failed_ = true;
            return {};
        }
    }
    const std::span<const std::uint32_t> rest = std::span(sector_).subspan(offset % sector_bytes / 4);
    return rest.first(std::min<std::size_t>(rest.size(), most_words));
}

ByteView Disc::read(pack::Extent extent, Arena& arena) {
    const std::span<std::uint32_t> words = arena.take<std::uint32_t>((extent.bytes + 3) / 4);
    for (std::uint32_t done = 0; done < words.size();) {
        for (const std::uint32_t word : read_some(extent.offset + 4 * done, words.size() - done)) {
            words[done++] = word;
        }
    }
    return bytes_of<std::uint32_t>(words).first(extent.bytes);
}

void Disc::end_reading() {
    if (!std::exchange(is_reading_, false)) {
        return;
    }
    drive_.pause();
    held_sector_.reset();
    if (!resume_sector_ || !drive_.play_from(*resume_sector_)) {
        frames_until_retry_ = track_ ? 1 : 0;
    }
}

void Disc::play_track(std::optional<std::uint32_t> track) {
    if (std::exchange(track_, track) && !track && !is_reading_) {
        drive_.pause();
    }
    resume_sector_.reset();
    frames_until_retry_ = track ? 1 : 0;
}

void Disc::start_music() {
    const std::uint32_t last = drive_.last_track();
    if (last > 0 && may_be_another_disc_ && is_game_disc_in()) {
        may_be_another_disc_ = false;
    }
    if (last == 0 || (!may_be_another_disc_ && !track_)) {
        frames_until_retry_ = last == 0 ? retry_frames : 0;
        return;
    }
    const std::uint32_t number = may_be_another_disc_ ? 1 + audio_cd_turn_++ % last : first_music_track + *track_;
    frames_until_retry_ = number > last || drive_.play_track(number) ? 0 : retry_frames;
}

bool Disc::update_music() {
    if (drive_.take_lid_opening()) {
        may_be_another_disc_ = true;
        resume_sector_.reset();
        audio_cd_turn_ = 0;
        frames_until_retry_ = retry_frames;
    }
    if (frames_until_retry_ > 0) {
        --frames_until_retry_;
        if (frames_until_retry_ == 0) {
            start_music();
        }
    }
    const bool has_ended = drive_.take_track_end();
    if (has_ended) {
        resume_sector_.reset();
    }
    if (has_ended && may_be_another_disc_) {
        frames_until_retry_ = 1;
    }
    return has_ended && !may_be_another_disc_;
}

} // namespace orrery::console
