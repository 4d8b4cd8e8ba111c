// The routines that GCC calls by itself, in place of libgcc and the C library, which cannot be linked.

#include <cstddef>
#include <cstdint>

namespace {

using Word [[gnu::may_alias]] = std::uint32_t;

bool is_on_word(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer) % sizeof(Word) == 0;
}

/// `value` is not 0.
[[gnu::always_inline]] inline int leading_zeros(std::uint32_t value) {
    int zeros = 0;
#pragma GCC unroll 5
    for (int width = 16; width > 0; width /= 2) {
        if (value >> (32 - width) == 0) {
            zeros += width;
            value <<= width;
        }
    }
    return zeros;
}

/// One step of long division in base 65,536. The divisor's top bit is set, and `rest` is less than it.
[[gnu::always_inline]] inline std::uint32_t next_digit(std::uint32_t& rest, std::uint32_t brought_down,
                                                       std::uint32_t divisor) {
    const std::uint32_t high = divisor >> 16;
    std::uint32_t digit = rest / high;
    for (std::uint32_t left = rest % high;
         left <= 0xFFFF && (digit > 0xFFFF || digit * (divisor & 0xFFFF) > (left << 16 | brought_down));
         left += high) {
        --digit;
    }
    rest = (rest << 16 | brought_down) - digit * divisor;
    return digit;
}

std::uint64_t divide_by_word(std::uint64_t dividend, std::uint32_t divisor) {
    auto top = static_cast<std::uint32_t>(dividend >> 32);
    auto bottom = static_cast<std::uint32_t>(dividend);
    if (top == 0) {
        return bottom / divisor;
    }
    std::uint32_t upper = 0;
    if (top >= divisor) {
        upper = top / divisor;
        top %= divisor;
    }
    const int shift = leading_zeros(divisor);
    top = top << shift | bottom >> 1 >> (31 - shift);
    bottom <<= shift;
    const std::uint32_t middle = next_digit(top, bottom >> 16, divisor << shift);
    return std::uint64_t{upper} << 32 | middle << 16 | next_digit(top, bottom & 0xFFFF, divisor << shift);
}

} // namespace

extern "C" {

void* memset(void* destination, int value, std::size_t count) {
    auto* bytes = static_cast<std::uint8_t*>(destination);
    const std::uint8_t* const end = bytes + count;
    const Word word = static_cast<std::uint8_t>(value) * 0x0101'0101U;
    for (const std::uint8_t* const words_end = bytes + (is_on_word(bytes) ? count / 4 * 4 : 0); bytes != words_end;
         bytes += 4) {
        *reinterpret_cast<Word*>(bytes) = word;
    }
    while (bytes != end) {
        *bytes++ = static_cast<std::uint8_t>(value);
    }
    return destination;
}

/// Copies from low addresses to high, which `memmove` relies on.
void* memcpy(void* destination, const void* source, std::size_t count) {
    auto* to = static_cast<std::uint8_t*>(destination);
    const auto* from = static_cast<const std::uint8_t*>(source);
    const std::uint8_t* const end = to + count;
    for (const std::uint8_t* const words_end = to + (is_on_word(to) && is_on_word(from) ? count / 4 * 4 : 0);
         to != words_end; to += 4, from += 4) {
        *reinterpret_cast<Word*>(to) = *reinterpret_cast<const Word*>(from);
    }
    while (to != end) {
        *to++ = *from++;
    }
    return destination;
}

void* memmove(void* destination, const void* source, std::size_t count) {
    if (destination < source) {
        return memcpy(destination, source, count);
    }
    while (count-- > 0) {
        static_cast<std::uint8_t*>(destination)[count] = static_cast<const std::uint8_t*>(source)[count];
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

int __clzsi2(std::uint32_t value) {
    return leading_zeros(value);
}

int __clzdi2(std::uint64_t value) {
    const auto high = static_cast<std::uint32_t>(value >> 32);
    return (high != 0 ? 0 : 32) + leading_zeros(high != 0 ? high : static_cast<std::uint32_t>(value));
}

std::uint64_t __ashldi3(std::uint64_t value, int bits) {
    return value << bits; // Code that is built for size calls this. Here, the shift is written out.
}

std::uint64_t __udivdi3(std::uint64_t dividend, std::uint64_t divisor) {
    if (divisor >> 32 == 0) {
        return divide_by_word(dividend, static_cast<std::uint32_t>(divisor));
    }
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
