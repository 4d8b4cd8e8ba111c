#pragma once

#include "pipeline/console/lock.h"

namespace orrery {

/// One kind of row in the C header. In the lock, a kind is told by how its names start and end.
struct IdKind {
    std::string_view macro_word; ///< As `TIM` in `ORRERY_TIM_SHIP`.
    std::string_view prefix;
    std::string_view extension;
};

inline constexpr IdKind tile_set_kind{"TILES", "tiles/", ""};

struct IdRequest {
    std::string lock_name; ///< Less the kind's prefix.
    std::string name;      ///< What the macro is made from.
    std::string tile_set;  ///< The requests of one set follow each other, and want consecutive ids.
};

struct CId {
    int number = 0;
    std::string macro;
};

/// Gives out the header's ids and macros: those of the lock, and then new ones.
class IdBook {
public:
    /// `at_project` hears of names that give one macro.
    IdBook(const Lock& lock, Reporter at_lock, Reporter at_project)
        : lock_(lock), at_lock_(std::move(at_lock)), at_project_(std::move(at_project)) {}

    /// An id for each request.
    std::vector<CId> assign(const IdKind& kind, std::vector<IdRequest> requests);

    /// All that were given out, for a new lock.
    const std::map<std::string, LockedId>& given() const { return given_; }

private:
    using Held = std::map<std::string, LockedId>;

    void keep_tiles_together(std::span<const IdRequest> tiles, Held& held, int& next) const;
    std::vector<CId> give_numbers(std::span<const IdRequest> requests, Held& held, int next) const;
    void give_macros(const IdKind& kind, std::span<const IdRequest> requests, const Held& held, std::span<CId> ids);

    const Lock& lock_;
    Reporter at_lock_;
    Reporter at_project_;
    Held given_;
};

} // namespace orrery
