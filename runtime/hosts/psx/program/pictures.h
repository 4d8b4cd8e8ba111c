#pragma once

#include "runtime/hosts/psx/program/disc.h"

namespace orrery::console {

/// Knows which pictures are in VRAM. Levels and screens share places there, so loading one may evict another.
class Pictures {
public:
    Pictures(Disc& disc, Arena& arena);

    void load(const pack::ConsoleLoadList& list);

    /// `frame` is an index into the sprite table. A missing picture is noted for `load_missing`.
    bool has_frame(std::size_t frame) {
        const std::uint16_t picture = picture_of_frame_[frame];
        if (picture != pack::no_picture && is_loaded_[picture] == 0) {
            missing_ = picture;
        }
        return picture != pack::no_picture && is_loaded_[picture] != 0;
    }

    /// Returns whether a picture was missing.
    bool load_missing();

private:
    std::uint32_t upload(const pack::VramArea& area, std::uint32_t offset);
    bool try_upload(const pack::VramArea& area, std::uint32_t offset);

    Disc& disc_;
    std::span<const pack::ConsolePicture> pictures_;
    std::span<const std::uint16_t> picture_of_frame_;
    std::span<std::uint8_t> is_loaded_;
    std::uint16_t missing_ = pack::no_picture;
};

} // namespace orrery::console
