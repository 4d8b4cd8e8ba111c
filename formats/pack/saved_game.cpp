#include "formats/pack/saved_game.h"

#include "formats/pack/field_stream.h"

namespace orrery::pack {
namespace {

static_assert(save_bytes_for(most_levels_on_console, most_campaign_variables_on_console) <= 8'192 - 512,
              "a card's block also holds a title and an icon");

constexpr Section<std::uint8_t> progress_section{tag("PROG")};
constexpr Section<std::uint8_t> options_section{tag("OPTS")};
constexpr Section<std::uint8_t> records_section{tag("RECS")};
constexpr Section<std::uint8_t> keys_section{tag("KEYS")}; ///< For each action, the keyboard's and the gamepad's.
constexpr Section<std::uint8_t> tracks_section{tag("TRAK")};
constexpr Section<std::uint8_t> variables_section{tag("VARS")};

constexpr std::size_t record_bytes = 16;

template <typename Stream, typename AnyProgress>
void progress_fields(Stream& fields, AnyProgress& progress) {
    fields(progress.credits, progress.loadout.grades, progress.next_level.hash, progress.next_level.check,
           progress.next_stop.hash, progress.next_stop.check);
}

template <typename Stream, typename AnyRecord>
void record_fields(Stream& fields, AnyRecord& record) {
    fields(record.level.hash, record.level.check, record.best_ticks, record.led_from, record.is_won,
           record.bonus_bits);
}

template <typename Stream, typename AnyOptions>
void option_fields(Stream& fields, AnyOptions& options) {
    fields(options.effects_volume, options.voice_volume, options.is_fullscreen, options.vibrates);
    fields(options.music.volume, options.music.is_random, options.music.limit, options.music.skips_first);
}

/// Version 1 has 400 records whether used or not, 11 actions, 128 tracks, and only the first half of each level's
/// key.
Fault read_version_1(const Reader& pack, SavedGame& game) {
    constexpr std::size_t head_bytes = 24;
    constexpr std::size_t stored_records = 400;
    constexpr std::size_t stored_actions = 11;
    constexpr std::size_t options_bytes = 564;
    const ByteView stored = pack[progress_section];
    if (stored.size() != head_bytes + stored_records * record_bytes ||
        pack[options_section].size() != options_bytes || read_u32(stored, 8) > INT32_MAX ||
        read_u32(stored, 20) > stored_records) {
        return Fault::Damaged;
    }
    Progress& progress = game.progress;
    progress.next_level = progress.next_stop = no_level;
    FieldReader fields(stored);
    fields(progress.next_level.hash, progress.next_stop.hash, progress.credits, progress.loadout.grades,
           progress.record_count);
    for (LevelRecord& record : progress.used_records()) {
        LevelKey led_from;
        std::uint16_t is_won = 0;
        std::uint16_t bonus_bits = 0;
        record = {};
        fields(record.level.hash, led_from.hash, record.best_ticks, is_won, bonus_bits);
        record.led_from = progress.number_of(led_from); // That level was reached first, so it has been read.
        record.is_won = is_won != 0 ? 1 : 0;
        record.bonus_bits = static_cast<std::uint8_t>(bonus_bits);
    }

    FieldReader options(pack[options_section]);
    option_fields(options, game.options);
    for (Keys& keys : game.options.bindings) {
        keys.fill(unbound_key);
        std::span<std::uint16_t> stored_keys = std::span(keys).first(stored_actions);
        options(stored_keys);
    }
    options(game.options.track_order);
    return Fault::None;
}

Fault read_version_2(const Reader& pack, SavedGame& game) {
    constexpr std::size_t progress_bytes = 28;
    const std::size_t record_count = pack[records_section].size() / record_bytes;
    if (pack[progress_section].size() != progress_bytes || read_u32(pack[progress_section], 0) > INT32_MAX ||
        pack[options_section].empty() || record_count > most_level_records) {
        return Fault::Damaged;
    }
    FieldReader progress(pack[progress_section]);
    progress_fields(progress, game.progress);
    game.progress.record_count = static_cast<std::uint32_t>(record_count);
    FieldReader records(pack[records_section]);
    for (LevelRecord& record : game.progress.used_records()) {
        record_fields(records, record);
    }

    FieldReader options(pack[options_section]);
    option_fields(options, game.options);
    options(game.options.language, game.bonus_keys); // These read as 0 in a save that ends before them.
    FieldReader keys(pack[keys_section]);
    for (std::size_t action = 0; action < action_count; ++action) {
        game.options.bindings[0][action] = game.options.bindings[1][action] = unbound_key;
        if (keys.has_more()) {
            keys(game.options.bindings[0][action], game.options.bindings[1][action]);
        }
    }
    FieldReader tracks(pack[tracks_section]);
    tracks(game.options.track_order);
    game.progress.variables.count = 0;
    for (FieldReader variables(pack[variables_section]); variables.has_more();) {
        CampaignVariables::Entry entry;
        variables(entry.name, entry.value);
        game.progress.variables.add(entry);
    }
    return Fault::None;
}

} // namespace

std::uint16_t Progress::number_of(LevelKey level) const {
    const auto found = std::ranges::find(used_records(), level, &LevelRecord::level);
    return static_cast<std::uint16_t>(
        level != no_level && found != used_records().end() ? found - used_records().begin() + 1 : 0);
}

SaveImage write_save(const SavedGame& game) {
    std::array<SectionEntry, 6> sections;
    constexpr auto body_offset = static_cast<std::uint32_t>(sizeof(Header) + sizeof(sections));
    SaveImage image;
    FieldWriter body(std::span(image.room).subspan(body_offset));
    std::size_t count = 0;
    const auto add = [&](Section<std::uint8_t> section, auto write) {
        const std::uint32_t start = body.size();
        write();
        sections[count++] = {section.tag, body_offset + start, body.size() - start};
    };
    add(progress_section, [&] { progress_fields(body, game.progress); });
    add(records_section, [&] {
        for (const LevelRecord& record : game.progress.used_records()) {
            record_fields(body, record);
        }
    });
    add(options_section, [&] {
        option_fields(body, game.options);
        if (game.options.language != 0 || game.bonus_keys.front() != 0) {
            body(game.options.language, game.bonus_keys);
        }
    });
    add(keys_section, [&] {
        for (std::size_t action = 0; action < action_count; ++action) {
            body(game.options.bindings[0][action], game.options.bindings[1][action]);
        }
    });
    add(tracks_section, [&] { body(game.options.track_order); });
    add(variables_section, [&] {
        for (const CampaignVariables::Entry& entry : game.progress.variables.used()) {
            body(entry.name, entry.value);
        }
    });

    image.size = body_offset + body.size();
    std::ranges::copy(bytes_of<SectionEntry>(sections), image.room.begin() + sizeof(Header));
    const Header header{save_file, checksum(image.bytes().subspan(sizeof(Header))), sections.size()};
    std::ranges::copy(bytes_of<Header>({&header, 1}), image.room.begin());
    return image;
}

Fault open(ByteView file, SavedGame& game) {
    const Reader pack = Reader::of_stored(without_padding(file), save_file);
    if (pack.fault() != Fault::None) {
        return pack.fault();
    }
    return pack.version() == 1 ? read_version_1(pack, game) : read_version_2(pack, game);
}

} // namespace orrery::pack
