#include "pipeline/palette/palette.h"

#include "pipeline/palette/histogram.h"
#include "pipeline/palette/texels.h"

namespace orrery {

std::size_t count_console_colours(const Image& image) {
    const Image texels = quantise::TexelRules({}, Translucency::Off).texels(image);
    return quantise::shades_in_use({&texels, 1}).entry_count();
}

} // namespace orrery
