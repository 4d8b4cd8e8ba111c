# Only json.h needs nlohmann_json, and the player does not include that header.
orrery_library(formats_io PUBLIC formats_platform fmt::fmt $<TARGET_NAME_IF_EXISTS:nlohmann_json::nlohmann_json>
    PRIVATE FastFloat::fast_float)
