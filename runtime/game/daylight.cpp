#include "runtime/game/daylight.h"

#include <algorithm>
#include <array>

namespace orrery::game {
namespace {

struct LightKey {
    std::int32_t sun_height_percent; ///< The sine of the sun's elevation.
    std::uint32_t direct;
    std::uint32_t ambient;
    std::uint32_t zenith;
    std::uint32_t horizon;
};

/// The light changes from sun to moon where it is black. Night is kept bright enough to fly in.
constexpr std::array<LightKey, 7> light_keys{{
    {-22, 0x46567A, 0x28324C, 0x060B1E, 0x1A2744},
    {-10, 0x1E2640, 0x343C5C, 0x141F48, 0x57527A},
    {-1, 0x000000, 0x5A5874, 0x2A4078, 0xC98A72},
    {4, 0xF0823C, 0x626682, 0x33528F, 0xE6A982},
    {16, 0xFFBE7A, 0x5E6C8A, 0x3763AC, 0xDCC6B0},
    {35, 0xF8DFB4, 0x586C8C, 0x3268BE, 0xBCD2E6},
    {60, 0xE6D8BA, 0x566A88, 0x2C64C2, 0xB6D2EE},
}};

Rgba blended(std::uint32_t from, std::uint32_t to, Scalar share) {
    const auto channel = [share](std::uint8_t low, std::uint8_t high) {
        return static_cast<std::uint8_t>(low + (share * (high - low)).rounded());
    };
    const Rgba low = Rgba::hex(from);
    const Rgba high = Rgba::hex(to);
    return {channel(low.r, high.r), channel(low.g, high.g), channel(low.b, high.b), 255};
}

Direction sun_at(Scalar hour) {
    constexpr Angle latitude = Angle::degrees(52);
    constexpr Angle declination = Angle::degrees(12);
    const Angle past_noon = Angle::degrees((hour - Scalar::whole(12)) * 15);
    const Unit to_meridian = cosine(declination) * cosine(past_noon);
    return {-(cosine(declination) * sine(past_noon)),
            to_meridian * sine(latitude) - sine(declination) * cosine(latitude),
            to_meridian * cosine(latitude) + sine(declination) * sine(latitude)};
}

} // namespace

Daylight daylight_at(Scalar hour) {
    const Direction sun = sun_at(hour);
    const Scalar height = Scalar::from(sun.z) * 100;
    std::size_t next = 1;
    while (next + 1 < light_keys.size() && Scalar::whole(light_keys[next].sun_height_percent) < height) {
        ++next;
    }
    const LightKey& from = light_keys[next - 1];
    const LightKey& to = light_keys[next];
    const Scalar share = std::clamp((height - Scalar::whole(from.sun_height_percent)) /
                                        (to.sun_height_percent - from.sun_height_percent),
                                    Scalar{}, Scalar::whole(1));
    return {.to_light = height > Scalar::whole(-1) ? sun : -sun,
            .direct = blended(from.direct, to.direct, share),
            .ambient = blended(from.ambient, to.ambient, share),
            .zenith = blended(from.zenith, to.zenith, share),
            .horizon = blended(from.horizon, to.horizon, share)};
}

} // namespace orrery::game
