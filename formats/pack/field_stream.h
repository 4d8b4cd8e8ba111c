#pragma once

#include "formats/base/angle.h"
#include "formats/base/bytes.h"

#include <array>
#include <type_traits>

/// What users keep is stored field by field, as little-endian numbers. One function lists a layout's fields for
/// both a reader and a writer, so the structs in memory can change while each released layout stays as it was.
namespace orrery::pack {

/// Calls `visit` on each whole number that `field` is made of.
template <typename Field, typename Visit>
constexpr void for_each_number(Field& field, Visit visit) {
    if constexpr (requires { field.raw; }) {
        visit(field.raw);
    } else if constexpr (requires { field.z; }) {
        for (auto* axis : {&field.x, &field.y, &field.z}) {
            for_each_number(*axis, visit);
        }
    } else if constexpr (requires { field.begin(); }) {
        for (auto& item : field) {
            for_each_number(item, visit);
        }
    } else {
        visit(field);
    }
}

/// Reading past the end gives zeros.
class FieldReader {
public:
    explicit FieldReader(ByteView bytes) : bytes_(bytes) {}

    template <typename... Fields>
    void operator()(Fields&... fields) {
        const auto read = [this]<typename Number>(Number& number) {
            number = static_cast<Number>(next(sizeof(Number)));
        };
        (for_each_number(fields, read), ...);
    }

    bool has_more() const { return offset_ < bytes_.size(); }

    /// Whether the fields have taken up all of the bytes, and no more.
    bool is_exact() const { return offset_ == bytes_.size(); }

private:
    std::uint32_t next(std::size_t size) {
        std::uint32_t number = 0;
        for (std::size_t byte = 0; byte < size; ++byte, ++offset_) {
            number |= has_more() ? std::uint32_t{bytes_[offset_]} << 8 * byte : 0;
        }
        return number;
    }

    ByteView bytes_;
    std::size_t offset_ = 0;
};

/// `bytes` has room for all that is written.
class FieldWriter {
public:
    explicit FieldWriter(std::span<std::uint8_t> bytes) : bytes_(bytes) {}

    template <typename... Fields>
    void operator()(const Fields&... fields) {
        const auto write = [this](auto number) { put(static_cast<std::uint32_t>(number), sizeof(number)); };
        (for_each_number(fields, write), ...);
    }

    std::uint32_t size() const { return size_; }

private:
    void put(std::uint32_t number, std::size_t size) {
        for (std::size_t byte = 0; byte < size; ++byte) {
            bytes_[size_++] = static_cast<std::uint8_t>(number >> 8 * byte);
        }
    }

    std::span<std::uint8_t> bytes_;
    std::uint32_t size_ = 0;
};

} // namespace orrery::pack
