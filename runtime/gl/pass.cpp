#include "runtime/gl/pass.h"

#include "formats/io/real.h"
#include "runtime/sim/wind.h"

namespace orrery::gl {

Conditions Conditions::of(Length sea_level, const pack::SurfaceLook& look, const pack::Weather& weather) {
    return {{to_float(sea_level), to_float(look.snow_line)}, land::light_at(look.hour, weather.sky), weather};
}

glm::vec2 Conditions::wind() const {
    const Velocity wind = sim::steady_wind(weather.air);
    return {to_float(wind.x), to_float(wind.y)};
}

} // namespace orrery::gl
