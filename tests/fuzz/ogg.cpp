#include "formats/media/ogg.h"

#include "tests/fuzz/harness.h"

namespace orrery::fuzz {

void ogg(ByteView input) {
    std::size_t bytes = 0;
    for (const ByteView link : ogg_links(input, 4)) {
        require(link.data() == input.data() + bytes, "each link starts where the last ended");
        bytes += link.size();
        touch(second_ogg_packet(link));
        is_cut_short_ogg(link);
    }
    require(bytes == input.size(), "the links are the whole file");
}

} // namespace orrery::fuzz
