#include "runtime/game/forecast.h"

#include <algorithm>

namespace orrery::game {

bool Forecast::advance(const sim::World& world) {
    Path& path = paths_[1 - finished_];
    if (!prediction_) {
        const Scalar seconds =
            std::clamp(world.value_of(pack::System::Predictor), {}, Scalar::whole(longest_prediction_s));
        const std::int32_t strides = (seconds * sim::ticks_per_second).floor() / sim::Prediction::stride_ticks;
        path.count = 0;
        path.wanted = world.craft().landed_on == sim::in_flight ? static_cast<std::size_t>(strides) : 0;
        path.first_tick = world.state->tick;
        path.end = End::Open;
    }
    if (path.count < path.wanted) {
        sim::Prediction& prediction = prediction_ ? *prediction_ : prediction_.emplace(world);
        if (const std::optional<Point> next = prediction.next()) {
            path.points[path.count++] = *next;
            return true;
        }
        path.end = prediction.is_gentle() ? End::Landing : End::Hit;
    }
    prediction_.reset();
    finished_ = 1 - finished_;
    return false;
}

} // namespace orrery::game
