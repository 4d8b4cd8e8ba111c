add_subdirectory(loading)

orrery_library(pipeline_project PUBLIC formats_merge formats_elevation PRIVATE formats_baked pipeline_atlas pipeline_model runtime_game PkgConfig::xxhash Qt6::Core)
