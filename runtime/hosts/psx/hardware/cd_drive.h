#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

namespace orrery::console {

inline constexpr std::uint32_t sector_bytes = 2'048;
using Sector = std::array<std::uint32_t, sector_bytes / 4>;

/// The drive, which is polled. Reading data and playing audio each stop the other.
class CdDrive {
public:
    struct File {
        std::uint32_t first_sector = 0;
        std::uint32_t bytes = 0;
    };

    CdDrive();

    /// Reading goes on, so the next sector is quick until `pause`. False if it fails, as with no data disc.
    bool read(std::uint32_t number, Sector& sector);
    void pause();

    /// Finds a file in the root directory. `name` is without its ";1".
    std::optional<File> find(std::string_view name, Sector& scratch);

    bool play_track(std::uint32_t track);
    bool play_from(std::uint32_t sector);

    /// Nothing unless that track is being heard. While the drive seeks, its place is anywhere on the way.
    std::optional<std::uint32_t> playing_sector(std::uint32_t track);
    std::uint32_t last_track();

    /// Call often. Returns true once for each track that ends.
    bool take_track_end();

    /// Whether the lid has been open since the last call, or still is.
    bool take_lid_opening();

private:
    using Reply = std::array<std::uint8_t, 8>;

    /// Takes the waiting reply and returns its kind, or 0 if there is none.
    std::uint32_t poll();
    bool wait_for(std::uint32_t kind);
    bool command(std::uint8_t code, std::initializer_list<std::uint32_t> parameters = {});
    bool seek(std::uint32_t sector);
    bool start(std::uint8_t code, std::initializer_list<std::uint32_t> parameters = {});
    bool take_sector(std::span<std::uint32_t> header, Sector& sector);

    Reply reply_{};
    std::optional<std::uint32_t> next_sector_; ///< Set while the drive is reading.
    bool is_running_ = false;                  ///< It is reading or playing, or on its way to.
    bool has_track_ended_ = false;
    bool has_lid_opened_ = false;
};

} // namespace orrery::console
