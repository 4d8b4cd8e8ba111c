#include "runtime/hosts/psx/program/disc.h"

#include <algorithm>
#include <utility>

namespace orrery::console {
namespace {

constexpr std::string_view archive_name = "GAME.DAT";
constexpr std::uint32_t first_music_track = 2;
constexpr std::size_t signature_word = 3; ///< After the index's size, its letters and its version.
constexpr std::uint32_t retry_frames = 90;

} // namespace

Disc::Disc(Arena& arena) {
    std::optional<CdDrive::File> file;
    for (int tries = 0; tries < 50 && !file; ++tries) {
        file = drive_.find(archive_name, sector_);
    }
    if (!file) {
        fault("the disc has no GAME.DAT");
    }
    file_ = *file;
    drive_.take_lid_opening();
    const std::uint32_t index_bytes = read_some(0, 1).front();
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
    if (std::exchange(is_reading_, true)) {
        return;
    }
    may_be_another_disc_ = drive_.take_lid_opening() || may_be_another_disc_;
    resume_sector_ =
        track_ && !may_be_another_disc_ && frames_until_retry_ == 0 ? drive_.playing_sector() : std::nullopt;
    while (may_be_another_disc_ && !is_game_disc_in()) {
        prompt_->ask_for_disc();
        drive_.take_lid_opening();
    }
    may_be_another_disc_ = false;
}

std::span<const std::uint32_t> Disc::read_some(std::uint32_t offset, std::uint32_t most_words) {
    constexpr std::uint32_t worth_skipping = 24; // Sectors. A seek takes longer.
    begin_reading();
    offset += parts_offset_;
    const std::uint32_t wanted = file_.first_sector + offset / sector_bytes;
    while (held_sector_ != wanted) {
        const bool is_near = held_sector_ && *held_sector_ < wanted && wanted - *held_sector_ <= worth_skipping;
        const std::uint32_t next = is_near ? *held_sector_ + 1 : wanted;
        held_sector_ = drive_.read(next, sector_) ? std::optional(next) : std::nullopt;
        if (!held_sector_ && prompt_ != nullptr && !is_game_disc_in()) {
            may_be_another_disc_ = true;
            is_reading_ = false;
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
    // Just after a track is asked for, the drive may still be over the data.
    const bool is_in_music = resume_sector_ > file_.first_sector + file_.bytes / sector_bytes + 300;
    if (!is_in_music || !drive_.play_from(*resume_sector_)) {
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
    if (has_ended && may_be_another_disc_) {
        frames_until_retry_ = 1;
    }
    return has_ended && !may_be_another_disc_;
}

} // namespace orrery::console
