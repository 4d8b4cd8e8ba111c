#include "pipeline/console/export_ids.h"

#include "formats/base/checksum.h"
#include "pipeline/console/c_table.h"

#include <numeric>

namespace orrery {
namespace {

/// Two names in another script seldom differ in their few Latin letters, and renaming would be no help.
bool is_ascii(std::string_view name) {
    return std::ranges::all_of(name, [](unsigned char letter) { return letter < 0x80; });
}

} // namespace

std::vector<CId> IdBook::assign(const IdKind& kind, std::vector<IdRequest> requests) {
    for (IdRequest& request : requests) {
        request.lock_name.insert(0, kind.prefix);
    }
    Held held;
    int next = 0;
    for (const auto& [name, locked] : lock_.ids) {
        if (name.starts_with(kind.prefix) && name.ends_with(kind.extension)) {
            held[name] = locked;
            next = std::max(next, locked.id + 1);
        }
    }
    for (auto first = requests.begin(); first != requests.end();) {
        const auto end = std::find_if(
            first, requests.end(), [&](const IdRequest& request) { return request.tile_set != first->tile_set; });
        if (!first->tile_set.empty()) {
            keep_tiles_together({first, end}, held, next);
        }
        first = end;
    }
    std::vector<CId> ids = give_numbers(requests, held, next);
    give_macros(kind, requests, held, ids);
    return ids;
}

/// A set that was locked as one takes new ids if it has changed. Frames that were locked before they were tiles
/// keep theirs.
void IdBook::keep_tiles_together(std::span<const IdRequest> tiles, Held& held, int& next) const {
    const auto is_locked = [&held](const IdRequest& tile) { return held.contains(tile.lock_name); };
    const auto first_locked = std::ranges::find_if(tiles, is_locked);
    if (first_locked == tiles.end()) {
        return;
    }
    const LockedId first = held.at(first_locked->lock_name);
    std::size_t run = 0;
    while (run < tiles.size() && is_locked(tiles[run]) &&
           held.at(tiles[run].lock_name).id == first.id + static_cast<int>(run)) {
        ++run;
    }
    const bool can_grow =
        first.id + static_cast<int>(run) == next && std::ranges::none_of(tiles.subspan(run), is_locked);
    const std::string& name = tiles.front().tile_set;
    if (run < tiles.size() && !can_grow) {
        if (!lock_.ids.contains(std::string(tile_set_kind.prefix) + name)) {
            at_lock_.at(first.position)
                .warning(
                    "the ids of the tiles '{}' are locked and not consecutive, so they have no ORRERY_TILES macro; "
                    "delete their lines under 'ids', and bake with --pin",
                    name);
            return;
        }
        at_lock_.at(first.position)
            .warning("the tiles '{}' have new ids, to be consecutive; bake with --pin to keep those", name);
        run = 0;
    }
    for (const IdRequest& tile : tiles.subspan(run)) {
        held[tile.lock_name].id = next++;
    }
}

/// Of two names with one id in the lock, the later loses its entry in `held`.
std::vector<CId> IdBook::give_numbers(std::span<const IdRequest> requests, Held& held, int next) const {
    std::map<int, std::string> holders;
    std::vector<CId> ids;
    for (const IdRequest& request : requests) {
        const auto locked = held.find(request.lock_name);
        const bool is_kept = locked != held.end() && holders.emplace(locked->second.id, request.lock_name).second;
        ids.push_back({is_kept ? locked->second.id : next++});
        if (locked != held.end() && !is_kept) {
            at_lock_.at(locked->second.position)
                .warning("'{}' has the same id as '{}', so it gets another; bake with --pin to keep that",
                         request.lock_name, holders.at(locked->second.id));
            held.erase(locked);
        }
    }
    return ids;
}

/// Only the lock can tell which of two names had a macro first. Without it neither gets the macro, so that a
/// program which uses it stops compiling, and does not show the wrong thing.
void IdBook::give_macros(const IdKind& kind, std::span<const IdRequest> requests, const Held& held,
                         std::span<CId> ids) {
    std::vector<std::size_t> order(requests.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t index) { return ids[index].number; });
    std::set<std::string> taken;
    std::map<std::string, std::vector<std::size_t>> claims;
    for (const std::size_t index : order) {
        const IdRequest& request = requests[index];
        const std::string plain = fmt::format("ORRERY_{}_{}", kind.macro_word, capital_name(request.name));
        const auto locked = held.find(request.lock_name);
        given_[request.lock_name] = {.id = ids[index].number};
        if (locked == held.end()) {
            claims[plain].push_back(index);
            continue;
        }
        given_[request.lock_name].macro = locked->second.macro;
        ids[index].macro = locked->second.macro.empty() ? plain : capital_name(locked->second.macro);
        while (!taken.insert(ids[index].macro).second) {
            ids[index].macro += fmt::format("_{}", ids[index].number);
        }
    }
    for (const auto& [plain, claimants] : claims) {
        const bool is_free = !taken.contains(plain);
        for (const std::size_t index : claimants) {
            const std::string& lock_name = requests[index].lock_name;
            ids[index].macro = plain;
            if (!is_free || claimants.size() > 1) {
                given_[lock_name].macro = ids[index].macro =
                    capital_name(fmt::format("{}_{:08X}", plain, name_hash(lock_name)));
            }
        }
        if (is_free && claimants.size() > 1 &&
            is_ascii(requests[claimants[0]].name + requests[claimants[1]].name)) {
            at_project_.warning("{} and {} would both be {} in the C header, so they are {} and {}; rename one",
                                requests[claimants[0]].lock_name, requests[claimants[1]].lock_name, plain,
                                ids[claimants[0]].macro, ids[claimants[1]].macro);
        }
    }
}

} // namespace orrery
