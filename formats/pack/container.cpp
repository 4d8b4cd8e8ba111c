#include "formats/pack/container.h"

#include "formats/base/checksum.h"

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
    fault_ = Fault::None;
}

ByteView Reader::find(Tag wanted) const {
    for (const SectionEntry& section : sections_) {
        if (section.tag == wanted) {
            return file_.subspan(section.offset, section.bytes);
        }
    }
    return {};
}

std::string_view Reader::text(TextRef ref) const {
    return text_or_empty(ref, (*this)[text_section]);
}

} // namespace orrery::pack
