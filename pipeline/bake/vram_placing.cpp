#include "pipeline/bake/vram_placing.h"

#include "formats/io/text.h"
#include "pipeline/project/project.h"

namespace orrery {
namespace {

bool has_moved(const VramItem& item, const std::optional<psx::VramRect>& place) {
    return item.wanted && place != item.rect_at(*item.wanted);
}

/// As a pin names it.
std::string pin_name_of(const ConsolePicture& picture) {
    return picture.path.substr(0, picture.path.rfind('.'));
}

/// A TIM at 0,0 has not been placed.
std::optional<VramPoint> stated_place(const ConsolePicture& picture, const psx::VramRect& rect) {
    return picture.keeps_place && (rect.x != 0 || rect.y != 0) ? std::optional(VramPoint{rect.x, rect.y})
                                                               : std::nullopt;
}

} // namespace

VramPlacing::Items VramPlacing::add(const ConsolePicture& picture, const psx::Tim& tim) {
    const auto add_item = [&](const psx::VramRect& rect, std::optional<int> bits_per_pixel) {
        items_.push_back({{rect.width, rect.height}, bits_per_pixel});
        claims_.push_back({.stated = stated_place(picture, rect), .source = picture.listed.source});
        return items_.size() - 1;
    };
    Items items{add_item(tim.pixels.rect, tim.bits_per_pixel)};
    if (tim.clut) {
        const auto known = palettes_.find(picture.palette);
        items.clut =
            known != palettes_.end() ? known->second : palettes_[picture.palette] = add_item(tim.clut->rect, {});
    }
    name_items(pin_name_of(picture), items);
    return items;
}

bool VramPlacing::share(const ConsolePicture& picture, const Items& items) {
    const std::optional<VramPoint> asked = asked_place(pin_name_of(picture));
    const auto is_elsewhere = [&](const std::string& other) {
        return asked_place(other).value_or(*asked) != asked;
    };
    if (asked && std::ranges::any_of(claims_[items.pixels].pictures, is_elsewhere)) {
        return false;
    }
    name_items(pin_name_of(picture), items);
    return true;
}

std::optional<VramPoint> VramPlacing::asked_place(const std::string& picture) const {
    const std::vector<VramPin>& pins = setup_.settings.pins;
    if (const auto pinned = std::ranges::find(pins, picture, &VramPin::picture); pinned != pins.end()) {
        return pinned->pixels ? pinned->pixels : pinned->clut;
    }
    const auto locked = setup_.lock.places.find(picture);
    return locked != setup_.lock.places.end()
               ? std::optional(VramPoint{locked->second.pixels.x, locked->second.pixels.y})
               : std::nullopt;
}

void VramPlacing::name_items(const std::string& picture, const Items& items) {
    claims_[pixels_[picture] = items.pixels].pictures.push_back(picture);
    if (items.clut) {
        claims_[cluts_[picture] = *items.clut].pictures.push_back(picture);
    }
}

/// A TIM that had to move, and was then locked, stays where it is for as long as its own place is taken.
void VramPlacing::take_stated_places(std::span<const VramArea> areas) {
    for (std::size_t index = 0; index < items_.size(); ++index) {
        VramItem& item = items_[index];
        const std::optional<VramPoint> stated = claims_[index].stated;
        if (!stated || item.hold == VramItem::Hold::Pinned || item.wanted == stated) {
            continue;
        }
        const psx::VramRect rect = item.rect_at(*stated);
        const auto is_in_the_way = [&](const VramItem& other) {
            return &other != &item && other.wanted && other.rect_at(*other.wanted).overlaps(rect) &&
                   are_loaded_together(other.groups, item.groups);
        };
        if (!item.wanted || (fault_of_place(rect, item.bits_per_pixel, areas).empty() &&
                             std::ranges::none_of(items_, is_in_the_way))) {
            item.wanted = stated;
            item.hold = VramItem::Hold::Stated;
        }
    }
}

void VramPlacing::take_lock() {
    for (const auto& [picture, locked] : setup_.lock.places) {
        const auto pixels = pixels_.find(picture);
        if (pixels == pixels_.end()) {
            continue;
        }
        // If a picture has grown into its neighbour, it is the one to move.
        const bool is_same = items_[pixels->second].halfwords == Size{locked.pixels.width, locked.pixels.height};
        const auto keep = [&, position = locked.position](std::size_t item, VramPoint at) {
            items_[item].wanted = at;
            items_[item].hold = is_same ? VramItem::Hold::Locked : VramItem::Hold::Loose;
            claims_[item].position = position;
        };
        keep(pixels->second, {locked.pixels.x, locked.pixels.y});
        if (const auto clut = cluts_.find(picture); clut != cluts_.end() && locked.clut) {
            keep(clut->second, *locked.clut);
        }
    }
}

void VramPlacing::pin(std::size_t item, VramPoint at, Position position) {
    if (items_[item].hold == VramItem::Hold::Pinned && items_[item].wanted != at) {
        project_reporter(problems_).at(position).error(
            "this picture shares its CLUT with the one pinned on line {}; keep one 'clut'",
            claims_[item].position.line);
        return;
    }
    items_[item].wanted = at;
    items_[item].hold = VramItem::Hold::Pinned;
    claims_[item].position = position;
}

void VramPlacing::take_pins() {
    for (const VramPin& pinned : setup_.settings.pins) {
        const Reporter report = project_reporter(problems_).at(pinned.position);
        if (!pixels_.contains(pinned.picture)) {
            std::vector<std::string> known;
            known.reserve(pixels_.size());
            for (const auto& [picture, item] : pixels_) {
                known.push_back(picture);
            }
            report.warning("there is no picture '{}' to pin; {}", pinned.picture,
                           suggest(pinned.picture, known, "give a TIM's path in the output, less .tim"));
            continue;
        }
        if (pinned.pixels) {
            pin(pixels_.at(pinned.picture), *pinned.pixels, pinned.position);
        }
        if (pinned.clut && cluts_.contains(pinned.picture)) {
            pin(cluts_.at(pinned.picture), *pinned.clut, pinned.position);
        } else if (pinned.clut) {
            report.warning("'{}' is 16-bit, so it has no CLUT; remove 'clut'", pinned.picture);
        }
    }
}

std::size_t VramPlacing::count_moved(const Places& places) const {
    std::size_t count = 0;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        count += has_moved(items_[index], places[index]) ? 1U : 0U;
    }
    return count;
}

