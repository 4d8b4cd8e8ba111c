#pragma once

#include "formats/pack/console_data.h"
#include "runtime/game/wording.h"
#include "runtime/hosts/psx/hardware/cd_drive.h"
#include "runtime/hosts/psx/program/arena.h"

namespace orrery::console {

/// GAME.DAT and the music share the drive, so the music waits while data is read. Between reads the player may put
/// in an audio CD, whose tracks then play in turn.
class Disc {
public:
    /// Tells the player why a read is held up, again and again until it is not.
    struct Prompt {
        virtual void show_notice(const game::Text& text) = 0;

    protected:
        ~Prompt() = default;
    };

    /// `prompt` serves until `set_prompt` gives another, so it must need nothing from the disc.
    Disc(Arena& arena, Prompt& prompt);

    const pack::Reader& index() const { return *index_; }
    void set_prompt(Prompt& prompt) { prompt_ = &prompt; }

    /// Reads up to `most_words` words from `offset` on, which last until the next read. The result is empty if the
    /// read failed. The next one then prompts, and tries again.
    std::span<const std::uint32_t> read_some(std::uint32_t offset, std::uint32_t most_words);
    ByteView read(pack::Extent extent, Arena& arena);

    /// Lets the music go on.
    void end_reading();

    /// `track` is an index into the game's list. Nothing means silence.
    void play_track(std::optional<std::uint32_t> track);

    /// Call once a frame. Returns whether a track has ended.
    bool update_music();

private:
    void begin_reading();
    bool is_game_disc_in();
    void start_music();

    CdDrive drive_;
    Sector sector_{};
    std::optional<std::uint32_t> held_sector_;
    CdDrive::File file_;
    std::uint32_t parts_offset_ = 0;
    std::uint32_t signature_ = 0; ///< The index's checksum, which tells this disc from another game's.
    std::optional<pack::Reader> index_;
    Prompt* prompt_;

    bool is_reading_ = false;
    bool has_read_failed_ = false;
    bool may_be_another_disc_ = false;
    std::optional<std::uint32_t> track_;
    std::optional<std::uint32_t> resume_sector_; ///< Where the track was last known to be.
    std::uint32_t audio_cd_turn_ = 0;
    std::uint32_t frames_until_retry_ = 0;
};

} // namespace orrery::console
