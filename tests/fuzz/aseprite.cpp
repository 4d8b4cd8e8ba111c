#include "formats/media/aseprite_file.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {

void aseprite(ByteView input) {
    const std::optional<AsepriteFile> file =
        checked([&](const Reporter& report) { return read_aseprite_file(input, report); });
    if (!file) {
        return;
    }
    for (const AsepriteFile::Tag& tag : file->tags) {
        require(tag.first <= tag.last && tag.last < file->frames.size(), "a tag's frames exist");
    }
    // A large canvas is only slow.
    const Size size = read_aseprite_header(input).stored_size;
    if (size.area() * file->frames.size() > 1 << 20) {
        return;
    }
    checked([&](const Reporter& report) {
        return decode_aseprite_file(input, report, [size](const Image& frame, int duration_ms) {
            require(frame.size() == size && duration_ms >= 0, "a frame has the header's size, and a duration");
            return true;
        });
    });
}

} // namespace orrery::fuzz
