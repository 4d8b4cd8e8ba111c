#pragma once

#include "formats/io/buffer.h"

#include <span>
#include <variant>

/// An FBX file is a tree of records, as bytes or as text. The readers throw `Refusal`.
namespace orrery::importer {

inline constexpr std::string_view binary_fbx_mark = "Kaydara FBX Binary";
inline constexpr int deepest_fbx_record = 64;

/// A value or child that is absent, or of another type, reads as empty or 0.
struct FbxRecord {
    using Value = std::variant<std::int64_t, double, std::string_view, std::vector<double>>;

    std::string_view name; ///< Points into the file, as text values do.
    std::vector<Value> values;
    std::vector<FbxRecord> children;

    /// The first child of that name.
    const FbxRecord& child(std::string_view child_name) const;

    std::int64_t integer(std::size_t index) const;
    double number(std::size_t index) const;
    std::string_view text(std::size_t index = 0) const;
    std::span<const double> list() const;
};

[[noreturn]] void refuse_damaged_fbx(std::string_view fault);

/// Each gives a record with no name, whose children are the file's.
FbxRecord read_binary_fbx(ByteView file);
FbxRecord read_text_fbx(std::string_view text);

} // namespace orrery::importer
