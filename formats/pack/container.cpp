#include "formats/pack/container.h"

#include "formats/base/checksum.h"

#include <algorithm>

namespace orrery::pack {

Reader::Reader(ByteView file, FileType expected) : file_(file) {
    const auto* header = reinterpret_cast<const Header*>(file.data());
    if (file.size() < sizeof(Header) || header->type.magic != expected.magic) {
        fault_ = Fault::WrongType;
        return;
    }
    if (header->type.version != expected.version) {
        fault_ = Fault::OtherVersion;
        return;
    }
    fault_ = Fault::Damaged;
    const ByteView body = file.subspan(sizeof(Header));
    if (!fits(body, 0, header->section_count, sizeof(SectionEntry)) || checksum(body) != header->checksum) {
        return;
    }
    const std::span sections(reinterpret_cast<const SectionEntry*>(body.data()), header->section_count);
    for (const SectionEntry& section : sections) {
        if (section.offset % 4 != 0 || !fits(file, section.offset, section.bytes)) {
            return;
        }
    }
    sections_ = sections;
    const std::size_t indexed = std::min<std::size_t>(sections.size(), UINT8_MAX);
    first_with_hash_.fill(static_cast<std::uint8_t>(indexed));
    for (std::size_t index = indexed; index-- > 0;) {
        first_with_hash_[hash_of(sections[index].tag)] = static_cast<std::uint8_t>(index);
    }
    fault_ = Fault::None;
}

Reader Reader::of_stored(ByteView file, FileType newest) {
    const std::uint32_t version = file.size() < sizeof(Header) ? 0 : read_u32(file, offsetof(FileType, version));
    Reader reader(file, {newest.magic, std::clamp(version, std::uint32_t{1}, newest.version)});
    if (reader.fault_ == Fault::OtherVersion && version == 0) {
        reader.fault_ = Fault::Damaged;
    }
    return reader;
}

ByteView Reader::find_from(std::size_t first, Tag wanted) const {
    for (const SectionEntry& section : sections_.subspan(first)) {
        if (section.tag == wanted) {
            return file_.subspan(section.offset, section.bytes);
        }
    }
    return {};
}

std::string_view Reader::text(TextRef ref) const {
    return text_or_empty(ref, (*this)[text_section]);
}

ByteView without_padding(ByteView bytes) {
    const auto* header = reinterpret_cast<const Header*>(bytes.data());
    if (bytes.size() < sizeof(Header) ||
        !fits(bytes, sizeof(Header), header->section_count, sizeof(SectionEntry))) {
        return bytes;
    }
    std::size_t end = sizeof(Header) + header->section_count * sizeof(SectionEntry);
    for (const SectionEntry& section :
         std::span(reinterpret_cast<const SectionEntry*>(header + 1), header->section_count)) {
        if (!fits(bytes, section.offset, section.bytes)) {
            return bytes;
        }
        end = std::max<std::size_t>(end, (section.offset + section.bytes + 3) / 4 * 4);
    }
    return bytes.first(std::min(end, bytes.size()));
}

} // namespace orrery::pack
