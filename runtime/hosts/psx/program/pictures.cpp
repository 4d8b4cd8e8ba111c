#include "runtime/hosts/psx/program/pictures.h"

#include "runtime/hosts/psx/hardware/gpu.h"

#include <algorithm>
#include <utility>

namespace orrery::console {
namespace {

bool clashes(const pack::ConsolePicture& left, const pack::ConsolePicture& right) {
    const bool shares_clut = left.clut_hash == right.clut_hash && left.clut.x == right.clut.x;
    return left.pixels.overlaps(right.pixels) || left.pixels.overlaps(right.clut) ||
           left.clut.overlaps(right.pixels) || (!shares_clut && left.clut.overlaps(right.clut));
}

} // namespace

Pictures::Pictures(Disc& disc, Arena& arena)
    : disc_(disc),
      pictures_(disc.index()[pack::console_section::pictures]),
      picture_of_frame_(disc.index()[pack::console_section::picture_of_frame]),
      is_loaded_(arena.take<std::uint8_t>(pictures_.size())) {
    std::ranges::fill(is_loaded_, 0);
}

std::uint32_t Pictures::upload(const pack::VramArea& area, std::uint32_t offset) {
    while (!try_upload(area, offset)) {
    }
    return offset + 4 * area.words();
}

bool Pictures::try_upload(const pack::VramArea& area, std::uint32_t offset) {
    for (std::uint32_t done = 0; done < area.words();) {
        const std::span<const std::uint32_t> words = disc_.read_some(offset + 4 * done, area.words() - done);
        if (done == 0) { // Only now, as the first read may draw a prompt.
            Gpu::begin_upload(area);
        }
        if (words.empty()) { // The GPU draws no prompt until it has had the whole picture.
            for (constexpr std::array<std::uint32_t, 1> blank{}; done < area.words(); ++done) {
                Gpu::upload(blank);
            }
            return false;
        }
        Gpu::upload(words);
        done += words.size();
    }
    return true;
}

void Pictures::load(const pack::ConsoleLoadList& list) {
    const std::span<const std::uint16_t> numbers =
        disc_.index()[pack::console_section::loaded_pictures].subspan(list.first_picture, list.picture_count);
    // This is slow, and comes first, as the drive does not wait between sectors.
    for (const std::uint16_t number : numbers) {
        for (std::size_t other = 0; other < pictures_.size() && is_loaded_[number] == 0; ++other) {
            if (is_loaded_[other] != 0 && clashes(pictures_[number], pictures_[other])) {
                is_loaded_[other] = 0;
            }
        }
    }
    for (const std::uint16_t number : numbers) {
        if (const pack::ConsolePicture& picture = pictures_[number]; is_loaded_[number] == 0) {
            upload(picture.pixels, upload(picture.clut, picture.offset));
            is_loaded_[number] = 1;
        }
    }
}

bool Pictures::load_missing() {
    const std::uint16_t picture = std::exchange(missing_, pack::no_picture);
    if (picture != pack::no_picture) {
        load(disc_.index()[pack::console_section::loads][pictures_[picture].load]);
    }
    return picture != pack::no_picture;
}

} // namespace orrery::console
