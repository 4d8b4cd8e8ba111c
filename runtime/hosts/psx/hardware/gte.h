#pragma once

#include <array>
#include <cstdint>

namespace orrery::console::gte {

/// The fraction bits of a matrix's entries.
inline constexpr int fraction_bits = 12;
inline constexpr std::int32_t one = 1 << fraction_bits;

constexpr std::int32_t entry_from(std::int32_t with_30_fraction_bits) {
    return with_30_fraction_bits >> (30 - fraction_bits);
}

struct Triple {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
};

/// A matrix by rows, with 12 fraction bits. Each entry fits 16 bits.
using Matrix = std::array<std::array<std::int32_t, 3>, 3>;

template <int Register>
void set_control(std::int32_t value) {
    asm volatile("ctc2 %0, $%1" ::"r"(value), "i"(Register));
}

template <int Register>
void set_data(std::uint32_t value) {
    asm volatile("mtc2 %0, $%1" ::"r"(value), "i"(Register));
}

template <int Register>
std::int32_t data() {
    std::int32_t value = 0;
    asm volatile("mfc2 %0, $%1\n nop" : "=r"(value) : "i"(Register));
    return value;
}

constexpr std::uint32_t halves(std::int32_t low, std::int32_t high) {
    return (static_cast<std::uint32_t>(low) & 0xFFFF) | static_cast<std::uint32_t>(high) << 16;
}

inline void set_screen(std::int32_t middle_x, std::int32_t middle_y, std::int32_t focal_px) {
    set_control<24>(middle_x << 16);
    set_control<25>(middle_y << 16);
    set_control<26>(focal_px);
}

inline void set_transform(const Matrix& rows, Triple shift) {
    set_control<0>(static_cast<std::int32_t>(halves(rows[0][0], rows[0][1])));
    set_control<1>(static_cast<std::int32_t>(halves(rows[0][2], rows[1][0])));
    set_control<2>(static_cast<std::int32_t>(halves(rows[1][1], rows[1][2])));
    set_control<3>(static_cast<std::int32_t>(halves(rows[2][0], rows[2][1])));
    set_control<4>(rows[2][2]);
    set_control<5>(shift.x);
    set_control<6>(shift.y);
    set_control<7>(shift.z);
}

/// RTPS. The two functions below give its results.
inline void project(std::int32_t x, std::int32_t y, std::int32_t z) {
    set_data<0>(halves(x, y));
    set_data<1>(static_cast<std::uint32_t>(z));
    asm volatile("nop\n nop\n cop2 0x180001");
}

/// Unlike `screen_depth`, this is negative behind the eye.
inline std::int32_t depth_from_eye() {
    return data<27>();
}

inline Triple seen_from_eye() {
    return {data<25>(), data<26>(), depth_from_eye()};
}

inline std::uint32_t screen_point() {
    return static_cast<std::uint32_t>(data<14>());
}

inline std::int32_t screen_depth() {
    return data<19>();
}

inline void set_far_colour(std::uint32_t bgr) {
    set_control<21>(static_cast<std::int32_t>(bgr & 255) << 4);
    set_control<22>(static_cast<std::int32_t>(bgr >> 8 & 255) << 4);
    set_control<23>(static_cast<std::int32_t>(bgr >> 16 & 255) << 4);
}

/// DPCS: a colour that has gone `share` out of 256 of the way to the far colour.
inline std::uint32_t faded(std::uint32_t bgr, std::uint32_t share) {
    set_data<6>(bgr);
    set_data<8>(share << 4);
    asm volatile("nop\n nop\n cop2 0x780010");
    return static_cast<std::uint32_t>(data<22>());
}

/// NCLIP: twice the area, which is positive if the corners run clockwise.
inline std::int32_t winding(std::uint32_t first, std::uint32_t second, std::uint32_t third) {
    set_data<12>(first);
    set_data<13>(second);
    set_data<14>(third);
    asm volatile("nop\n nop\n cop2 0x1400006");
    return data<24>();
}

} // namespace orrery::console::gte
