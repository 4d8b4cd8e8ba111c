orrery_library(runtime_land PUBLIC runtime_game formats_io glm::glm)
