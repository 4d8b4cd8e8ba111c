#include "formats/pack/saved_game.h"

#include "formats/base/checksum.h"

#include <cstddef>

namespace orrery::pack {

static_assert(Plain<SaveImage> && sizeof(SaveImage) <= 8'192 - 512, "a card's block also holds a title and icon");

SaveImage write_save(const SavedGame& game) {
    constexpr std::uint32_t start = offsetof(SaveImage, game);
    SaveImage image{.header = {.type = save_file, .section_count = 2},
                    .sections = {{{save_section::progress.tag, start, sizeof(Progress)},
                                  {save_section::options.tag, start + sizeof(Progress), sizeof(Options)}}},
                    .game = game};
    image.header.checksum = checksum(image.bytes().subspan(sizeof(Header)));
    return image;
}

Fault open(ByteView file, SavedGame& game) {
    const Reader pack(file, save_file);
    if (pack.fault() == Fault::OtherVersion) {
        const bool is_newer = reinterpret_cast<const Header*>(file.data())->type.version > save_file.version;
        return is_newer ? Fault::OtherVersion : Fault::Damaged;
    }
    if (pack.fault() != Fault::None) {
        return pack.fault();
    }
    const Progress* progress = pack.single(save_section::progress);
    const Options* options = pack.single(save_section::options);
    if (progress == nullptr || options == nullptr || progress->record_count > most_level_records ||
        progress->credits < 0) {
        return Fault::Damaged;
    }
    game.progress = *progress;
    game.options = *options;
    return Fault::None;
}

} // namespace orrery::pack
