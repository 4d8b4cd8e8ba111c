#pragma once

#include "formats/io/buffer.h"
#include "tests/console/device.h"

#include <deque>
#include <set>
#include <vector>

namespace orrery::test {

/// From psx-spx, "CDROM Drive": the drive and its DMA channel, with a disc of data and two tracks of music.
class DriveModel : public Device {
public:
    enum class Activity : std::uint8_t { Idle, Seeking, Reading, Playing };

    static constexpr std::int64_t track_sectors = 3'000; ///< Each track's length, the data's too.
    static constexpr std::int64_t seek_cycles = milliseconds(120);

    explicit DriveModel(const Clock& clock) : clock_(clock) {}

    std::uint32_t read(std::uintptr_t address) override;
    void write(std::uintptr_t address, std::uint32_t value) override;

    Activity activity();

    /// The sector under the head, which a seek moves across all that lie between.
    std::int64_t place();
    std::int64_t track() { return 1 + place() / track_sectors; }
    void set_lid_open(bool is_open);

    Bytes image;                        ///< The data track's raw sectors.
    std::set<std::int64_t> bad_sectors; ///< A read stops at these with an error.
    bool is_dead = false;               ///< It stays busy for good.
    int refused_pauses = 0;
    void* copy_target = nullptr;

private:
    struct Reply {
        std::int64_t due_cycles = 0;
        std::uint8_t kind = 0;
        std::deque<std::uint8_t> bytes;
    };

    void catch_up();
    void pass_sector();
    void obey(std::uint8_t command);
    void begin_seek(std::int64_t sector, Activity then);
    void reply(std::uint8_t kind, std::deque<std::uint8_t> bytes, std::int64_t after_cycles = milliseconds(1));
    void copy_data();
    std::uint8_t status() const;

    const Clock& clock_;
    std::uint32_t bank_ = 0;
    std::vector<std::uint8_t> parameters_;
    std::deque<Reply> replies_;
    Reply raised_; ///< Its kind is 0 once it is acknowledged.
    std::uint8_t mode_ = 0;
    bool is_lid_open_ = false;
    bool was_lid_open_ = false;

    Activity activity_ = Activity::Idle;
    Activity after_seek_ = Activity::Idle;
    std::int64_t place_ = 0;
    std::int64_t wanted_ = 0; ///< Where the next seek goes.
    std::int64_t target_ = 0;
    std::int64_t next_step_cycles_ = 0; ///< When the seek ends, or the next sector has passed.
    ByteView newest_sector_;
    ByteView requested_;
    std::uint32_t copy_words_ = 0;
};

} // namespace orrery::test
