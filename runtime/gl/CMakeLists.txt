orrery_library(runtime_gl PUBLIC runtime_land PRIVATE PkgConfig::epoxy)
