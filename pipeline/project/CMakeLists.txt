add_subdirectory(loading)

orrery_library(pipeline_project
    PUBLIC formats_merge formats_elevation formats_gettext pipeline_engine
    PRIVATE formats_baked pipeline_atlas pipeline_model runtime_game Qt6::Core)
