#include "runtime/shell/career.h"

namespace orrery::shell {
namespace {

std::uint8_t capped_grade(std::uint32_t grade, const pack::ShopItem& item) {
    return static_cast<std::uint8_t>(std::min(grade, item.top_grade));
}

/// A save of version 1 has half of each key. Where two ids share that half, its game played the last of them.
void complete_key(pack::LevelKey& key, const pack::GameView& game) {
    if (key.check != 0) {
        return;
    }
    for (const pack::LevelKey level : game.levels) {
        key = level.hash == key.hash ? level : key;
    }
}

} // namespace

Career::Career(const pack::GameView& game, const Host& host, pack::Progress& progress)
    : game_(game), host_(host), progress_(progress) {
    // The project may have fewer grades than it had when the game was saved.
    for (std::size_t system = 0; system < pack::system_count; ++system) {
        progress_.loadout.grades[system] = capped_grade(progress_.loadout.grades[system], game_.shop[system]);
    }
    complete_key(progress_.next_level, game_);
    complete_key(progress_.next_stop, game_);
    for (pack::LevelRecord& record : progress_.used_records()) {
        complete_key(record.level, game_);
    }
}

void Career::begin_again() {
    progress_ = {.credits = game_.settings.starting_credits};
}

std::span<const pack::LevelRecord> Career::records() const {
    return progress_.used_records();
}

const pack::LevelRecord* Career::record_of(pack::LevelKey level) const {
    const auto found = std::ranges::find(records(), level, &pack::LevelRecord::level);
    return found != records().end() ? &*found : nullptr;
}

bool Career::is_won(pack::LevelKey level) const {
    const pack::LevelRecord* record = record_of(level);
    return record != nullptr && record->is_won != 0;
}

bool Career::was_led_into(pack::LevelKey level) const {
    const pack::LevelRecord* record = record_of(level);
    return record != nullptr && record->led_from != 0;
}

Stop Career::stop_at(std::size_t place) const {
    return {place, place < game_.campaign.size() ? pack::LevelKey::of(game_.text_of(game_.campaign[place]))
                                                 : pack::no_level};
}

std::optional<Stop> Career::frontier() const {
    std::optional<Stop> first_unwon;
    for (std::size_t place = 0; place < game_.campaign.size(); ++place) {
        const Stop stop = stop_at(place);
        if (stop.level == progress_.next_stop && host_.has_level(progress_.next_level)) {
            return Stop{place, progress_.next_level};
        }
        if (!first_unwon && host_.has_level(stop.level) && !is_won(stop.level)) {
            first_unwon = stop;
        }
    }
    return first_unwon;
}

bool Career::has_entered(std::size_t galaxy) const {
    for (std::size_t place = 0; place < game_.campaign.size(); ++place) {
        const pack::LevelKey level = stop_at(place).level;
        if (game_.galaxy_at(place) == galaxy && record_of(level) != nullptr && !was_led_into(level)) {
            return true;
        }
    }
    return false;
}

std::size_t Career::list_reached(std::span<Stop> stops) const {
    std::size_t count = 0;
    const auto add = [&](Stop stop) {
        const bool is_listed = std::ranges::count(stops.first(count), stop.level, &Stop::level) > 0;
        if (count < stops.size() && !is_listed && host_.has_level(stop.level)) {
            stops[count++] = stop;
        }
    };
    const std::optional<Stop> next = has_begun() ? frontier() : std::nullopt;
    for (std::size_t place = 0; place < game_.campaign.size(); ++place) {
        const Stop stop = stop_at(place);
        const std::uint16_t number = progress_.number_of(stop.level);
        if (number != 0 || (next && place <= next->place)) {
            add(stop);
        }
        for (const pack::LevelRecord& record : records()) {
            if (number != 0 && record.led_from == number) {
                add({place, record.level});
            }
        }
    }
    return count;
}

pack::LevelRecord& Career::free_record() {
    if (progress_.record_count < progress_.records.size()) {
        return progress_.records[progress_.record_count++];
    }
    // A game has no more levels than there are records, so some record belongs to a level that has gone.
    const auto is_kept = [this](const pack::LevelRecord& record) { return host_.has_level(record.level); };
    pack::LevelRecord& gone = *std::find_if_not(progress_.records.begin(), progress_.records.end() - 1, is_kept);
    const std::uint16_t number = progress_.number_of(gone.level);
    for (pack::LevelRecord& record : progress_.records) {
        record.led_from = record.led_from != number ? record.led_from : 0;
    }
    return gone;
}

pack::LevelRecord& Career::add_record(Stop stop) {
    if (const std::uint16_t number = progress_.number_of(stop.level); number != 0) {
        return progress_.records[number - 1];
    }
    pack::LevelRecord& record = free_record();
    record = {.led_from = progress_.number_of(stop_at(stop.place).level)};
    record.level = stop.level;
    return record;
}

void Career::reach(Stop stop) {
    add_record(stop);
}

Payout Career::win(Stop stop, const sim::Score& score) {
    pack::LevelRecord& record = add_record(stop);
    Payout payout{.score = score,
                  .credits_before = progress_.credits,
                  .is_best_time = record.is_won != 0 && score.clock_ticks < record.best_ticks};
    if (record.is_won == 0 || payout.is_best_time) {
        record.best_ticks = score.clock_ticks;
    }
    record.is_won = 1;

    std::int64_t credits = std::int64_t{progress_.credits} + score.credits_picked_up;
    for (std::size_t bonus = 0; bonus < pack::bonus_count; ++bonus) {
        if (score.is_awarded[bonus] && !record.has_bonus(bonus)) {
            record.bonus_bits = static_cast<std::uint8_t>(record.bonus_bits | 1U << bonus);
            payout.bonus_credits[bonus] = score.bonus_credits[bonus];
            credits += score.bonus_credits[bonus];
        }
    }
    progress_.credits = saturate(credits);

    for (std::size_t system = 0; system < pack::system_count; ++system) {
        std::uint8_t& grade = progress_.loadout.grades[system];
        const std::uint8_t raised = capped_grade(grade + score.grades_picked_up.grades[system], game_.shop[system]);
        payout.grades_gained.grades[system] = static_cast<std::uint8_t>(raised - grade);
        grade = raised;
    }
    return payout;
}

void Career::advance(Stop stop, pack::LevelKey led_into) {
    if (led_into != pack::no_level) {
        progress_.next_stop = stop_at(stop.place).level;
        progress_.next_level = led_into;
        return;
    }
    // A level that has been won is passed over, so one that a planet led into is not played twice.
    Stop next = stop_at(stop.place + 1);
    while (next.level != pack::no_level && (!host_.has_level(next.level) || is_won(next.level))) {
        next = stop_at(next.place + 1);
    }
    progress_.next_stop = next.level;
    progress_.next_level = next.level;
}

std::optional<std::int32_t> Career::price_of(std::size_t system) const {
    const std::uint8_t grade = progress_.loadout.grades[system];
    const pack::ShopItem& item = game_.shop[system];
    return grade < item.top_grade ? std::optional(item.prices[grade]) : std::nullopt;
}

bool Career::buy(std::size_t system) {
    const std::optional<std::int32_t> price = price_of(system);
    if (!price || *price > progress_.credits) {
        return false;
    }
    progress_.credits -= *price;
    ++progress_.loadout.grades[system];
    return true;
}

} // namespace orrery::shell
