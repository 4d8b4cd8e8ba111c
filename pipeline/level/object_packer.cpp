#include "formats/io/real.h"
#include "formats/source/area.h"
#include "pipeline/level/level_build.h"
#include "pipeline/level/object_layout.h"

namespace orrery {
namespace {

/// The objects of one type, which lie one after another in `object_words`.
struct ObjectRun {
    std::uint32_t layout_key = 0;
    std::uint32_t first_word = 0;
    std::uint32_t count = 0;
};

constexpr pack::Section<ObjectRun> object_runs{pack::tag("TYPE")};
constexpr pack::Section<std::uint32_t> object_words{pack::tag("TYWD")};

constexpr std::uint32_t unset_word = 0x8000'0000;

using Words = std::vector<std::uint32_t>;

std::uint32_t word_of(double number) {
    return static_cast<std::uint32_t>(to_fixed<Length>(number).raw);
}

template <typename Item>
std::uint32_t index_among(const std::vector<Item>& items, const Item& item) {
    return static_cast<std::uint32_t>(std::ranges::find(items, item) - items.begin());
}

class ObjectPacker {
public:
    explicit ObjectPacker(LevelBuild& build) : build_(build) {}

    void add_type(const ObjectLayout& layout) {
        std::map<std::string, const Record*> objects;
        for (const Table* table : layout.tables) {
            for (const Record* object : build_.level.all(*table)) {
                objects[object->text(key::id)] = object;
            }
            if (table == &build_.level.settings.table()) {
                objects[""] = &build_.level.settings;
            }
        }
        Words words;
        for (const auto& [id, object] : objects) {
            Record inherited(object->table());
            object->type().inherit(*object, build_.appearances, inherited);
            add_placing(id, *object, words);
            add_members(layout, object, &inherited, words);
        }
        if (!objects.empty()) {
            runs_.push_back({layout.key(), keep(words), static_cast<std::uint32_t>(objects.size())});
        }
    }

    void write() {
        build_.writer.add(object_runs, runs_);
        build_.writer.add(object_words, pool_);
    }

private:
    /// Returns where the words start.
    std::uint32_t keep(const Words& words) {
        pool_.insert(pool_.end(), words.begin(), words.end());
        return static_cast<std::uint32_t>(pool_.size() - words.size());
    }

    void add_text(const std::string& text, Words& words) {
        const pack::TextRef ref = build_.shared_text(text);
        words.insert(words.end(), {ref.offset, ref.bytes});
    }

    void add_placing(const std::string& id, const Record& object, Words& words) {
        pack::Place place;
        Appearance look;
        if (&object != &build_.level.settings) {
            place = build_.place_of(object, to_fixed<Length>(object.has(key::radius) ? extent_of(object) / 2 : 0));
            look = build_.appearances.of(object);
        }
        add_text(id, words);
        for (const std::int32_t raw : {place.at.x.raw, place.at.y.raw, place.at.z.raw, place.heading.raw}) {
            words.push_back(static_cast<std::uint32_t>(raw));
        }
        words.push_back(build_.bodies.index_of(object));
        words.push_back(object.has(Trait::Gravity) ? build_.planets.indices.at(id) : pack::none);
        for (const std::string& asset : {look.sprite, look.model}) {
            words.push_back(asset.empty() ? 0 : name_hash(asset));
        }
    }

    /// Null where the field is not the record's, or has a default that depends on something else.
    static const Value* value_for(const ObjectLayout::Member& member, const Record* record,
                                  const Record* inherited) {
        const Field* const field =
            record != nullptr ? record->table().find_by_key(member.fields.front()->key) : nullptr;
        if (field == nullptr || std::ranges::count(member.fields, field) == 0) {
            return nullptr;
        }
        if (!record->is_given(field->name) && inherited != nullptr && inherited->is_set(field->name)) {
            return &inherited->value(field->name);
        }
        const Value& value = record->value(field->name);
        const bool has_default = field->fallback_note.empty() && (field->is_list || !field->is_place());
        return !value.is_empty() && (has_default || record->is_given(field->name)) ? &value : nullptr;
    }

    void add_members(const ObjectLayout& layout, const Record* record, const Record* inherited, Words& words) {
        if (!layout.variants.empty()) {
            words.push_back(record != nullptr ? index_among(layout.variants, record->table().fields.front().key)
                                              : unset_word);
        }
        for (const ObjectLayout::Member& member : layout.members) {
            const Value* const value = value_for(member, record, inherited);
            if (!member.fields.front()->is_list) {
                add_item(member, value, words);
                continue;
            }
            const std::span<const Value> items = value != nullptr ? value->as<List>() : std::span<const Value>();
            Words listed;
            for (const Value& item : items) {
                add_item(member, &item, listed);
            }
            words.insert(words.end(), {keep(listed), static_cast<std::uint32_t>(items.size())});
        }
    }

    void add_item(const ObjectLayout::Member& member, const Value* value, Words& words) {
        const FieldKind kind = member.fields.front()->kind;
        if (kind == FieldKind::Record) {
            add_members(*member.inner, value != nullptr ? &value->as<Record>() : nullptr, nullptr, words);
        } else if (kind == FieldKind::Text || kind == FieldKind::Reference) {
            const std::string text = value != nullptr ? value->as<std::string>() : "";
            add_text(text, words);
            if (kind == FieldKind::Reference) {
                words.push_back(text.empty() ? 0 : name_hash(text));
            }
        } else if (kind == FieldKind::Flag) {
            words.push_back(value != nullptr && value->as<bool>() ? 1 : 0);
        } else if (value == nullptr) {
            words.insert(words.end(), kind == FieldKind::Pair ? 2 : 1, unset_word);
        } else if (kind == FieldKind::Pair) {
            words.insert(words.end(), {word_of(value->as<Pair>().x), word_of(value->as<Pair>().y)});
        } else if (kind == FieldKind::Choice) {
            words.push_back(index_among(member.choices, value->as<std::string>()));
        } else if (kind == FieldKind::Integer) {
            words.push_back(static_cast<std::uint32_t>(std::llround(value->as<double>())));
        } else {
            words.push_back(word_of(value->as<double>()));
        }
    }

    LevelBuild& build_;
    std::vector<ObjectRun> runs_;
    Words pool_;
};

} // namespace

void add_laid_out_objects(LevelBuild& build) {
    ObjectPacker packer(build);
    for (const ObjectLayout& layout : object_layouts(*build.level.schema)) {
        packer.add_type(layout);
    }
    packer.write();
}

} // namespace orrery
