#pragma once

#include "formats/io/json.h"
#include "runtime/hosts/live/messages.h"

template <typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& json, const std::optional<T>& value) {
        json = value ? nlohmann::json(*value) : nullptr;
    }
    static void from_json(const json& json, std::optional<T>& value) {
        value = json.is_null() ? std::nullopt : std::optional(json.get<T>());
    }
};

template <>
struct nlohmann::adl_serializer<glm::dvec3> {
    static void to_json(json& json, const glm::dvec3& value) { json = {value.x, value.y, value.z}; }
    static void from_json(const json& json, glm::dvec3& value) {
        value = {json.at(0).get<double>(), json.at(1).get<double>(), json.at(2).get<double>()};
    }
};

namespace orrery {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Size, width, height)

namespace pack {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Roster, planets, bodies, beacons, enemies, triggers)
}

namespace player {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KeyEvent, code, is_down)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Viewpoint, at, units_per_px, heading_deg, pitch_deg, roll_deg)
} // namespace player

namespace live {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameNews, folder, changed_files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LevelNews, id, roster, paint_sizes, photo_sizes, photo_revision)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Start, record_folder, loadout, from, replay, take_over_tick)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Order, stops, game, level, start, keys, seek_tick, ticks, is_paused, size_px,
                                   pixel_ratio, viewpoint)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, problem, is_playing, tick, last_tick, is_edited, craft_at,
                                   craft_heading_deg, frame_size, viewpoint)
} // namespace live
} // namespace orrery

namespace orrery::live {

/// An `Order` or an `Answer`, with its line break.
inline std::string line_of(const Json& message) {
    return message.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace orrery::live
