// The layout is that of the Blender Foundation's "FBX binary file format specification", of 2013.

#include "pipeline/assets/model/importer/fbx_records.h"
#include "pipeline/assets/model/importer/model_builder.h"

#include <libdeflate.h>

#include <cstring>
#include <memory>

namespace orrery::importer {
namespace {

Bytes inflated_fbx_list(ByteView packed, std::size_t size) {
    constexpr std::size_t best_ratio = 1'032; // Deflate's best compression.
    if (size > limits::binary_file_bytes || size / best_ratio > packed.size()) {
        refuse_damaged_fbx("a list is longer than its data can hold");
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    Bytes bytes(size);
    if (size > 0 && libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), bytes.data(), size,
                                               nullptr) != LIBDEFLATE_SUCCESS) {
        refuse_damaged_fbx("a list cannot be unpacked");
    }
    return bytes;
}

class BinaryFbx {
public:
    explicit BinaryFbx(ByteView file) : file_(file) {
        constexpr std::size_t mark_bytes = 23;
        take(mark_bytes);
        has_wide_offsets_ = read<std::uint32_t>() >= 7'500;
    }

    /// Reads records up to `end`, or up to a record of zeros.
    std::vector<FbxRecord> records(std::size_t end, int depth) {
        if (depth > deepest_fbx_record) {
            refuse_damaged_fbx("its records are nested too deeply");
        }
        std::vector<FbxRecord> list;
        while (at_ < end) {
            const std::size_t record_end = offset();
            const std::size_t value_count = offset();
            offset(); // The values' length in bytes.
            const std::string_view name = as_text(take(read<std::uint8_t>()));
            if (record_end == 0) {
                break;
            }
            FbxRecord& record = list.emplace_back(FbxRecord{name});
            while (record.values.size() < value_count) {
                record.values.push_back(value());
            }
            if (record_end < at_ || record_end > end) {
                refuse_damaged_fbx(record_end > file_.size() ? "it is cut short" : "a record has a wrong length");
            }
            record.children = records(record_end, depth + 1);
            at_ = record_end;
        }
        return list;
    }

private:
    ByteView take(std::size_t count) {
        if (!fits(file_, at_, count)) {
            refuse_damaged_fbx("it is cut short");
        }
        at_ += count;
        return file_.subspan(at_ - count, count);
    }

    template <typename Number>
    Number read() {
        Number number;
        std::memcpy(&number, take(sizeof number).data(), sizeof number);
        return number;
    }

    std::size_t offset() { return has_wide_offsets_ ? read<std::uint64_t>() : read<std::uint32_t>(); }

    template <typename Number>
    std::vector<double> numbers() {
        const std::size_t count = read<std::uint32_t>();
        const bool is_packed = read<std::uint32_t>() != 0;
        const ByteView stored = take(read<std::uint32_t>());
        const Bytes inflated = is_packed ? inflated_fbx_list(stored, count * sizeof(Number)) : Bytes();
        const ByteView bytes = is_packed ? inflated : stored;
        if (!fits(bytes, 0, count, sizeof(Number))) {
            refuse_damaged_fbx("a list is longer than its data can hold");
        }
        std::vector<double> list(count);
        for (std::size_t index = 0; index < count; ++index) {
            Number number;
            std::memcpy(&number, &bytes[index * sizeof number], sizeof number);
            list[index] = static_cast<double>(number);
        }
        return list;
    }

    FbxRecord::Value value() {
        switch (read<char>()) {
        case 'B':
        case 'C':
        case 'Z':
            return std::int64_t{read<std::uint8_t>()};
        case 'Y':
            return std::int64_t{read<std::int16_t>()};
        case 'I':
            return std::int64_t{read<std::int32_t>()};
        case 'L':
            return read<std::int64_t>();
        case 'F':
            return double{read<float>()};
        case 'D':
            return read<double>();
        case 'S':
        case 'R':
            return as_text(take(read<std::uint32_t>()));
        case 'b':
        case 'c':
            return numbers<std::uint8_t>();
        case 'i':
            return numbers<std::int32_t>();
        case 'l':
            return numbers<std::int64_t>();
        case 'f':
            return numbers<float>();
        case 'd':
            return numbers<double>();
        default:
            refuse_damaged_fbx("a value is of no known type");
        }
    }

    ByteView file_;
    std::size_t at_ = 0;
    bool has_wide_offsets_ = false;
};

} // namespace

FbxRecord read_binary_fbx(ByteView file) {
    return {.children = BinaryFbx(file).records(file.size(), 0)};
}

} // namespace orrery::importer
