orrery_library(formats_io PUBLIC formats_platform fmt::fmt nlohmann_json::nlohmann_json)
