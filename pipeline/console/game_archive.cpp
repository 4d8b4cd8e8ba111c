#include "pipeline/console/game_archive.h"

#include "formats/baked/layout.h"
#include "formats/baked/pack_writer.h"
#include "formats/base/checksum.h"
#include "formats/io/json.h"
#include "formats/pack/console_data.h"
#include "formats/pack/sprite_table.h"
#include "formats/psx/tim_view.h"
#include "formats/psx/vag.h"
#include "pipeline/console/level_meshes.h"

#include <istream>
#include <map>
#include <set>

namespace orrery {
namespace {

pack::VramArea to_area(const psx::VramRect& rect) {
    return {static_cast<std::uint16_t>(rect.x), static_cast<std::uint16_t>(rect.y),
            static_cast<std::uint16_t>(rect.width), static_cast<std::uint16_t>(rect.height)};
}

class Archive {
public:
    Archive(const BakedFileReader& read, std::iostream& parts) : read_(read), parts_(parts) {}

    void write(const ConsoleStart& start, std::ostream& archive) && {
        pack::ReplayView replay;
        const bool has_replay = pack::open(start.replay, replay) == pack::Fault::None;
        const std::string_view level = has_replay ? replay.level_id : start.level;
        const pack::ConsoleSetup setup{.is_pal = start.is_pal ? 1U : 0U,
                                       .only_level = level.empty() ? pack::no_level : pack::LevelKey::of(level),
                                       .game = add_part(file(baked::game_path)),
                                       .sprites = add_part(file(baked::sprites_path)),
                                       .sounds = add_sounds(),
                                       .product_code = start.product_code,
                                       .replay = add_part(has_replay ? start.replay : Bytes())};
        index_.add_single(pack::console_section::setup, setup);
        add_loads();
        add_frames();
        index_.add(pack::console_section::pictures, pictures_);

        const Bytes index = std::move(index_).finish();
        Bytes length;
        append_u32(length, index.size());
        archive << as_text(length) << as_text(index) << parts_.seekg(0).rdbuf();
    }

private:
    /// Empty if there is no such file. The view lasts until the next load begins.
    ByteView file(std::string_view path) {
        const auto [held, is_new] = held_.try_emplace(std::string(path));
        if (is_new) {
            held->second = read_(held->first);
        }
        return held->second;
    }

    Json json_file(std::string_view path) {
        return file(path).empty() ? Json::object() : Json::parse(as_text(file(path)));
    }

    pack::Extent add_part(ByteView bytes) {
        const std::size_t offset = parts_bytes_;
        parts_bytes_ += (bytes.size() + 3) / 4 * 4;
        parts_ << as_text(bytes) << std::string(parts_bytes_ - offset - bytes.size(), '\0');
        return {static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(bytes.size())};
    }

    pack::Extent add_sounds() {
        std::vector<pack::ConsoleSoundEntry> entries;
        Bytes blocks;
        Diagnostics ignored;
        for (const Json listing = json_file("sounds.json"); const auto& [id, sound] : listing.items()) {
            const psx::Vag vag =
                psx::read_vag(file(sound.at("file").get<std::string>()), Reporter(ignored, "")).value();
            entries.push_back({name_hash(id), static_cast<std::uint32_t>(blocks.size()),
                               static_cast<std::uint32_t>(psx::spu_pitch(vag.rate_hz))});
            append(blocks, vag.blocks);
        }
        std::ranges::sort(entries, {}, &pack::ConsoleSoundEntry::key);
        index_.add(pack::console_section::sounds, entries);
        return add_part(blocks);
    }

    std::uint16_t picture_for(const std::string& path, std::size_t load) {
        psx::TimView tim;
        if (!numbers_.contains(path) && psx::view_tim(file(path), tim) == psx::TimFault::None) {
            const psx::TimBlockView clut = tim.clut.value_or(psx::TimBlockView{});
            numbers_[path] = static_cast<std::uint16_t>(pictures_.size());
            pictures_.push_back({add_part(clut.halfwords).offset, to_area(clut.rect), to_area(tim.pixels.rect),
                                 checksum(clut.halfwords), static_cast<std::uint32_t>(load)});
            add_part(tim.pixels.halfwords);
        }
        return numbers_.contains(path) ? numbers_.at(path) : pack::no_picture;
    }

    /// The screens come first, as their ids start with a dot. So a picture that a screen draws is loaded with that.
    void add_loads() {
        std::vector<pack::ConsoleLoadList> loads;
        std::vector<std::uint16_t> loaded;
        for (const Json lists = json_file("loads.json"); const auto& [id, list] : lists.items()) {
            held_.clear();
            std::set<std::uint16_t> picture_numbers{picture_for(baked::surfaces_path(id), loads.size())};
            for (const Json& path : list.at("tims")) {
                picture_numbers.insert(picture_for(path.get<std::string>(), loads.size()));
            }
            picture_numbers.erase(pack::no_picture);
            pack::ConsoleLoadList& load = loads.emplace_back(
                pack::ConsoleLoadList{.key = pack::LevelKey::of(id),
                                      .first_picture = static_cast<std::uint32_t>(loaded.size()),
                                      .picture_count = static_cast<std::uint32_t>(picture_numbers.size())});
            loaded.insert(loaded.end(), picture_numbers.begin(), picture_numbers.end());
            if (pack::LevelView level; pack::open(file(baked::level_path(id)), level) == pack::Fault::None) {
                load.name = index_.add_text(level.name.empty() ? id : level.name);
                load.level = add_part(file(baked::level_path(id)));
                load.meshes =
                    add_part(level_meshes(id, level, [this](const std::string& path) { return file(path); }));
            }
        }
        index_.add(pack::console_section::loads, loads);
        index_.add(pack::console_section::loaded_pictures, loaded);
    }

    void add_frames() {
        std::map<pack::SpriteKey, std::uint16_t> by_key;
        for (const char* listing : {"sprites.json", "font.json"}) {
            for (const Json frames = json_file(listing); const auto& [name, frame] : frames.items()) {
                const auto number = numbers_.find(frame.at("file").get<std::string>());
                by_key[name_hash(name)] = number != numbers_.end() ? number->second : pack::no_picture;
            }
        }
        pack::SpriteTable table;
        pack::open(file(baked::sprites_path), table);
        std::vector<std::uint16_t> numbers;
        numbers.reserve(table.frames.size());
        for (const pack::SpriteFrame& frame : table.frames) {
            numbers.push_back(by_key.try_emplace(frame.key, pack::no_picture).first->second);
        }
        index_.add(pack::console_section::picture_of_frame, numbers);
    }

    const BakedFileReader& read_;
    std::map<std::string, Bytes> held_;
    pack::Writer index_{pack::console_index_file};
    std::iostream& parts_;
    std::size_t parts_bytes_ = 0;
    std::vector<pack::ConsolePicture> pictures_;
    std::map<std::string, std::uint16_t> numbers_; ///< Each picture's number, by path.
};

} // namespace

void write_game_archive(const BakedFileReader& read, const ConsoleStart& start, std::iostream& spare,
                        std::ostream& archive) {
    Archive(read, spare).write(start, archive);
}

} // namespace orrery
