#include "formats/gettext/po_update.h"

#include <algorithm>
#include <map>

namespace orrery::po {
namespace {

using LetterPairs = std::vector<std::pair<char, char>>;

LetterPairs letter_pairs_of(std::string_view text) {
    LetterPairs pairs;
    for (std::size_t index = 1; index < text.size(); ++index) {
        pairs.emplace_back(text[index - 1], text[index]);
    }
    std::ranges::sort(pairs);
    return pairs;
}

/// The Sørensen-Dice coefficient, from 0 to 1.
double likeness(const LetterPairs& one, const LetterPairs& other) {
    LetterPairs shared;
    std::ranges::set_intersection(one, other, std::back_inserter(shared));
    return shared.empty()
               ? 0
               : 2.0 * static_cast<double>(shared.size()) / static_cast<double>(one.size() + other.size());
}

/// The translations whose texts have gone since the last update.
class Orphans {
public:
    void add(const Entry& entry) {
        if (!entry.is_obsolete && !entry.plural_id && entry.has_translation()) {
            orphans_.emplace_back(&entry, letter_pairs_of(entry.id));
        }
    }

    void lend_to(Entry& entry) const {
        const LetterPairs pairs = letter_pairs_of(entry.id);
        const Entry* best = nullptr;
        double best_likeness = 0.6; // As `msgmerge` has it.
        for (const auto& [orphan, its_pairs] : orphans_) {
            if (const double found = likeness(pairs, its_pairs); found > best_likeness) {
                best = orphan;
                best_likeness = found;
            }
        }
        if (best != nullptr) {
            entry.comments = best->comments;
            entry.translations = best->translations;
            entry.previous = {" msgid " + in_quotes(best->id)};
            entry.flags.insert(entry.flags.begin(), "fuzzy");
        }
    }

private:
    std::vector<std::pair<const Entry*, LetterPairs>> orphans_;
};

Entry renewed(Entry old, const Entry& fresh) {
    old.is_obsolete = false;
    old.notes = fresh.notes;
    old.places = fresh.places;
    std::erase(old.flags, brace_format);
    old.flags.insert(old.flags.end(), fresh.flags.begin(), fresh.flags.end());
    return old;
}

/// What is written is UTF-8, whatever a file of plain ASCII has said so far.
void declare_utf8(Entry& header) {
    constexpr std::string_view key = "charset=";
    std::string& fields = header.translations.front();
    if (const std::size_t found = fields.find(key); found != std::string::npos) {
        const std::size_t begin = found + key.size();
        fields.replace(begin, fields.find('\n', begin) - begin, "UTF-8");
    } else {
        fields += fields.empty() || fields.ends_with('\n') ? "" : "\n";
        fields += "Content-Type: text/plain; charset=UTF-8\n";
    }
}

} // namespace

File updated(File translation, const File& fresh) {
    std::vector<Entry> old = std::move(translation.entries);
    std::ranges::stable_partition(old, [](const Entry& entry) { return !entry.is_obsolete; });
    std::map<std::pair<std::optional<std::string>, std::string>, std::size_t> by_text;
    for (std::size_t index = 0; index < old.size(); ++index) {
        by_text.emplace(std::pair(old[index].context, old[index].id), index);
    }

    translation.entries = fresh.entries;
    std::vector<bool> is_kept(old.size());
    std::vector<Entry*> new_entries;
    for (Entry& entry : translation.entries) {
        if (const auto found = by_text.find({entry.context, entry.id}); found != by_text.end()) {
            entry = renewed(old[found->second], entry);
            is_kept[found->second] = true;
        } else if (!entry.is_header()) {
            new_entries.push_back(&entry);
        }
    }
    declare_utf8(translation.entries.front());

    Orphans orphans;
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (!is_kept[index]) {
            orphans.add(old[index]);
        }
    }
    for (Entry* entry : new_entries) {
        orphans.lend_to(*entry);
    }
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (Entry& gone = old[index]; !is_kept[index] && (gone.has_translation() || !gone.comments.empty())) {
            gone.is_obsolete = true;
            gone.notes.clear();
            gone.places.clear();
            translation.entries.push_back(std::move(gone));
        }
    }
    return translation;
}

} // namespace orrery::po