void VramPlacing::report_moved(std::size_t item, const std::string& name, const std::string& fault) const {
    const VramPoint at = items_[item].wanted.value();
    if (items_[item].hold == VramItem::Hold::Pinned) {
        project_reporter(problems_)
            .at(claims_[item].position)
            .error("at {},{} {} {}; move the pin", at.x, at.y, name, fault);
    } else if (items_[item].hold == VramItem::Hold::Stated) {
        Reporter(problems_, claims_[item].source)
            .warning("at {},{} {} {}, so it has moved; place the TIM again, or give it a pin", at.x, at.y, name,
                     fault);
    } else {
        Reporter(problems_, std::string(lock_file_name))
            .at(claims_[item].position)
            .warning("at {},{} {} now {}, so it has moved; bake with --pin to keep its new place", at.x, at.y, name,
                     fault);
    }
}

VramMap VramPlacing::place(std::vector<VramArea> areas, std::vector<std::string> loads) {
    take_lock();
    take_pins();
    take_stated_places(areas);
    VramMap map{.areas = std::move(areas), .loads = std::move(loads)};
    std::vector<VramItem> all_at_once = items_;
    for (VramItem& each : all_at_once) {
        each.groups.clear();
    }
    places_ = place_in_vram(all_at_once, map.areas);
    const bool all_fit = std::ranges::count(places_, std::optional<psx::VramRect>()) == 0;
    if (!all_fit || count_moved(places_) > 0) {
        Places shared = place_in_vram(items_, map.areas);
        map.is_shared = !all_fit || count_moved(shared) < count_moved(places_);
        if (map.is_shared) {
            places_ = std::move(shared);
        }
    }

    std::vector<std::pair<std::size_t, std::size_t>> moved; // Items, and their pieces.
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const VramItem& each = items_[index];
        if (const std::optional<psx::VramRect>& rect = places_[index]) {
            if (has_moved(each, rect)) {
                moved.emplace_back(index, map.pieces.size());
            }
            map.pieces.push_back({claims_[index].pictures, each.bits_per_pixel.value_or(0), *rect,
                                  each.hold == VramItem::Hold::Pinned, each.groups});
        }
    }
    for (const auto& [index, piece] : moved) {
        report_moved(index, map.pieces[piece].name(), map.fault_of_move(piece, items_[index].wanted.value()));
    }
    return map;
}

} // namespace orrery
