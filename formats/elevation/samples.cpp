#include "formats/elevation/samples.h"

#include <glm/gtc/packing.hpp>

#include <cstring>
#include <map>

namespace orrery::elevation {
namespace {

template <typename Sample>
float read_sample(const std::uint8_t* bytes) {
    Sample sample;
    std::memcpy(&sample, bytes, sizeof(sample));
    return static_cast<float>(sample);
}

float read_half_float(const std::uint8_t* bytes) {
    return glm::unpackHalf1x16(static_cast<std::uint16_t>(bytes[0] | bytes[1] << 8));
}

} // namespace

SampleReader reader_for(SampleType type) {
    using enum SampleType::Kind;
    const std::map<SampleType, SampleReader> readers{{{Unsigned, 8}, read_sample<std::uint8_t>},
                                                     {{Unsigned, 16}, read_sample<std::uint16_t>},
                                                     {{Unsigned, 32}, read_sample<std::uint32_t>},
                                                     {{Signed, 8}, read_sample<std::int8_t>},
                                                     {{Signed, 16}, read_sample<std::int16_t>},
                                                     {{Signed, 32}, read_sample<std::int32_t>},
                                                     {{Float, 16}, read_half_float},
                                                     {{Float, 32}, read_sample<float>},
                                                     {{Float, 64}, read_sample<double>}};
    return readers.contains(type) ? readers.at(type) : nullptr;
}

} // namespace orrery::elevation
