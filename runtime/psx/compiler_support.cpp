// The routines that GCC calls by itself. They stand in for libgcc and the C library, which cannot be linked.

#include <cstddef>
#include <cstdint>

extern "C" {

void* memset(void* destination, int value, std::size_t count) {
    auto* const bytes = static_cast<std::uint8_t*>(destination);
    for (std::size_t index = 0; index < count; ++index) {
        bytes[index] = static_cast<std::uint8_t>(value);
    }
    return destination;
}

void* memcpy(void* destination, const void* source, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        static_cast<std::uint8_t*>(destination)[index] = static_cast<const std::uint8_t*>(source)[index];
    }
    return destination;
}

void* memmove(void* destination, const void* source, std::size_t count) {
    auto* const to = static_cast<std::uint8_t*>(destination);
    const auto* const from = static_cast<const std::uint8_t*>(source);
    for (std::size_t done = 0; done < count; ++done) {
        const std::size_t index = to < from ? done : count - 1 - done;
        to[index] = from[index];
    }
    return destination;
}

int memcmp(const void* left, const void* right, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        if (const int difference =
                static_cast<const std::uint8_t*>(left)[index] - static_cast<const std::uint8_t*>(right)[index]) {
            return difference;
        }
    }
    return 0;
}

std::size_t strlen(const char* text) {
    std::size_t length = 0;
    while (text[length] != 0) {
        ++length;
    }
    return length;
}

/// `value` is not 0.
int __clzsi2(std::uint32_t value) {
    int zeros = 0;
    for (int width = 16; width > 0; width /= 2) {
        if (value >> (32 - width) == 0) {
            zeros += width;
            value <<= width;
        }
    }
    return zeros;
}

int __clzdi2(std::uint64_t value) {
    const auto high = static_cast<std::uint32_t>(value >> 32);
    return high != 0 ? __clzsi2(high) : 32 + __clzsi2(static_cast<std::uint32_t>(value));
}

std::uint64_t __udivdi3(std::uint64_t dividend, std::uint64_t divisor) {
    if (dividend < divisor) {
        return 0;
    }
    std::uint64_t quotient = 0;
    for (int bit = __clzdi2(divisor) - __clzdi2(dividend); bit >= 0; --bit) {
        quotient <<= 1;
        if (dividend >= divisor << bit) {
            dividend -= divisor << bit;
            quotient |= 1;
        }
    }
    return quotient;
}

std::int64_t __divdi3(std::int64_t dividend, std::int64_t divisor) {
    const auto size = [](std::int64_t value) {
        return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
    };
    const std::uint64_t quotient = __udivdi3(size(dividend), size(divisor));
    return static_cast<std::int64_t>((dividend < 0) != (divisor < 0) ? 0 - quotient : quotient);
}

} // extern "C"
