#include "formats/media/image.h"
#include "tests/fuzz/harness.h"

namespace orrery::fuzz {

void pictures(ByteView input) {
    const Bytes file = with_png_checksums_repaired(input);
    const std::optional<ImageHeader> header =
        checked([&](const Reporter& report) { return read_image_header(file, report); });
    // A large canvas is only slow.
    if (!header || header->size.area() > 1 << 16) {
        return;
    }
    checked([&](const Reporter& report) {
        return decode_frames(file, report, [&](const Image& frame, int /*duration_ms*/) {
            require(frame.size() == header->size, "a frame has the header's size");
            return true;
        });
    });
}

} // namespace orrery::fuzz
