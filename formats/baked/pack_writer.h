#pragma once

#include "formats/io/buffer.h"
#include "formats/pack/replay.h"

#include <string>

namespace orrery::pack {

class Writer {
public:
    explicit Writer(FileType type) : type_(type) {}

    template <typename Item>
    void add(Section<Item> section, std::type_identity_t<std::span<const Item>> items) {
        add_bytes(section.tag, bytes_of(items));
    }

    template <typename Item>
    void add_single(Section<Item> section, const Item& item) {
        add(section, {&item, 1});
    }

    TextRef add_text(std::string_view text);

    Bytes finish() &&;

private:
    void add_bytes(Tag section, ByteView bytes);

    FileType type_;
    std::vector<SectionEntry> sections_; ///< With offsets into `data_`.
    Bytes data_;
    std::string text_;
};

/// A writer that already holds the sections that the simulation needs from a replay.
Writer replay_writer(const ReplayView& replay);

} // namespace orrery::pack
