#include "pipeline/assets/atlas/sprite_files.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {

void sheets(ByteView input) {
    static const Bytes picture = encode_png(Image({16, 4}, Rgba::hex(0x804020)));
    Diagnostics problems;
    const std::optional<AsepriteSheet> sheet = read_aseprite_sheet(input, Reporter(problems, "input"));
    if (!sheet) {
        return;
    }
    const auto exists = [&](std::size_t frame) { return frame < sheet->frames.size() + sheet->stacks.size(); };
    for (const AsepriteSheet::Tag& tag : sheet->tags) {
        require(!tag.frames.empty() && std::ranges::all_of(tag.frames, exists), "a tag has frames, which exist");
    }
    // A large frame is only slow.
    if (std::ranges::all_of(sheet->frames, [](const auto& cel) { return cel.whole.area() <= 1 << 16; })) {
        const bool is_read = read_sprite_file("hero", "input", picture, &*sheet, {}, problems).has_value();
        require(is_read || has_errors(problems), "a reader that refuses says why");
    }
}

} // namespace orrery::fuzz
