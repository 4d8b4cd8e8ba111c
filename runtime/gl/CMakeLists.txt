orrery_library(runtime_gl PUBLIC runtime_game formats_io glm::glm PRIVATE PkgConfig::epoxy)
