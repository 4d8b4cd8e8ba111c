orrery_library(pipeline_project PUBLIC formats_source formats_elevation PRIVATE pipeline_atlas pipeline_model runtime_game PkgConfig::xxhash Qt6::Core)
