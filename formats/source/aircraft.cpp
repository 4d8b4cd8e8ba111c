#include "formats/source/aircraft.h"

#include "formats/source/project_keys.h"

namespace orrery {

std::vector<Field> flight_fields() {
    return {
        Field::number(key::mass, "kg", {100, 500'000}, 1'400, "Its mass."),
        Field::number(key::wing_area, "m²", {1, 1'000}, 18, "The area in the lift and drag equations."),
        Field::number(key::thrust, "N", {0, 2'000'000}, 11'000,
                      "The engine's force at full throttle. 0 makes a glider."),
        Field::number(key::max_lift, "", {0.2, 4}, 1.5, "The lift coefficient at the stall angle."),
        Field::number(key::stall_angle, "degrees", {5, 30}, 15, "The angle of attack past which lift falls."),
        Field::number(key::drag, "", {0.005, 1}, 0.03, "The drag coefficient with no lift."),
        Field::number(key::induced_drag, "", {0, 1}, 0.05,
                      "The drag coefficient grows by this times the square of the lift coefficient."),
        Field::number(key::roll_rate, "degrees/s", {5, 360}, 110, "How fast it banks."),
        Field::number(key::cruise_speed, "m/s", {10, 500}, 130,
                      "Its speed at the start. A glider goes back to it when the stick is at rest."),
        Field::number(key::landing_speed, "m/s", {5, 500}, 58, "The most airspeed for a landing that does no harm.")
            .by_default("twice its stall speed"),
        Field::number(key::landing_sink, "m/s", {0.5, 30}, 3.5, "The fastest that it may sink onto a runway."),
        Field::number(key::landing_angle, "degrees", {1, 45}, 10,
                      "How far its track may be from the runway's line as it lands. It may bank by twice this."),
    };
}

Field level_aircraft_field() {
    static const Table table = [] {
        Table made{"level's aircraft", "How the aircraft flies in one level. Its look is the start's.", {}};
        for (Field& field : flight_fields()) {
            made.fields.push_back(std::move(field).by_default("the project's"));
        }
        made.fields.push_back(Field::custom());
        return made;
    }();
    return Field::record(key::aircraft, table,
                         "Changes the project's aircraft, as `{thrust: 0}` does for a glider.");
}

Record aircraft_in(const Record& level_settings, const Record& project) {
    Record aircraft = project.record(key::aircraft);
    for (const auto& [field, value] : level_settings.record(key::aircraft).entries()) {
        aircraft.set(field->name, value);
    }
    return aircraft;
}

} // namespace orrery
