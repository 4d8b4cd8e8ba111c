#include "formats/baked/pack_writer.h"

#include "formats/base/checksum.h"

#include <algorithm>

namespace orrery::pack {

TextRef Writer::add_text(std::string_view text) {
    const TextRef ref{static_cast<std::uint32_t>(text_.size()), static_cast<std::uint32_t>(text.size())};
    text_ += text;
    return ref;
}

void Writer::add_bytes(Tag section, ByteView bytes) {
    if (!bytes.empty()) {
        sections_.push_back(
            {section, static_cast<std::uint32_t>(data_.size()), static_cast<std::uint32_t>(bytes.size())});
        append(data_, bytes);
        pad_to_word(data_);
    }
}

Bytes Writer::finish() && {
    add(text_section, text_);
    for (SectionEntry& section : sections_) {
        section.offset += static_cast<std::uint32_t>(sizeof(Header) + sections_.size() * sizeof(SectionEntry));
    }
    Bytes file(sizeof(Header));
    file.reserve(sizeof(Header) + sections_.size() * sizeof(SectionEntry) + data_.size());
    append(file, bytes_of<SectionEntry>(sections_));
    append(file, data_);
    const Header header{type_, checksum(ByteView(file).subspan(sizeof(Header))),
                        static_cast<std::uint32_t>(sections_.size())};
    std::ranges::copy(bytes_of<Header>({&header, 1}), file.begin());
    return file;
}

Writer replay_writer(const ReplayView& replay) {
    Writer writer(replay_file);
    ReplayHeader header = replay.header;
    header.level_id = writer.add_text(replay.level_id);
    writer.add(replay_section::header, store(header));
    writer.add(replay_section::variables, header.start.variables.used());
    writer.add(replay_section::inputs, replay.inputs);
    writer.add(replay_section::checks, replay.checks);
    return writer;
}

} // namespace orrery::pack
