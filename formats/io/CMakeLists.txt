orrery_library(formats_io PUBLIC formats_base fmt::fmt nlohmann_json::nlohmann_json)
